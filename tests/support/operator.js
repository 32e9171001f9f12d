// An honest operator: plays a random bet of any game on the second implementation, and pays it with BigInt.
import { playTabled, ROLLS } from "./casinos.js";
import * as recipes from "./recipes.js";
import { playStake, STAKE_GAMES } from "./stake.js";

export const money = (units) => `${units / 10n ** 8n}.${String(units % 10n ** 8n).padStart(8, "0")}`;
const choose = (n, k) => (k === 0 ? 1n : (choose(n - 1, k - 1) * BigInt(n)) / BigInt(k));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0n);
const untilFatal = (moves, fatal) => moves.slice(0, moves.findIndex(fatal) + 1 || moves.length);
const rankOf = (card) => "A23456789TJQK".indexOf(card[0]);

function boardPays(stake, cells, hazards, moves) {
  if (moves.some((move) => hazards.includes(move))) return 0n;
  return (stake * 99n * choose(cells, moves.length)) / (100n * choose(cells - hazards.length, moves.length));
}

function blackjackTotal(cards) {
  const hard = cards.reduce((total, card) => total + Math.min(rankOf(card) + 1, 10), 0);
  return hard <= 11 && cards.some((card) => card[0] === "A") ? hard + 10 : hard;
}

function baccaratTotals(shoe) {
  const [p1, b1, p2, b2, fifth, sixth] = shoe.map((card) => (rankOf(card) < 9 ? rankOf(card) + 1 : 0));
  const [player, banker] = [(p1 + p2) % 10, (b1 + b2) % 10];
  if (player >= 8 || banker >= 8) return [player, banker];
  if (player > 5) return [player, banker > 5 ? banker : (banker + fifth) % 10];
  const draws = banker < 3 || ["012345679", "234567", "4567", "67", ""][banker - 3].includes(fifth);
  return [(player + fifth) % 10, draws ? (banker + sixth) % 10 : banker];
}

/** Each takes the random source, the seeds and nonce, and the stake; and returns the record's own keys and what is due. */
const PLAYS = {
  dice512(random, seeds, stake) {
    const [direction, target, roll] = [
      random.pick(["under", "over"]),
      random.int(200, 9800),
      recipes.diceRoll(...seeds),
    ];
    const [wins, rolls] = direction === "under" ? [roll < target, target] : [roll > target, 9999 - target];
    return [{ direction, target: target / 100, result: roll / 100 }, wins ? (stake * 9900n) / BigInt(rolls) : 0n];
  },
  dice(random, seeds, stake) {
    const [direction, target, result] = [random.pick(["under", "over"]), random.int(200, 9800), recipes.dice(...seeds)];
    const wins = result < target / 100 === (direction === "under");
    const rolls = direction === "under" ? target : 10000 - target;
    return [{ direction, target: target / 100, result }, wins ? (stake * 9900n) / BigInt(rolls) : 0n];
  },
  limbo(random, seeds, stake) {
    const [target, result] = [random.int(101, 500), recipes.limbo(...seeds)];
    return [{ target: target / 100, result }, result >= target / 100 ? (stake * BigInt(target)) / 100n : 0n];
  },
  mines(random, seeds, stake) {
    const [tiles, mines] = [random.pick([25, 36, 49, 64]), random.int(1, 8)];
    const result = recipes.mines(...seeds, tiles, mines);
    const opened = untilFatal(random.distinct(random.int(1, 6), 0, tiles - 1), (tile) => result.includes(tile));
    return [{ tiles, mines, opened, result }, boardPays(stake, tiles, result, opened)];
  },
  blackjack(random, seeds, stake) {
    const cards = recipes.blackjack(...seeds, 24);
    const [hand, dealer, actions] = [[cards[0], cards[2]], [cards[1], cards[3]], []];
    const draw = (to) => to.push(cards[hand.length + dealer.length]);
    const [natural, dealerNatural] = [hand, dealer].map((held) => blackjackTotal(held) === 21);
    let halves = natural ? (dealerNatural ? 2n : 5n) : 0n;
    if (!natural && !dealerNatural) {
      const doubles = blackjackTotal(hand) === 11 || random.int(1, 10) === 1;
      if (doubles) draw(hand);
      while (!doubles && blackjackTotal(hand) < 16 && actions.push("hit")) draw(hand);
      if (doubles || blackjackTotal(hand) < 21) actions.push(doubles ? "double" : "stand");
      while (blackjackTotal(hand) <= 21 && blackjackTotal(dealer) < 17) draw(dealer);
      const lead =
        blackjackTotal(hand) > 21
          ? -1
          : blackjackTotal(dealer) > 21
            ? 1
            : blackjackTotal(hand) - blackjackTotal(dealer);
      halves = BigInt((2 + 2 * Math.sign(lead)) * (doubles ? 2 : 1));
    }
    return [{ actions, result: cards.slice(0, hand.length + dealer.length) }, (stake * halves) / 2n];
  },
  plinko(_, seeds, stake) {
    const [paytable, result] = [[5.72, 2.1, 1.1, 1, 0.5, 1, 1.1, 2.1, 5.72], recipes.plinko(...seeds, 8)];
    const hundredths = Math.round(100 * paytable[result.filter(Boolean).length]);
    return [{ rows: 8, paytable, result }, (stake * BigInt(hundredths)) / 100n];
  },
  keno(random, seeds, stake) {
    const [picks, result] = [random.distinct(4, 1, 40), recipes.keno(...seeds)];
    const millionths = [0n, 800000n, 1800000n, 5000000n, 22671904n][
      picks.filter((pick) => result.includes(pick)).length
    ];
    return [{ risk: "classic", picks, result }, (stake * millionths) / 1000000n];
  },
  roulette(random, seeds, stake) {
    const result = recipes.roulette(...seeds);
    const layout = random.many(random.int(1, 3), () => random.distinct(random.pick([1, 2, 6, 12, 18]), 0, 36));
    const due = sum(layout.map((pockets) => (pockets.includes(result) ? (stake * 36n) / BigInt(pockets.length) : 0n)));
    return [{ bets: layout.map((pockets) => ({ pockets, amount: money(stake) })), result }, due];
  },
  coinflip(random, seeds, stake) {
    const [n, coins] = [random.int(1, 4), random.pick([1, 1, 3])];
    const [calls, result] = [random.many(n, () => random.pick("HT")).join(""), recipes.coinflip(...seeds, n * coins)];
    const pays = (over, under) => (stake * ((9900n * 2n ** BigInt(n) * over) / under)) / 10000n;
    if (coins > 1) {
      const matched = result.match(new RegExp(`.{${n}}`, "g")).filter((coin) => coin === calls).length;
      return [{ calls, coins, result }, pays(BigInt(matched), BigInt(coins))];
    }
    const target = random.int(1, n);
    const right = [...calls].filter((call, i) => call === result[i]).length;
    return [
      { calls, target, result },
      right >= target ? pays(1n, sum(random.many(n - target + 1, (i) => choose(n, target + i)))) : 0n,
    ];
  },
  baccarat(random, seeds, stake) {
    const result = recipes.baccarat(...seeds);
    const [player, banker] = baccaratTotals(result);
    const main = (lead, under) => (lead === 0 ? stake : lead > 0 ? (stake * 349436473927743n) / under : 0n);
    const pays = {
      player: main(player - banker, 174259240827520n),
      banker: main(banker - player, 179082231752960n),
      playerPair: result[0][0] === result[2][0] ? (stake * 8217n) / 620n : 0n,
      bankerPair: result[1][0] === result[3][0] ? (stake * 8217n) / 620n : 0n,
      perfectPair: result[0] === result[2] || result[1] === result[3] ? (stake * 33451407n) / 1130260n : 0n,
    };
    const spots = random.shuffled(Object.keys(pays)).slice(0, random.int(1, 2));
    return [
      { bets: spots.map((spot) => ({ spot, amount: money(stake) })), result },
      sum(spots.map((spot) => pays[spot])),
    ];
  },
  hilo(random, seeds, stake) {
    const startCard = random.pick("A23456789TJQK") + random.pick("SHDC");
    const [cards, plan] = [
      [startCard, ...recipes.hilo(...seeds, 5)],
      [...random.many(random.int(0, 3), () => random.pick(["hi", "lo", "skip"])), "hi"],
    ];
    const wins = (action, on, next) =>
      action === "hi" ? next > on || (next === on && on !== 0) : next < on || (next === on && on !== 12);
    const actions = untilFatal(
      plan,
      (action, i) => action !== "skip" && !wins(action, rankOf(cards[i]), rankOf(cards[i + 1])),
    );
    let [over, under] = [99n * 10n ** 6n, 1n];
    for (const [i, action] of [...actions.entries()].filter(([, action]) => action !== "skip")) {
      over *= wins(action, rankOf(cards[i]), rankOf(cards[i + 1])) ? 13n : 0n;
      under *= BigInt(random.many(13, (rank) => rank).filter((rank) => wins(action, rankOf(cards[i]), rank)).length);
    }
    return [{ startCard, actions, result: cards.slice(1, actions.length + 1) }, (stake * (over / under)) / 10n ** 8n];
  },
  road(random, seeds, stake) {
    const [difficulty, traps] = random.pick([
      ["easy", 1],
      ["medium", 3],
      ["hard", 5],
      ["daredevil", 10],
    ]);
    const result = recipes.road(...seeds, traps);
    const slots = untilFatal(
      random.many(random.int(1, 4), (slot) => slot),
      (slot) => result.includes(slot),
    );
    return [{ difficulty, steps: slots.length, result }, boardPays(stake, 25, result, slots)];
  },
};

export const PAIR_GAMES = Object.keys(PLAYS);
export const ALL_GAMES = [...PAIR_GAMES, "rhr"];
/** The games of the other casinos, each as `scheme/game`. */
export const MORE_GAMES = [...STAKE_GAMES.map((game) => `stake/${game}`), ...Object.keys(ROLLS)];

export function newPair(random) {
  const serverSeed = random.hex(32);
  return { serverSeed, serverSeedHash: recipes.seedHash(serverSeed), clientSeed: random.hex(8) };
}

export function playBet(
  random,
  game,
  pair = newPair(random),
  nonce = random.int(1, 9999),
  stake = BigInt(random.int(1e6, 3e6)),
) {
  if (game in ROLLS) return playTabled(game, pair, nonce);
  if (game.startsWith("stake/")) return playStake(random, game.split("/")[1], pair, nonce);
  const [own, due] = PLAYS[game](random, [pair.serverSeed, pair.clientSeed, nonce], stake);
  const named = game === "dice512" ? { scheme: game } : { scheme: "house", game };
  return { ...named, ...pair, nonce, ...own, ...(own.bets ? {} : { stake: money(stake) }), payout: money(due) };
}

export function playTable(random, players = random.int(2, 6), roundCount = random.int(1, players - 1)) {
  const [serverSeed, gameNo] = [random.hex(32), random.int(1, 2e9) * 1000 + random.int(0, 999)];
  const seats = random.distinct(players, 0, 255).map((seat) => ({ seat, seed: random.hex(random.int(16, 32)) }));
  const mix = recipes.rhrMix(serverSeed, gameNo, seats);
  let alive = seats.map(({ seat }) => seat);
  const rounds = random.many(roundCount, (index) => {
    const spin = recipes.rhrRound(mix, index, alive);
    const actions = [];
    let seat = spin.startSeat;
    for (let chamber = 0; chamber <= spin.bullet; chamber++) {
      if (random.int(0, 2) === 0 && actions.push({ seat, action: "pass" })) seat = random.pick(alive);
      actions.push({ seat, action: chamber === spin.bullet ? "bang" : "click" });
    }
    alive = alive.filter((other) => other !== seat);
    return { ...spin, actions };
  });
  for (const seat of seats)
    seat.paid = String(alive.includes(seat.seat) ? Math.floor((975 * players) / alive.length) : 0);
  const terms = { stake: "1000", feeBps: 250, split: "equal" };
  return { scheme: "rhr", gameNo, serverSeed, commit: recipes.rhrCommit(serverSeed, gameNo), ...terms, seats, rounds };
}

export const play = (random, game) => (game === "rhr" ? playTable(random) : playBet(random, game));

/** What a careful player saved before this game. */
export function receiptFor(record) {
  const savedAt = "2026-12-01T10:00:00Z";
  if (record.scheme !== "rhr")
    return { scheme: record.scheme, commit: record.serverSeedHash, clientSeed: record.clientSeed, savedAt };
  const [{ seat, seed }] = record.seats;
  return { scheme: "rhr", commit: record.commit, gameNo: record.gameNo, seat, clientSeed: seed, savedAt };
}

/** A history of one game, with a new pair every `perPair` bets. */
export function playHistory(random, game, rows, perPair = rows) {
  let pair;
  const receipts = [];
  const records = random.many(rows, (row) => {
    if (row % perPair === 0) pair = newPair(random);
    const record = game === "rhr" ? playTable(random) : playBet(random, game, pair, (row % perPair) + 1);
    if (row % perPair === 0 || game === "rhr") receipts.push(receiptFor(record));
    return record;
  });
  return { records, receipts };
}

export const asJsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

export function asCsv(records, separator = ",") {
  const columns = new Set();
  for (const record of records) for (const key in record) columns.add(key);
  const cell = (value = "") => {
    const text = Array.isArray(value)
      ? typeof value[0] === "object"
        ? JSON.stringify(value)
        : value.join(" ")
      : String(value);
    return text.includes('"') || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const rows = records.map((record) => [...columns].map((key) => cell(record[key])).join(separator));
  return `${[...columns].join(separator)}\n${rows.join("\n")}\n`;
}
