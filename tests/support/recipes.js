// A second implementation of the three recipes, written from the specs' prose. It shares nothing with the engine.
import { createHash, createHmac } from "node:crypto";

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const sha256 = (data) => createHash("sha256").update(data).digest("hex");

export const seedHash = (seed) => sha256(seed);

export function diceRoll(server, client, nonce) {
  const windows = createHmac("sha512", server).update(`${client}-${nonce}`).digest("hex").match(/.{5}/g);
  const accepted = windows.map((digits) => Number(`0x${digits}`)).find((value) => value < 1e6);
  return accepted === undefined ? 9999 : accepted % 1e4;
}

/** Returns a function that gives the round's next 32-bit number. */
export function reader(server, client, nonce) {
  let read = 0;
  let block;
  return () => {
    if (read % 8 === 0)
      block = createHmac("sha256", server)
        .update(`${client}:${nonce}:${read / 8}`)
        .digest();
    return block.readUInt32BE(4 * (read++ % 8));
  };
}

export const scale = (u, n) => Math.floor((u * n) / 2 ** 32);

function unbiased(next, n) {
  const u = next();
  return u < 2 ** 32 - (2 ** 32 % n) ? u % n : unbiased(next, n);
}

export function withoutReplacement(next, size, count) {
  const pool = times(size, (i) => i);
  return times(count, () => pool.splice(scale(next(), pool.length), 1)[0]);
}

const acesLow = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
export const acesHigh = [..."23456789TJQKA"].flatMap((rank) => [..."DHSC"].map((suit) => rank + suit));

const house =
  (play) =>
  (server, client, nonce, ...settings) =>
    play(reader(server, client, nonce), ...settings);

export const dice = house((next) => scale(next(), 1e4) / 100);
export const roulette = house((next) => scale(next(), 37));
export const mines = house(withoutReplacement);
export const road = house((next, traps) => withoutReplacement(next, 25, traps));
export const keno = house((next) => withoutReplacement(next, 40, 10).map((tile) => tile + 1));
export const plinko = house((next, rows) => times(rows, () => next() >>> 31));
export const coinflip = house((next, flips) => times(flips, () => "HT"[next() >>> 31]).join(""));
export const blackjack = house((next, count) => times(count, () => acesHigh[scale(next(), 52)]));
export const hilo = house((next, count) => times(count, () => acesLow[unbiased(next, 52)]));

export const limbo = house((next) => {
  const hundredths = Math.floor((1e8 / ((next() / 2 ** 32) * 1e8)) * 0.99 * 100);
  return Math.max(100, Math.min(1e8, hundredths)) / 100;
});

const EIGHT_DECKS = times(8, () => acesLow).flat();

export const baccarat = house((next) => {
  const shoe = EIGHT_DECKS.slice();
  return times(6, (top) => {
    const other = top + unbiased(next, 416 - top);
    const card = shoe[other];
    shoe[other] = shoe[top];
    return card;
  });
});

const hexOf = (number, bytes) =>
  BigInt(number)
    .toString(16)
    .padStart(2 * bytes, "0");
const tagged = (tag, hex) => Buffer.concat([Buffer.from(tag), Buffer.from(hex, "hex")]);

export const rhrCommit = (server, gameNo) => sha256(tagged("rhr/commit/v1", server + hexOf(gameNo, 8)));

export function rhrMix(server, gameNo, seats) {
  const players = seats
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, seed }) => hexOf(seat, 1) + hexOf(seed.length / 2, 2) + seed);
  return sha256(tagged("rhr/mix/v1", server + hexOf(gameNo, 8) + hexOf(seats.length, 1) + players.join("")));
}

function uniform(mix, label, n, counter = 0) {
  const block = createHmac("sha256", Buffer.from(mix, "hex"))
    .update(tagged(label, hexOf(counter, 4)))
    .digest();
  const chunk = times(4, (i) => block.readBigUInt64BE(8 * i)).find((x) => x < (2n ** 64n / n) * n);
  return chunk === undefined ? uniform(mix, label, n, counter + 1) : Number(chunk % n);
}

export function rhrRound(mix, round, alive) {
  const n = BigInt(alive.length);
  const startSeat = alive.toSorted((a, b) => a - b)[uniform(mix, `rhr/start/${round}`, n)];
  return { startSeat, bullet: uniform(mix, `rhr/bullet/${round}`, n) };
}
