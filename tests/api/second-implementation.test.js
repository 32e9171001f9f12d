// The wasm against the second implementation. ROUNDS=1000000 makes the long run.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as faircheck from "faircheck";
import { ROLLS } from "../support/casinos.js";
import { seeded } from "../support/random.js";
import * as recipes from "../support/recipes.js";
import { OUTCOMES, settingsFor } from "../support/stake.js";

const rounds = Number(process.env.ROUNDS ?? 17000);
const random = seeded(2);
// Lengths on both sides of SHA-256's and SHA-512's block and padding limits.
const text = () =>
  random.int(0, 2)
    ? random.hex(70).slice(0, random.int(0, 140))
    : random.many(random.int(1, 40), () => random.pick([..."a:- я🎲\n"])).join("");
const serial = () =>
  random.pick([random.int(0, 1200), 2 ** 53 - 1, BigInt(`0x${random.hex(8)}`), "18446744073709551615"]);
const pair = (...counts) => [text(), text(), serial(), ...counts];
const seats = () => random.distinct(random.pick([2, 3, 6, 7, 255]), 0, 255);
const board = (tiles) => [tiles, random.int(1, tiles - 1)];

const ARGUMENTS = {
  seedHash: () => [text()],
  diceRoll: pair,
  dice: pair,
  limbo: pair,
  roulette: pair,
  keno: pair,
  baccarat: pair,
  mines: () => pair(...board(random.pick([25, 36, 49, 64]))),
  road: () => pair(random.int(1, 24)),
  plinko: () => pair(random.int(0, 100)),
  coinflip: () => pair(random.int(0, 100)),
  blackjack: () => pair(random.int(0, 100)),
  hilo: () => pair(random.int(0, 100)),
  rhrCommit: () => [random.hex(32), serial()],
  rhrMix: () => [
    random.hex(32),
    serial(),
    seats()
      .slice(0, 9)
      .map((seat) => ({ seat, seed: random.hex(random.pick([0, 16, 17, 32])) })),
  ],
  rhrRound: () => [random.hex(32), random.int(0, 300), seats()],
};

for (const [name, make] of Object.entries(ARGUMENTS)) {
  test(`${name} agrees with the second implementation`, () => {
    const [ours, theirs] = [{ ...faircheck }[name], { ...recipes }[name]];
    for (let round = 0; round < rounds / Object.keys(ARGUMENTS).length; round++) {
      const args = make();
      assert.deepEqual([args, ours(...args)], [args, theirs(...args)]);
    }
  });
}

/** These have no function of their own, so their outcomes are asked for as a list of one round. */
function agrees(name, theirs, serverSeed, settings = () => ({})) {
  test(`${name} agrees with the second implementation`, () => {
    const [scheme, game] = name.split("/");
    for (let round = 0; round < rounds / 50; round++) {
      const query = { scheme, game, serverSeed: serverSeed(), clientSeed: `c${text()}`, from: serial(), ...settings() };
      const [ours] = faircheck.listRounds({ ...query, to: query.from });
      assert.deepEqual([query, ours], [query, theirs(query.serverSeed, query.clientSeed, query.from, query)]);
    }
  });
}

const anyHex = () => random.hex(random.int(16, 70));
for (const [game, theirs] of Object.entries(OUTCOMES))
  agrees(`stake/${game}`, theirs, anyHex, () => settingsFor(random, game));
for (const [name, theirs] of Object.entries(ROLLS))
  agrees(name, theirs, name.startsWith("duel") ? () => random.hex(32) : anyHex);
