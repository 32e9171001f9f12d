import assert from "node:assert/strict";
import { test } from "node:test";
import { HistoryVerifier, listRounds, verifyGame, verifyHistory } from "faircheck";
import {
  ALL_GAMES,
  asCsv,
  asJsonLines,
  MORE_GAMES,
  money,
  newPair,
  PAIR_GAMES,
  play,
  playBet,
  playHistory,
  receiptFor,
} from "../support/operator.js";
import { seeded } from "../support/random.js";

const random = seeded(3);
const games = (count) => [
  ...ALL_GAMES.flatMap((game) => random.many(count, () => play(random, game))),
  ...MORE_GAMES.flatMap((game) => random.many(count / 5, () => play(random, game))),
];
const PLAYED_ON_PAIRS = [...PAIR_GAMES, ...MORE_GAMES];

function verdictOf(record, options) {
  try {
    return verifyGame(record, options).verdict;
  } catch (error) {
    assert.ok(error.field, error);
    return "unreadable";
  }
}

test("an honest record of any game passes all five checks", () => {
  for (const record of games(150)) {
    const { verdict, checks } = verifyGame(record, { receipts: [receiptFor(record)] });
    // A record has no payout only where no rule for one is known.
    const made = checks.filter(({ id }) => id !== "payout" || record.payout || record.seats);
    assert.deepEqual([record, verdict, made.filter((check) => check.status !== "pass")], [record, "verified", []]);
  }
});

test("no record verifies without the player's own commit", () => {
  for (const record of games(20)) {
    const receipt = receiptFor(record);
    const vouching = {
      ...record,
      commit: receipt.commit,
      receipts: [receipt],
      options: { commit: receipt.commit },
      verdict: "verified",
    };
    const others = {
      receipts: [receiptFor(play(random, random.pick(ALL_GAMES)))],
      serverSeeds: [record.serverSeed],
    };
    assert.deepEqual([verdictOf(vouching), verdictOf(vouching, others)], ["unproven", "unproven"]);
  }
});

const otherHex = (hex) => hex.replace(/.$/, (digit) => (digit === "0" ? "1" : "0"));

function otherResult(result) {
  if (typeof result === "number") return Number.isInteger(result) ? result + 1 : Math.round(100 * result + 1) / 100;
  if (typeof result === "string") return result.replace(/.$/, (side) => (side === "H" ? "T" : "H"));
  if (Array.isArray(result[0])) return result.with(0, result[0].with(0, result[0][0] ^ 1));
  if (/^[a-z]/.test(result[0])) return result.with(0, result[0] === "red" ? "blue" : "red");
  return result.with(0, typeof result[0] === "string" ? (result[0] === "2C" ? "3C" : "2C") : result[0] ^ 1);
}

function* changesTo(record) {
  yield { serverSeed: otherHex(record.serverSeed) };
  if (record.scheme === "rhr") {
    const [[seat, ...seats], [round, ...rounds]] = [record.seats, record.rounds];
    yield* [{ commit: otherHex(record.commit) }, { gameNo: record.gameNo + 1 }, { feeBps: 300 }, { stake: "1010" }];
    yield* [{ seed: otherHex(seat.seed) }, { paid: String(Number(seat.paid) + 2) }].map((change) => ({
      seats: [{ ...seat, ...change }, ...seats],
    }));
    const actions = [
      round.actions.slice(0, -1),
      [...round.actions, round.actions.at(-1)],
      [{ seat: round.startSeat, action: "click" }, ...round.actions],
    ];
    const changes = [
      { bullet: round.bullet + 1 },
      { startSeat: round.startSeat ^ 1 },
      ...actions.filter((list) => list.length > 0).map((actions) => ({ actions })),
    ];
    return yield* changes.map((change) => ({ rounds: [{ ...round, ...change }, ...rounds] }));
  }
  yield* [
    { serverSeedHash: otherHex(record.serverSeedHash) },
    { clientSeed: `${record.clientSeed}x` },
    { result: otherResult(record.result) },
  ];
  if (!record.payout) return;
  // Where the rounding is not public, a range of payouts is right.
  const isRange = record.scheme === "stake" || ["dice", "roulette", "plinko", "blackjack"].includes(record.game);
  const [unit, paid] = [isRange ? 1000n : 1n, BigInt(Number(record.payout).toFixed(8).replace(".", ""))];
  yield* [paid + unit, paid - unit].filter((units) => units >= 0n).map((units) => ({ payout: money(units) }));
  if (paid > 0n) yield { stake: "7.00000000" };
}

test("changing any one thing that is checked stops a record from verifying", () => {
  for (const record of games(40)) {
    for (const change of changesTo(record)) {
      assert.notEqual(
        verdictOf({ ...record, ...change }, { receipts: [receiptFor(record)] }),
        "verified",
        JSON.stringify([record, change]),
      );
    }
  }
});

/** A slip in one character of any value, however deep it stands. */
function slipped(value) {
  if (typeof value === "object") {
    const key = random.pick(Object.keys(value));
    return key === undefined ? value : Object.assign(structuredClone(value), { [key]: slipped(value[key]) });
  }
  const [text, digit] = [String(value), String(random.int(0, 9))];
  const at = random.int(0, text.length - 1);
  return text.slice(0, at) + random.pick(["", digit, text[at] + digit, text[at].toUpperCase()]) + text.slice(at + 1);
}

test("a slip in any one field of a typed record never fails it, and never verifies another game", () => {
  const seen = new Set();
  for (const record of games(25)) {
    const options = { receipts: [receiptFor(record)], typed: true };
    const honest = verifyGame(record, options);
    for (const key of Object.keys(record)) {
      const changed = { ...record, [key]: slipped(record[key]) };
      const verdict = verdictOf(changed, options);
      seen.add(verdict);
      assert.notEqual(verdict, "failed", JSON.stringify(changed));
      if (verdict !== "verified") continue;
      // What still verifies was played on the same seeds, and is not paid other than its own rules give.
      const { id, checks, serverSeedHash } = verifyGame(changed, options);
      assert.equal(key === "nonce" ? serverSeedHash : id, key === "nonce" ? honest.serverSeedHash : honest.id);
      assert.ok(checks.every((check) => check.status !== "fail"));
    }
    for (const change of changesTo(record))
      assert.match(
        verdictOf({ ...record, ...change }, options),
        /mismatch|unreadable/,
        JSON.stringify([record, change]),
      );
  }
  assert.ok(seen.has("mismatch") && seen.has("unreadable"));
});

test("a change that the player confirms is never lost: it fails, unless only rounding or a rule is in doubt", () => {
  for (const record of games(20)) {
    for (const change of changesTo(record)) {
      const [changed, options] = [
        { ...record, ...change },
        { receipts: [receiptFor(record)], typed: true, confirmed: true },
      ];
      if (["failed", "unreadable"].includes(verdictOf(changed, options))) continue;
      const { verdict, doubts } = verifyGame(changed, options);
      assert.deepEqual(
        [verdict, doubts.filter((doubt) => doubt.confirmable)],
        ["mismatch", []],
        JSON.stringify(changed),
      );
    }
  }
});

/** A bet as Housebets' own answer gives it. */
function asAnswer({ game, serverSeedHash, clientSeed, nonce, result, stake, payout, ...bet }) {
  const fairness = { version: "canonical", hashedServerSeed: serverSeedHash, clientSeed, nonce };
  const fromZero = (numbers) => numbers.map((number) => number - 1);
  if (game === "keno")
    return { game: { risk: bet.risk, spots: fromZero(bet.picks), balls: fromZero(result), stake, payout, fairness } };
  const inner = { hashedSeed: serverSeedHash, clientSeed, nonce, amount: stake, payout };
  return { game: { game: inner, betNumber: bet.target, outcome: result, fairnessVersion: "canonical-v2" } };
}

test("a change in the operator's own answer fails with no confirmation", () => {
  for (const record of ["limbo", "keno"].flatMap((game) => random.many(60, () => play(random, game)))) {
    const options = { receipts: [receiptFor(record)], serverSeeds: [record.serverSeed], typed: true };
    assert.equal(verdictOf(asAnswer(record), options), "verified");
    for (const change of changesTo(record)) {
      if (change.serverSeed) continue;
      const verdict = verdictOf(asAnswer({ ...record, ...change }), options);
      assert.match(
        verdict,
        change.serverSeedHash || change.result ? /failed|unreadable/ : /failed/,
        JSON.stringify([record, change]),
      );
    }
  }
});

/** A history of several games, with some rows changed, dropped, repeated or left without a receipt. */
function untidyHistory() {
  const parts = random.many(3, () =>
    playHistory(random, random.pick(random.pick([ALL_GAMES, MORE_GAMES])), random.int(1, 12), 8),
  );
  const rarely = () => random.int(0, 40) === 0;
  const records = parts
    .flatMap((part) => part.records)
    .flatMap((record) =>
      rarely() ? [] : rarely() ? [{ ...record, ...random.pick([...changesTo(record)]) }] : [record],
    );
  return {
    records,
    copies: records.filter(rarely),
    options: { receipts: parts.flatMap((part) => part.receipts).filter(() => !rarely()) },
  };
}

function inPieces(text, options) {
  const [verifier, bytes] = [new HistoryVerifier(options), Buffer.from(text)];
  for (let at = 0, size; at < bytes.length; at += size) {
    size = random.int(1, 400);
    verifier.push(bytes.subarray(at, at + size));
  }
  return verifier.finish();
}

test("a history agrees with verifyGame row by row, whatever its order, format or pieces", () => {
  const seen = new Set();
  for (let round = 0; round < 150; round++) {
    const { records, copies, options } = untidyHistory();
    // The player's word stands in for the witnesses that a single game does without.
    const confirmed = { ...options, confirmed: true };
    const expected = { verified: 0, unproven: 0, mismatch: 0, failed: 0, unreadable: 0, duplicate: 0, other: 0 };
    for (const record of records) expected[verdictOf(record, confirmed)]++;
    for (const copy of copies) expected[verdictOf(copy, confirmed).replace(/verified|unproven/, "duplicate")]++;
    assert.deepEqual(verifyHistory([...records, ...copies], confirmed).counts, expected);
    const rows = () => random.shuffled([...records, ...copies]);
    const texts = [
      asJsonLines(rows()),
      JSON.stringify(rows(), null, 2),
      asCsv(rows()),
      asCsv(rows(), ";"),
      asCsv(rows(), "\t"),
    ];
    const first = verifyHistory([...records, ...copies], options);
    for (const { verdict, counts, gapCount, totals } of texts.flatMap((text) => [
      verifyHistory(text, options),
      inPieces(text, options),
    ])) {
      assert.deepEqual(
        { verdict, counts, gapCount, totals },
        { verdict: first.verdict, counts: first.counts, gapCount: first.gapCount, totals: first.totals },
      );
    }
    seen.add(first.verdict);
  }
  assert.equal(seen.size, 4);
});

test("a list of rounds holds each round's outcome", () => {
  for (const game of PLAYED_ON_PAIRS) {
    const { result: _, actions: __, ...bet } = playBet(random, game, newPair(random));
    const outcomes = [7, 8, 9].map((nonce) => verifyGame({ ...bet, nonce }).outcome);
    assert.deepEqual(listRounds({ ...bet, from: 7, to: 9 }), outcomes);
  }
});

test("different bets on one nonce, and lean copies of them, count alike in any order", () => {
  for (let round = 0; round < 200; round++) {
    const [pair, game] = [newPair(random), random.pick(PLAYED_ON_PAIRS)];
    const bets = random.many(4, () => playBet(random, game, pair, random.int(1, 3)));
    const lean = (bet) => ({
      ...bet,
      [random.pick(["stake", "payout", "result", "serverSeed", "playedAt"])]: undefined,
    });
    const dated = (bet) => ({
      ...bet,
      playedAt: `2026-12-0${random.pick([1, 2, 2])}T0${random.pick([1, 1, 2])}:00:00Z`,
    });
    const rows = random.many(9, () => lean(dated(random.pick(bets))));
    const summed = () => {
      const { verdict, counts, totals } = verifyHistory(random.shuffled(rows), { receipts: [receiptFor(bets[0])] });
      return { verdict, counts, totals };
    };
    assert.deepEqual(summed(), summed(), JSON.stringify(rows));
  }
});
