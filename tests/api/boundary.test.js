// What happens where JavaScript meets the wasm.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dice,
  diceRoll,
  HistoryVerifier,
  hilo,
  init,
  makeLink,
  mines,
  readPaste,
  rhrMix,
  rhrRound,
  textReport,
  verifyGame,
  verifyHistory,
} from "faircheck";
import { ALL_GAMES, asJsonLines, playBet, playHistory, playTable, receiptFor } from "../support/operator.js";
import { seeded } from "../support/random.js";

const random = seeded(4);
const bet = playBet(random, "limbo");
const circular = {};
circular.self = circular;

const BAD_CALLS = [
  ["serverSeed", () => dice(5, "a", 1)],
  ["clientSeed", () => dice("a", undefined, 1)],
  ...[-1, 1.5, 2 ** 53, Number.NaN, "", " 1", "+1", "1e3", -1n, 2n ** 64n, null, {}, Symbol.iterator].map((nonce) => [
    "nonce",
    () => diceRoll("a", "b", nonce),
  ]),
  ["mines", () => mines("a", "b", 1, 25, 0)],
  ["count", () => hilo("a", "b", 1, 1e10)],
  ["seats", () => rhrMix(bet.serverSeed, 1, "x")],
  [
    "seats[1].seed",
    () =>
      rhrMix(bet.serverSeed, 1, [
        { seat: 0, seed: "" },
        { seat: 1, seed: "abc" },
      ]),
  ],
  ["aliveSeats[1]", () => rhrRound(bet.serverSeed, 0, [0, 256])],
  ...[undefined, 5, circular, "{", "", []].map((record) => ["record", () => verifyGame(record)]),
  ["nonce", () => verifyGame({ ...bet, nonce: 2 ** 60 })],
  ["stake", () => verifyGame({ ...bet, stake: 1e21 })],
  ["stake", () => verifyGame({ ...bet, stake: "1e999999999" })],
  ["options", () => verifyGame(bet, "ru")],
  ["lang", () => verifyGame(bet, { lang: "de" })],
  ["receipts[0].savedAt", () => verifyGame(bet, { receipts: [{ scheme: "house", commit: bet.serverSeedHash }] })],
  ...[7, "", [circular], new Uint8Array([255, 254, 110, 0])].map((input) => ["input", () => verifyHistory(input)]),
];

test("bad input throws an Error that names its field", () => {
  for (const [field, call] of BAD_CALLS) {
    assert.throws(
      call,
      (error) => error instanceof Error && error.field === field && Boolean(error.code),
      `${field}: ${call}`,
    );
  }
  assert.throws(() => verifyGame({ ...bet, nonce: "x" }, { lang: "ru" }), /ожидалось целое число/);
});

test("100,000 calls that throw do not grow the wasm's memory", async () => {
  const { memory } = await init();
  const throwMany = (calls) => {
    for (let call = 0; call < calls; call++) assert.throws(BAD_CALLS[call % BAD_CALLS.length][1]);
    return memory.buffer.byteLength;
  };
  const warm = throwMany(1000);
  assert.equal(throwMany(100000), warm);
  assert.equal(verifyGame(bet, { commit: bet.serverSeedHash }).verdict, "verified");
});

test("an object may hold bigints, dates, and anything at all under unknown keys", () => {
  const record = {
    ...bet,
    nonce: BigInt(bet.nonce),
    playedAt: new Date("2026-11-01"),
    userId: 2 ** 60,
    odd: Number.NaN,
  };
  assert.equal(verifyGame(record, { receipts: [receiptFor(bet)] }).checks[0].code, "SavedAfterPlay");
});

test("a history may be text, bytes, a buffer or an array, in any alphabet", () => {
  const pair = { ...bet, clientSeed: "🎲я".repeat(9) };
  const records = random.many(900, (row) =>
    playBet(random, "limbo", { serverSeed: pair.serverSeed, clientSeed: pair.clientSeed }, row + 1),
  );
  const bytes = new TextEncoder().encode(asJsonLines(records));
  for (const input of [asJsonLines(records), bytes, bytes.buffer, records]) {
    assert.equal(verifyHistory(input, { commit: bet.serverSeedHash }).counts.verified, 900);
  }
});

test("a finished verifier says so", () => {
  const verifier = new HistoryVerifier();
  verifier.push(asJsonLines(playHistory(random, "dice", 2).records));
  verifier.finish();
  assert.throws(() => verifier.push("{}"), { code: "AlreadyFinished" });
});

test("the largest RHR table is within the limits", () => {
  const table = playTable(random, 255, 254);
  assert.equal(verifyGame(table, { commit: table.commit }).outcome.survivors.length, 1);
});

test("a link brings back its record and its commit, whatever the client seed", () => {
  const pair = { serverSeed: bet.serverSeed, clientSeed: "a b+c&commit=#record=(я🎲)%20'" };
  for (const game of ALL_GAMES.filter((game) => game !== "rhr")) {
    const played = playBet(random, game, pair);
    const commit = bet.serverSeedHash;
    const fragment = makeLink(played, { commit });
    const { record } = verifyGame(played);
    assert.deepEqual(JSON.parse(decodeURIComponent(/^#record=([^&]*)/.exec(fragment)[1])), record);
    const message = `Look (https://example.com/${fragment}).`;
    const pasted = readPaste(message);
    assert.deepEqual([pasted.kind, JSON.parse(pasted.record), pasted.commit], ["link", record, commit]);
    assert.deepEqual([verifyGame(message).verdict, verifyGame(message, { commit }).verdict], ["unproven", "verified"]);
  }
});

test("the text report gives the verdict, the outcome and every check, in either language", () => {
  for (const lang of ["en", "ru"]) {
    const options = { commit: bet.serverSeedHash, lang };
    const { headline, shown, checks } = verifyGame(bet, options);
    const text = textReport(bet, options);
    for (const part of [headline, shown, ...checks.map((check) => check.message)]) assert.ok(text.includes(part), part);
  }
});
