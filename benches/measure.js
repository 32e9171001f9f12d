// The measurements that run alike in Node and in a browser.
import * as faircheck from "faircheck";
import * as audits from "./audits.js";
import * as baselines from "./baselines.js";

export const SEEDS = ["9f2c4e61b07a53d8e1f6a9c0b3d2e5f48172635445362718a0b9c8d7e6f50413", "5c1e09b7a4f3d286"];

/** The best time of each side in nanoseconds per item, taken in turns after a warm-up, once their answers agree. */
export async function race(work, items, sides, turns = 5) {
  const times = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  let agreed;
  for (let turn = 0; turn <= turns; turn++) {
    for (const [name, side] of Object.entries(sides)) {
      const start = performance.now();
      const answer = await side();
      if (turn > 0) times[name].push(((performance.now() - start) * 1e6) / items);
      agreed ??= JSON.stringify(answer);
      if (turn === 0 && JSON.stringify(answer) !== agreed) throw new Error(`${work}: ${name} gives another answer`);
    }
  }
  return { work, times: Object.fromEntries(Object.entries(times).map(([name, list]) => [name, Math.min(...list)])) };
}

/** Sums in binary64 differ in their last digits. */
export const rounded = ({ verified, staked, paid }) => [verified, Number(staked).toFixed(5), Number(paid).toFixed(5)];
export const summary = ({ counts, totals }) => rounded({ ...counts, ...totals });

export function history(work, task, bytes) {
  const repeats = Math.ceil(5000 / task.rows);
  const repeated = (run) => () => Array.from({ length: repeats }, run)[0];
  return race(work, task.rows * repeats, {
    faircheck: repeated(() => summary(faircheck.verifyHistory(bytes, task.options))),
    noble: repeated(() => rounded((task.game ? audits.history : audits.archive)(bytes, task))),
  });
}

/** Here the other side is our own time on the same history before it was spoiled. */
export function mismatches(work, { rows, options }, spoiled, honest) {
  // Luck matches about one wrong roll in 10,000.
  const percent = (bytes, count) => () =>
    Math.round((100 * count(faircheck.verifyHistory(bytes, options).counts)) / rows);
  return race(work, rows, {
    faircheck: percent(spoiled, ({ mismatch, failed }) => mismatch + failed),
    honest: percent(honest, ({ verified }) => verified),
  });
}

export async function list(wide, others = {}) {
  const [rounds, [serverSeed, clientSeed]] = [100000, SEEDS];
  const query = { scheme: wide ? "dice512" : "house", game: "dice", serverSeed, clientSeed, from: 1, to: rounds };
  const hashWasm = await baselines.hashWasm(wide, ...SEEDS);
  return race(`List of rounds, ${wide ? "dice512" : "House"}`, rounds, {
    faircheck: () => faircheck.listRounds(query),
    noble: () => baselines.list(wide, baselines.noble(wide, ...SEEDS), rounds),
    "hash-wasm": () => baselines.list(wide, hashWasm, rounds),
    WebCrypto: () => baselines.webCryptoList(wide, ...SEEDS, rounds),
    ...Object.fromEntries(
      Object.entries(others).map(([name, digestOf]) => [name, () => baselines.list(wide, digestOf, rounds)]),
    ),
  });
}

/**
 * A hash on no chain is walked as far as its number allows, and meets no checkpoint. Each turn takes a new one, since
 * a miss is remembered. On bustabit, our side also walks 200,000 steps of the other chain, which are not counted.
 */
export function walk(asText) {
  const [steps, lastSeen] = asText ? [3e6, 6987802] : [1e7, 13595303];
  const record = { scheme: asText ? "stake" : "bustabit", game: "crash", gameNo: lastSeen + steps - 200000 };
  const fresh = () => faircheck.seedHash(String(Math.random()));
  return race(
    `Chain walk, a step over ${asText ? "text" : "bytes"}`,
    steps,
    {
      faircheck: () => faircheck.verifyGame({ ...record, gameHash: fresh() }).checks[0].code === "OffChain",
      noble: () => baselines.walk(fresh(), steps, asText).length === 64,
    },
    3,
  );
}

export const { init } = faircheck;
