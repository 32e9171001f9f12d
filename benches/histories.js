// The histories that are timed, each as its text in pieces and the task that both sides are given.
import { asCsv, asJsonLines, newPair, playHistory, receiptFor } from "../tests/support/operator.js";
import { seeded } from "../tests/support/random.js";
import { ARCHIVED_GAMES, asArchived, playStake } from "../tests/support/stake.js";

function typeOf(value) {
  if (!Array.isArray(value)) return typeof value === "number" ? "number" : "text";
  return { number: "numbers", object: "json" }[typeof value[0]] ?? "words";
}

/** One game. `change` may spoil each record. */
export function ofGame(game, rows, { perPair = rows, csv = false, change = (record) => record } = {}) {
  const { records, receipts } = playHistory(seeded(rows), game, rows, perPair);
  const members = records.slice(0, 100).flatMap(Object.entries);
  const types = Object.fromEntries(members.map(([name, value]) => [name, typeOf(value)]));
  const pieces = [];
  for (let at = 0; at < rows; at += 1e5) {
    const text = (csv ? asCsv : asJsonLines)(records.slice(at, at + 1e5).map(change));
    pieces.push(Buffer.from(csv && at > 0 ? text.slice(text.indexOf("\n") + 1) : text));
  }
  return { bytes: Buffer.concat(pieces), task: { game, rows, types, options: { receipts } } };
}

/** Stake's archive of all the games that it is known to hold, in runs of up to `longestRun` bets. */
export function ofArchive(rows, longestRun) {
  const [random, receipts, serverSeeds] = [seeded(rows), [], []];
  let [pair, game, left] = [undefined, undefined, 0];
  const bets = random.many(rows, (row) => {
    if (row % 5000 === 0) {
      pair = newPair(random);
      receipts.push(receiptFor({ scheme: "stake", ...pair }));
      serverSeeds.push(pair.serverSeed);
    }
    if (left-- === 0) [game, left] = [random.pick(ARCHIVED_GAMES), random.int(0, longestRun - 1)];
    const bet = asArchived(playStake(random, game, pair, (row % 5000) + 1));
    // The tests' bets share what in a real archive differs from each to the next.
    bet.id = bet.data.id = random.hex(16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
    bet.data.value = bet.data.amount * 0.9998;
    return bet;
  });
  return { bytes: Buffer.from(JSON.stringify(bets)), task: { rows, options: { receipts, serverSeeds } } };
}
