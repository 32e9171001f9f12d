// The JavaScript that the engine is measured against, as fast as we could make it.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { createHMAC, createSHA256, createSHA512 } from "hash-wasm";
import { roll512 } from "./rules.js";

const encoder = new TextEncoder();
export const utf8 = (text) => encoder.encode(text);

/** Returns a function that writes `before`, a nonce and `after` into one reused buffer. A `block` from 1 to 9 replaces the last digit. */
function messages(before, after) {
  const [head, tail] = [utf8(before), utf8(after)];
  const buffer = new Uint8Array(head.length + 24);
  buffer.set(head);
  const views = Array.from({ length: 17 }, (_, digits) => buffer.subarray(0, head.length + digits + tail.length));
  return (nonce, block = 0) => {
    let digits = 1;
    for (let bound = 10; bound <= nonce; bound *= 10) digits++;
    for (let at = head.length + digits - 1, rest = nonce; at >= head.length; at--, rest = Math.floor(rest / 10))
      buffer[at] = 48 + (rest % 10);
    for (let i = 0; i < tail.length; i++) buffer[head.length + digits + i] = tail[i];
    if (block > 0) buffer[head.length + digits + 1] += block;
    return views[digits];
  };
}

const messagesOf = (wide, client) => (wide ? messages(`${client}-`, "") : messages(`${client}:`, ":0"));

/** @noble/hashes, keyed once, with its state cloned into a reused instance and no allocation for a message. */
export function noble(wide, server, client) {
  const keyed = hmac.create(wide ? sha512 : sha256, utf8(server));
  const [work, digest, message] = [keyed.clone(), new Uint8Array(wide ? 64 : 32), messagesOf(wide, client)];
  return (nonce, block) => {
    keyed._cloneInto(work).update(message(nonce, block)).digestInto(digest);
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

export function list(wide, digestOf, rounds) {
  const [outcomes, roll] = [new Array(rounds), wide ? roll512 : houseRoll];
  for (let i = 0; i < rounds; i++) outcomes[i] = roll(digestOf(i + 1));
  return outcomes;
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
    fresh
      ._cloneInto(work)
      .update(asText ? text : hash)
      .digestInto(hash);
  }
  return bytesToHex(hash);
}
