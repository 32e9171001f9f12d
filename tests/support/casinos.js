// A second implementation of the casinos that are rows of a table, written from the rules' prose.
import { createHash, createHmac } from "node:crypto";
import { dice, seedHash } from "./recipes.js";

const hmac = (hash, key, message) => createHmac(hash, key).update(message).digest("hex");
const first = (hex, digits) => Number.parseInt(hex.slice(0, digits), 16);
const groups = (hex, digits) => hex.match(new RegExp(`.{${digits}}`, "g")).map((group) => Number.parseInt(group, 16));
const scan = (hex) => groups(hex, 5).find((number) => number < 1e6);
const hundredths = (hex) => (scan(hex) % 1e4) / 100;
const within = (low, number, high) => Math.min(Math.max(low, number), high);
const duel = (s, c, n) => hmac("sha256", Buffer.from(s, "hex"), `${c}:${n}`);
const joined = (s, c, n) => hundredths(createHash("sha512").update(`${s}${c}${n}`).digest("hex"));

const windowed = (rolls) => (s, c, n) => {
  const hex = hmac("sha256", s, `${c}:${n}`);
  const at = Number(BigInt(`0x${hex.slice(0, 15)}`) % 47n);
  return Number(((BigInt(`0x${hex.slice(at, at + 14)}`) >> 3n) * rolls) >> 53n) / 100;
};

/** By scheme and game. Each takes the server seed, the client seed and the nonce. */
export const ROLLS = {
  "duel/dice": (...seeds) => (groups(duel(...seeds), 8).find((number) => number < 4294959453) % 10001) / 100,
  "duel/limbo": (...seeds) => Math.floor((2 ** 32 / (first(duel(...seeds), 8) + 1)) * 1e6) / 1e6,
  "bcgame/dice": windowed(10000n),
  "bcgame/classicdice": windowed(10001n),
  "bchgames/dice": (s, c, n) => dice(s, c, n),
  "justdice/dice": (s, c, n) => scan(hmac("sha512", s, `${c}:${n}`)) / 1e4,
  "freebitcoin/dice": (s, c, n) =>
    Math.round(first(hmac("sha512", `${n}:${c}:${n}`, `${n}:${s}:${n}`), 8) / 429496.7295),
  "bitsler/dice": (s, c, n) => hundredths(hmac("sha512", s, `${c},${n}`)),
  "bitsler/limbo": (s, c, n) =>
    within(1, Math.floor(98 / (1 - first(hmac("sha512", s, `${c},${n}`), 13) / 2 ** 52)) / 100, 1e6),
  "wolfbet/dice": (s, c, n) => hundredths(hmac("sha256", `${c}_${n}`, s)),
  "wolfbet/limbo": (s, c, n) =>
    within(1, Math.floor((2 ** 32 / first(hmac("sha256", `${c}_${n}_0`, s), 8)) * 0.99 * 100) / 100, 99e5),
  "bitvest/dice": (s, c, n) => scan(hmac("sha512", `${c}|${n}`, s)) / 1e4,
  "duckdice/dice": joined,
  "windice/dice": joined,
};

export function playTabled(name, { serverSeed, clientSeed }, nonce) {
  const [scheme, game] = name.split("/");
  const serverSeedHash = seedHash(scheme === "duel" ? Buffer.from(serverSeed, "hex") : serverSeed);
  const result = ROLLS[name](serverSeed, clientSeed, nonce);
  return { scheme, game, serverSeed, serverSeedHash, clientSeed, nonce, result };
}
