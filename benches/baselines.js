// The JavaScript that the engine is measured against, as fast as we could make it.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { createHMAC, createSHA256, createSHA512 } from "hash-wasm";

const utf8 = (text) => new TextEncoder().encode(text);

/** Returns a function that writes `before`, a nonce and `after` into one reused buffer. */
function messages(before, after) {
  const [head, tail] = [utf8(before), utf8(after)];
  const buffer = new Uint8Array(head.length + 24);
  buffer.set(head);
  const views = Array.from({ length: 17 }, (_, digits) => buffer.subarray(0, head.length + digits + tail.length));
  return (nonce) => {
    let digits = 1;
    for (let bound = 10; bound <= nonce; bound *= 10) digits++;
    for (let at = head.length + digits - 1, rest = nonce; at >= head.length; at--, rest = Math.floor(rest / 10))
      buffer[at] = 48 + (rest % 10);
    for (let i = 0; i < tail.length; i++) buffer[head.length + digits + i] = tail[i];
    return views[digits];
  };
}

const messagesOf = (wide, client) => (wide ? messages(`${client}-`, "") : messages(`${client}:`, ":0"));

/** @noble/hashes, keyed once, with its state cloned into a reused instance and no allocation for a message. */
export function noble(wide, server, client) {
  const keyed = hmac.create(wide ? sha512 : sha256, utf8(server));
  const [work, digest, message] = [keyed.clone(), new Uint8Array(wide ? 64 : 32), messagesOf(wide, client)];
  return (nonce) => {
    keyed._cloneInto(work).update(message(nonce)).digestInto(digest);
    return digest;
  };
}

export async function hashWasm(wide, server, client) {
  const [mac, message] = [await createHMAC(wide ? createSHA512() : createSHA256(), server), messagesOf(wide, client)];
  return (nonce) => mac.init().update(message(nonce)).digest("binary");
}

/** WebCrypto is asynchronous, so it gets a thousand messages at a time. */
export async function webCryptoList(wide, server, client, rounds) {
  const algorithm = { name: "HMAC", hash: wide ? "SHA-512" : "SHA-256" };
  const [key, message] = [
    await crypto.subtle.importKey("raw", utf8(server), algorithm, false, ["sign"]),
    messagesOf(wide, client),
  ];
  const list = [];
  while (list.length < rounds) {
    const batch = Array.from({ length: 1000 }, (_, i) => crypto.subtle.sign("HMAC", key, message(list.length + i + 1)));
    for (const digest of await Promise.all(batch)) list.push((wide ? roll512 : houseRoll)(new Uint8Array(digest)));
  }
  return list;
}

const firstDraw = (digest) => ((digest[0] << 24) | (digest[1] << 16) | (digest[2] << 8) | digest[3]) >>> 0;
const houseRoll = (digest) => Math.floor((firstDraw(digest) / 2 ** 32) * 10000) / 100;

function roll512(digest) {
  for (let window = 0; window < 25; window++) {
    const at = (window * 5) >> 1;
    const bytes = (digest[at] << 16) | (digest[at + 1] << 8) | digest[at + 2];
    const draw = window & 1 ? bytes & 0xfffff : bytes >> 4;
    if (draw < 1e6) return draw % 10000;
  }
  return 9999;
}

export function list(wide, digestOf, rounds) {
  const [outcomes, roll] = [new Array(rounds), wide ? roll512 : houseRoll];
  for (let i = 0; i < rounds; i++) outcomes[i] = roll(digestOf(i + 1));
  return outcomes;
}

/** Through a Number while that is exact, which is quicker than BigInt on text. */
const units = (text) => (text.length < 16 ? BigInt(Math.round(Number(text) * 1e8)) : BigInt(text.replace(".", "")));

/** Each gives what is due on a row, or −1 if its result is wrong. */
const RULES = {
  limbo(row, digest, stake) {
    const drawn = Math.floor((1e8 / ((firstDraw(digest) / 2 ** 32) * 1e8)) * 0.99 * 100);
    const [result, target] = [Math.max(100, Math.min(1e8, drawn)), Math.round(row.target * 100)];
    if (result !== Math.round(row.result * 100)) return -1n;
    return result >= target ? (stake * BigInt(target)) / 100n : 0n;
  },
  dice512(row, digest, stake) {
    const [roll, target] = [roll512(digest), Math.round(row.target * 100)];
    if (roll !== Math.round(row.result * 100)) return -1n;
    const under = row.direction === "under";
    return (under ? roll < target : roll > target) ? (stake * 9900n) / BigInt(under ? target : 9999 - target) : 0n;
  },
};

function csvReader(header) {
  const at = Object.fromEntries(header.split(",").map((name, index) => [name, index]));
  const { serverSeed, serverSeedHash, clientSeed, nonce, direction = 0, target, result, stake, payout } = at;
  return (line) => {
    const cells = line.split(",");
    return {
      serverSeed: cells[serverSeed],
      serverSeedHash: cells[serverSeedHash],
      clientSeed: cells[clientSeed],
      nonce: +cells[nonce],
      direction: cells[direction],
      target: +cells[target],
      result: +cells[result],
      stake: cells[stake],
      payout: cells[payout],
    };
  };
}

/**
 * Audits a clean, sorted history of one game. For a game with no entry in RULES it only parses each row and
 * hashes one block, which is less than any verifier could do.
 */
export function history(bytes, game, receipts) {
  const [commits, rule, decoder] = [new Set(receipts.map((receipt) => receipt.commit)), RULES[game], new TextDecoder()];
  let [read, pair, verified, staked, paid] = [bytes[0] === 123 ? JSON.parse : undefined, {}, 0, 0n, 0n];
  // Whole lines at a time: streaming mode would take TextDecoder off its fast path.
  for (let from = 0, to; from < bytes.length; from = to) {
    to = bytes.indexOf(10, from + 65536) + 1 || bytes.length;
    const text = decoder.decode(bytes.subarray(from, to));
    for (let start = 0, end; start < text.length; start = end + 1) {
      end = text.indexOf("\n", start);
      if (!read) {
        read = csvReader(text.slice(0, end));
        continue;
      }
      const row = read(text.slice(start, end));
      if (row.serverSeed !== pair.serverSeed || row.clientSeed !== pair.clientSeed) {
        const { serverSeed, clientSeed = "" } = row;
        const hash = bytesToHex(sha256(utf8(serverSeed)));
        pair = {
          serverSeed,
          clientSeed,
          hash,
          kept: commits.has(hash),
          last: row.nonce - 1,
          digestOf: noble(game === "dice512", serverSeed, clientSeed),
        };
      }
      const digest = pair.digestOf(row.nonce ?? 0);
      if (rule) {
        const [stake, payout] = [units(row.stake), units(row.payout)];
        const proved = pair.kept && row.serverSeedHash === pair.hash && row.nonce === ++pair.last;
        if (!proved || rule(row, digest, stake) !== payout) continue;
        staked += stake;
        paid += payout;
      }
      verified++;
    }
  }
  return { verified, staked: rule && Number(staked) / 1e8, paid: rule && Number(paid) / 1e8 };
}

const DIGITS = utf8("0123456789abcdef");

/** Walks a hash chain with one reused state and no allocation. It looks for no checkpoint on the way. */
export function walk(from, steps, asText) {
  const [fresh, work, hash, text] = [sha256.create(), sha256.create(), hexToBytes(from), new Uint8Array(64)];
  for (let step = 0; step < steps; step++) {
    for (let at = 0; asText && at < 32; at++) {
      text[2 * at] = DIGITS[hash[at] >> 4];
      text[2 * at + 1] = DIGITS[hash[at] & 15];
    }
    fresh._cloneInto(work).update(asText ? text : hash).digestInto(hash);
  }
  return bytesToHex(hash);
}
