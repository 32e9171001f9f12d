// A second implementation of Stake's Originals, written from the rules' prose, and an honest Stake that pays in binary64.
import { acesHigh, keno, mines, plinko, reader, roulette, scale, times, withoutReplacement } from "./recipes.js";

const streamed =
  (play) =>
  (server, client, nonce, settings = {}) =>
    play(reader(server, client, nonce), settings);

const cards = (next, count) => times(count, () => acesHigh[scale(next(), 52)]);
const HAZARDS = { easy: 1, medium: 3, hard: 5, expert: 10 };
const FLOORS = { easy: [4, 3], medium: [3, 2], hard: [2, 1], expert: [3, 1], master: [4, 1] };
const GEMS = ["green", "purple", "yellow", "red", "cyan", "pink", "blue"];
const safeSteps = (cells) =>
  streamed((next, { difficulty }) => Math.min(...withoutReplacement(next, cells, HAZARDS[difficulty])));

/** Each takes the two seeds, the nonce and the settings that the outcome needs. */
export const OUTCOMES = {
  dice: streamed((next) => scale(next(), 10001) / 100),
  limbo: streamed((next) => Math.max(100, Math.floor((2 ** 24 / ((next() >>> 8) + 1)) * 0.99 * 100)) / 100),
  mines: (server, client, nonce, settings) => mines(server, client, nonce, 25, settings.mines),
  keno: (server, client, nonce) => keno(server, client, nonce),
  plinko: (server, client, nonce, { rows }) => plinko(server, client, nonce, rows),
  wheel: streamed((next, { segments }) => scale(next(), segments)),
  roulette: (server, client, nonce) => roulette(server, client, nonce),
  blackjack: streamed((next) => cards(next, 10)),
  baccarat: streamed((next) => cards(next, 6)),
  hilo: streamed((next) => cards(next, 8)),
  videopoker: streamed((next) => withoutReplacement(next, 52, 10).map((card) => acesHigh[card])),
  diamonds: streamed((next) => times(5, () => GEMS[scale(next(), 7)])),
  dragontower: streamed((next, { difficulty }) => times(9, () => withoutReplacement(next, ...FLOORS[difficulty]))),
  flip: streamed((next) => times(20, () => (next() / 2 ** 32 <= 0.5 ? "T" : "H")).join("")),
  pump: safeSteps(25),
  chicken: safeSteps(20),
};

/** Random settings for the games whose outcome needs some. */
export function settingsFor(random, game) {
  const difficulty = (levels) => ({ difficulty: random.pick(Object.keys(levels)) });
  const choices = {
    mines: () => ({ mines: random.int(1, 24) }),
    plinko: () => ({ rows: random.int(8, 16) }),
    wheel: () => ({ segments: 10 * random.int(1, 5) }),
    dragontower: () => difficulty(FLOORS),
    pump: () => difficulty(HAZARDS),
    chicken: () => difficulty(HAZARDS),
  };
  return choices[game]?.() ?? {};
}

const product = (numbers) => numbers.reduce((a, b) => a * b, 1);
const survival = (cells, hazards, steps) => product(times(steps, (done) => (cells - hazards - done) / (cells - done)));
const untilFatal = (moves, fatal) => moves.slice(0, moves.findIndex(fatal) + 1 || moves.length);
const rankOf = (card) => "A23456789TJQK".indexOf(card[0]);
/** A tie is not settled, so the target steps around the result. */
const apart = (target, result) => (target === Math.round(100 * result) ? target + 1 : target) / 100;

const GUESSES = {
  higher: (on, next) => next > on,
  lower: (on, next) => next < on,
  equal: (on, next) => next === on,
  higherEqual: (on, next) => next >= on,
  lowerEqual: (on, next) => next <= on,
};

const stepping =
  (cells) =>
  (random, safe, { difficulty }) => {
    const steps = Math.min(random.int(1, 5), safe + 1);
    if (steps > safe) return [{ steps, ending: "bust" }, 0];
    return [{ steps, ending: "cashout" }, 0.98 / survival(cells, HAZARDS[difficulty], steps)];
  };

/** Each takes the outcome and its settings, and gives the rest of the record and the multiplier. */
const PLAYS = {
  dice(random, roll) {
    const [direction, target] = [random.pick(["under", "over"]), apart(random.int(200, 9800), roll)];
    const [wins, chance] = direction === "over" ? [roll > target, 100 - target] : [roll < target, target];
    return [{ direction, target }, wins ? 99 / chance : 0];
  },
  limbo(random, result) {
    const target = apart(random.int(101, 500), result);
    return [{ target }, result > target ? target : 0];
  },
  mines(random, result) {
    const tiles = random.distinct(Math.min(random.int(1, 3), 25 - result.length), 0, 24);
    const opened = untilFatal(tiles, (tile) => result.includes(tile));
    return [{ opened }, result.includes(opened.at(-1)) ? 0 : 0.99 / survival(25, result.length, opened.length)];
  },
  keno(random, balls) {
    const picks = random.distinct(4, 1, 40);
    return [{ risk: "classic", picks }, [0, 0.8, 1.8, 5, 22.5][picks.filter((pick) => balls.includes(pick)).length]];
  },
  plinko: (_, path) => [{ risk: "high" }, [29, 4, 1.5, 0.3, 0.2, 0.3, 1.5, 4, 29][path.filter(Boolean).length]],
  wheel: (_, segment) => [{ risk: "low" }, segment % 5 === 4 ? 0 : segment % 10 === 0 ? 1.5 : 1.2],
  roulette(random, pocket, _, stake) {
    const pockets = random.distinct(random.pick([1, 6, 12, 18]), 0, 36);
    return [{ bets: [{ pockets, amount: stake }] }, pockets.includes(pocket) ? 36 / pockets.length : 0];
  },
  hilo(random, drawn) {
    const startCard = random.pick(acesHigh);
    const ranks = [startCard, ...drawn].map(rankOf);
    const plan = [...random.many(random.int(0, 2), () => random.pick(["skip", ...Object.keys(GUESSES)])), "lowerEqual"];
    const wins = (action, i, next = ranks[i + 1]) => action === "skip" || GUESSES[action](ranks[i], next);
    const actions = untilFatal(plan, (action, i) => !wins(action, i));
    const price = (action, i) =>
      wins(action, i) ? 13 / times(13, (rank) => wins(action, i, rank)).filter(Boolean).length : 0;
    return [{ startCard, actions, result: drawn.slice(0, actions.length) }, 0.99 * product(actions.map(price))];
  },
  dragontower(random, rows, { difficulty }) {
    const [tiles, eggs] = FLOORS[difficulty];
    const isFatal = (tile, row) => !rows[row].includes(tile);
    const plan = random.many(random.int(1, 3), () => random.int(0, tiles - 1));
    const opened = untilFatal(plan, isFatal);
    return [{ opened }, opened.some(isFatal) ? 0 : 0.98 * (tiles / eggs) ** opened.length];
  },
  flip(random, flips) {
    const calls = random.many(random.int(1, 3), () => random.pick("HT")).join("");
    return [{ calls, result: flips.slice(0, 8) }, flips.startsWith(calls) ? 0.98 * 2 ** calls.length : 0];
  },
  pump: stepping(25),
  chicken: stepping(20),
};

export const STAKE_GAMES = Object.keys(OUTCOMES);

/** An honest bet. It has no payout where no rule for one is known. */
export function playStake(random, game, pair, nonce) {
  // Only one board's paytable is copied here. The engine's own tests work out the return of them all.
  const settings = game === "plinko" ? { rows: 8 } : settingsFor(random, game);
  const result = OUTCOMES[game](pair.serverSeed, pair.clientSeed, nonce, settings);
  const stake = (random.int(1e6, 3e6) / 1e8).toFixed(8);
  const [own, multiplier] = PLAYS[game]?.(random, result, settings, stake) ?? [];
  const money = own && { ...(own.bets ? {} : { stake }), payout: String(Number(stake) * multiplier) };
  return { scheme: "stake", game, ...pair, nonce, ...settings, result, ...own, ...money };
}

/** What an archive holds that leads to the player. */
export const IDENTIFYING = {
  ip: "203.0.113.94",
  user: "7e57ab1e-0000-4000-8000-00000000ace5",
  store: "5704e1d0-0000-4000-8000-00000000ace5",
  bet: "be7be7be-0000-4000-8000-",
  iid: "house:8675309",
  seed: "5eed5eed-0000-4000-8000-00000000ace5",
};

const fromZero = (numbers) => numbers.map((number) => number - 1);

const STATES = {
  dice: ({ result, target, direction }) => ({
    stateDice: { result, target, condition: direction === "over" ? "above" : "below" },
  }),
  plinko: ({ result, risk, rows }) => ({ statePlinko: { path: result.map((turn) => "LR"[turn]), risk, rows } }),
  mines: ({ result, mines, opened }) => ({
    stateMines: { _mines: result, minesCount: mines, rounds: opened.map((field) => ({ field })) },
  }),
  limbo: ({ result, target }) => ({ stateLimbo: { result: result + 0.0042, multiplierTarget: target } }),
  keno: ({ result, risk, picks }) => ({
    stateKeno: { risk, selectedNumbers: fromZero(picks), drawnNumbers: fromZero(result) },
  }),
  wheel: ({ result, risk, segments }) => ({ stateWheel: { risk, segments, result } }),
};

export const ARCHIVED_GAMES = Object.keys(STATES);

/** A bet as an element of the archive, played a second after the one before, from 2 December 2026. */
export function asArchived(record, currency = "usdc") {
  const { game, nonce, clientSeed, serverSeedHash, stake = 1, payout = 0 } = record;
  const { ip, user, store, bet, iid, seed } = IDENTIFYING;
  const [id, createdAt] = [bet + String(nonce).padStart(12, "0"), Date.UTC(2026, 11, 2) + 1000 * nonce];
  const data = {
    ...{ id, ip: `${ip}/32`, iid: iid + nonce, type: "casino", nonce, value: 0.012066896, active: false },
    ...{ amount: Number(stake), mobile: false, payout: Number(payout), userId: user, currency, gameName: game },
    ...{ createdAt, updatedAt: createdAt, clientSeed, ...STATES[game]?.(record), clientSeedId: seed },
    ...{
      serverSeedId: seed,
      expectedAmount: stake / 100,
      serverSeedHash,
      payoutMultiplier: Math.fround(payout / stake),
    },
  };
  return { id, store_id: store, user_id: user, data, created_at: new Date(createdAt).toJSON() };
}
