// The baseline's audits of a clean, sorted history: commits, nonces, results, payouts and totals.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { noble, utf8 } from "./baselines.js";
import { ARCHIVED, RULES, units, WRONG } from "./rules.js";

/** A pair of seeds, and the draws of its current round. */
class Stream {
  constructor(serverSeed, clientSeed, wide, commits, firstNonce) {
    this.serverSeed = serverSeed;
    this.clientSeed = clientSeed;
    this.hash = bytesToHex(sha256(utf8(serverSeed)));
    this.kept = commits.has(this.hash);
    this.digestOf = noble(wide, serverSeed, clientSeed);
    this.digest = new Uint8Array(0);
    [this.nonce, this.blocks, this.read] = [firstNonce - 1, 0, 32];
  }

  /** Moves to the next round, and gives whether this row is that round of a pair whose commit was kept. */
  begin({ nonce, serverSeedHash }) {
    [this.blocks, this.read] = [0, 32];
    return nonce === ++this.nonce && this.kept && serverSeedHash === this.hash;
  }

  block() {
    this.read = 0;
    this.digest = this.digestOf(this.nonce, this.blocks++);
    return this.digest;
  }

  next() {
    const [bytes, at] = [this.read === 32 ? this.block() : this.digest, this.read];
    this.read += 4;
    return ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0;
  }

  scaled(range) {
    return Math.floor((this.next() * range) / 2 ** 32);
  }

  below(range) {
    const draw = this.next();
    return draw < 2 ** 32 - (2 ** 32 % range) ? draw % range : this.below(range);
  }
}

function quotedCells(line) {
  const cells = [];
  for (let start = 0, end; start <= line.length; start = end + 1) {
    const isQuoted = line[start] === '"';
    end = isQuoted ? line.indexOf(']"', start) + 2 : line.indexOf(",", start);
    while (isQuoted && line[end] === '"') end = line.indexOf(']"', end) + 2;
    if (end < 0) end = line.length;
    cells.push(isQuoted ? line.slice(start + 1, end - 1).replaceAll('""', '"') : line.slice(start, end));
  }
  return cells;
}

/** Compiles a reader for these columns, which is told the type of each. */
function csvReader(header, types) {
  const readers = {
    text: (cell) => cell,
    number: (cell) => `+${cell}`,
    numbers: (cell) => `${cell}.split(" ").map(Number)`,
    words: (cell) => `${cell}.split(" ")`,
    json: (cell) => `JSON.parse(${cell})`,
  };
  const members = header.split(",").map((name, at) => `${name}: ${readers[types[name]](`cells[${at}]`)}`);
  const row = new Function("cells", `return { ${members} };`);
  return Object.values(types).includes("json") ? (line) => row(quotedCells(line)) : (line) => row(line.split(","));
}

function eachRow(bytes, types, visit) {
  const decoder = new TextDecoder();
  let read = bytes[0] === 123 ? JSON.parse : undefined;
  // Whole lines at a time: streaming mode would take TextDecoder off its fast path.
  for (let from = 0, to; from < bytes.length; from = to) {
    to = bytes.indexOf(10, from + 65536) + 1 || bytes.length;
    const text = decoder.decode(bytes.subarray(from, to));
    for (let start = 0, end; start < text.length; start = end + 1) {
      end = text.indexOf("\n", start);
      if (read) visit(read(text.slice(start, end)));
      else read = csvReader(text.slice(0, end), types);
    }
  }
}

const commitsOf = (receipts) => new Set(receipts.map((receipt) => receipt.commit));
const isNear = (due, paid) => due !== WRONG && Math.abs(due - paid) <= due * 1e-12;

/** One game, as JSON Lines or CSV. */
export function history(bytes, { game, types, options }) {
  if (game === "rhr") return tables(bytes, types, options.receipts);
  const [commits, rule, isFloat] = [commitsOf(options.receipts), RULES[game], game.startsWith("stake/")];
  const amount = isFloat ? Number : units;
  let [stream, verified, staked, paid] = [undefined, 0, amount("0"), amount("0")];
  eachRow(bytes, types, (row) => {
    if (row.serverSeed !== stream?.serverSeed || row.clientSeed !== stream.clientSeed)
      stream = new Stream(row.serverSeed, row.clientSeed, game === "dice512", commits, row.nonce);
    if (!stream.begin(row)) return;
    const stake = row.bets ? row.bets.reduce((sum, bet) => sum + amount(bet.amount), amount("0")) : amount(row.stake);
    const [due, payout] = [rule(row, stream, stake), amount(row.payout)];
    if (isFloat ? !isNear(due, payout) : due !== payout) return;
    verified++;
    staked += row.actions?.includes("double") ? stake + stake : stake;
    paid += payout;
  });
  return { verified, staked: Number(staked) / (isFloat ? 1 : 1e8), paid: Number(paid) / (isFloat ? 1 : 1e8) };
}

/** Stake's archive: one JSON array, with the revealed seeds given apart. */
export function archive(bytes, { options: { receipts, serverSeeds } }) {
  const seeds = new Map(serverSeeds.map((seed) => [bytesToHex(sha256(utf8(seed))), seed]));
  const [commits, savedAt] = [commitsOf(receipts), Date.parse(receipts[0].savedAt)];
  let [stream, verified, staked, paid] = [undefined, 0, 0, 0];
  for (const { data: bet } of JSON.parse(new TextDecoder().decode(bytes))) {
    if (bet.type !== "casino" || bet.active) continue;
    if (bet.serverSeedHash !== stream?.hash || bet.clientSeed !== stream.clientSeed)
      stream = new Stream(seeds.get(bet.serverSeedHash), bet.clientSeed, false, commits, bet.nonce);
    if (!stream.begin(bet) || bet.createdAt < savedAt || !isNear(ARCHIVED[bet.gameName](bet, stream), bet.payout))
      continue;
    verified++;
    staked += bet.amount;
    paid += bet.payout;
  }
  return { verified, staked, paid };
}

const [COMMIT, MIX] = [utf8("rhr/commit/v1"), utf8("rhr/mix/v1")];
const labels = (name) => Array.from({ length: 255 }, (_, round) => utf8(`rhr/${name}/${round}\0\0\0\0`));
const [STARTS, BULLETS] = [labels("start"), labels("bullet")];
const [head, digest, spare] = [new Uint8Array(8), new Uint8Array(32), hmac.create(sha256, new Uint8Array(0))];
const [headView, digestView] = [new DataView(head.buffer), new DataView(digest.buffer)];

/** A draw is rejected about once in 2^61 times, so the first is taken. */
function uniform(keyed, label, count) {
  keyed._cloneInto(spare).update(label).digestInto(digest);
  return ((digestView.getUint32(0) % count) * 2 ** 32 + digestView.getUint32(4)) % count;
}

function isFairTable({ serverSeed, gameNo, commit, seats, rounds, stake, feeBps }, receipt) {
  const server = hexToBytes(serverSeed);
  headView.setBigUint64(0, BigInt(gameNo));
  if (bytesToHex(sha256.create().update(COMMIT).update(server).update(head).digest()) !== commit) return false;
  if (!seats.some(({ seat, seed }) => seat === receipt?.seat && seed === receipt.clientSeed)) return false;
  const mix = sha256.create().update(MIX).update(server).update(head).update(Uint8Array.of(seats.length));
  for (const { seat, seed } of seats.sort((a, b) => a.seat - b.seat))
    mix.update(Uint8Array.of(seat, seed.length >> 9, seed.length >> 1)).update(hexToBytes(seed));
  const [keyed, alive] = [hmac.create(sha256, mix.digest()), seats.map(({ seat }) => seat)];
  for (const [round, { startSeat, bullet, actions }] of rounds.entries()) {
    if (alive[uniform(keyed, STARTS[round], alive.length)] !== startSeat) return false;
    if (uniform(keyed, BULLETS[round], alive.length) !== bullet || actions[0].seat !== startSeat) return false;
    let chamber = 0;
    for (const { seat, action } of actions) {
      if (!alive.includes(seat) || (action !== "pass" && (action === "bang") !== (chamber++ === bullet))) return false;
      if (action === "bang") alive.splice(alive.indexOf(seat), 1);
    }
  }
  const share = Math.floor((stake * seats.length * (10000 - feeBps)) / (10000 * alive.length));
  return seats.every(({ seat, paid }) => +paid === (alive.includes(seat) ? share : 0));
}

function tables(bytes, types, receipts) {
  const kept = new Map(receipts.map((receipt) => [receipt.commit, receipt]));
  let [verified, staked, paid] = [0, 0, 0];
  eachRow(bytes, types, (row) => {
    const receipt = kept.get(row.commit);
    if (!isFairTable(row, receipt)) return;
    verified++;
    staked += +row.stake;
    paid += +row.seats.find(({ seat }) => seat === receipt.seat).paid;
  });
  return { verified, staked, paid };
}
