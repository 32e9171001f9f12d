// npm run fuzz [-- SECONDS [READER…]]: fuzzes the record reader, the history reader and the page's import.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildTools, output, ROOT, run } from "../../scripts/setup.js";
import { ALL_GAMES, asCsv, asJsonLines, MORE_GAMES, play, playHistory, receiptFor } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { ARCHIVED_GAMES, asArchived } from "../support/stake.js";

const [seconds = 600, ...named] = process.argv.slice(2);
const random = seeded(1);
const records = [...ALL_GAMES, ...MORE_GAMES].map((game) => play(random, game));
const labelled = (record) =>
  Object.entries(record)
    .map(([key, value]) => `${key}: ${typeof value === "object" ? JSON.stringify(value) : value}`)
    .join("\n");
const answer = ({ serverSeed, serverSeedHash, clientSeed, nonce, tiles, result, ...rest }) =>
  JSON.stringify({
    game: {
      ...rest,
      game: undefined,
      grid: tiles,
      field: result,
      hit: 3,
      fairness: { version: "canonical", serverSeed, hashedServerSeed: serverSeedHash, clientSeed, nonce },
    },
  });
const window = ({ serverSeed, serverSeedHash, clientSeed, nonce, result }) =>
  `Active pair\nServer seed (hashed)\n${"ab".repeat(32)}\nTotal bets made with pair\n1,000\nПрежняя пара\n` +
  `Серверный сид\n${serverSeed.slice(0, 40)}\n${serverSeed.slice(40)}\n${serverSeedHash}\nCopy\nClient seed\t${clientSeed}-${nonce}\n` +
  `Casino: Primedice, Roll: ${result} | Game: >50.49\n**Ставка:** 1 000 руб.\nProfit -> -1 000 ₽\nTime\nDec 2nd 2026, 7:10:05 pm`;
const nested = ({ serverSeed, clientSeed, ...bet }) =>
  JSON.stringify({ data: { bet: { ...bet, serverSeed: { seed: serverSeed }, client: clientSeed } } });
const link = (record) => `see https://example.com/?${new URLSearchParams(record)}`;
const ownLink = (record) => `(#record=${encodeURIComponent(JSON.stringify(record))}&commit=${"ab".repeat(32)})`;
const underSeeds = (rows) =>
  labelled({ casino: rows[0].scheme, "Server seed": rows[0].serverSeed, "Client seed": rows[0].clientSeed }) +
  `\n${asCsv(rows.map(({ scheme, serverSeed, serverSeedHash, clientSeed, ...row }) => row))}`;
const histories = ALL_GAMES.map((game) => playHistory(random, game, 3).records);

const SEEDS = {
  record: records.flatMap((record) => [
    JSON.stringify(record),
    labelled(record),
    asCsv([record]),
    answer(record),
    ...[window, nested, link, ownLink].map((write) => write(record)),
    JSON.stringify({ receipts: [receiptFor(record)] }),
  ]),
  history: histories.flatMap((rows) => [
    asJsonLines(rows),
    asCsv(rows),
    underSeeds(rows).repeat(2),
    asCsv(rows, ";"),
    JSON.stringify({ history: rows }, null, 1),
  ]),
};
SEEDS.history.push(JSON.stringify(ARCHIVED_GAMES.map((game) => asArchived(play(random, `stake/${game}`)))));
const WORDS = [
  "1e999999999",
  "1,000",
  "18446744073709551615",
  "0x",
  "\\u0000",
  "×",
  "playedAt",
  "2026-12-01T10:00:00+03:00",
  "decimals",
  "maxWin",
  "zones",
  "aborted",
  "ending",
  "from",
  "to",
  ...[
    "Previous ",
    "Next ",
    "Hash",
    "chance",
    "profit",
    "high",
    "Over ",
    "clientSeed 2  ",
    "сид",
    "⭐",
    "46358.5",
    " GMT+3",
  ],
];

function libFuzzer(reader) {
  buildTools();
  const host = /host: (.+)/.exec(output("rustc", "-vV"))[1];
  const coverage = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"].map(
    (flag) => `-Cllvm-args=-sanitizer-coverage-${flag}`,
  );
  const build = [
    "build",
    "--quiet",
    "--example=fuzz",
    "--profile=fuzz",
    "--no-default-features",
    "--features=fuzz",
    "--target",
    host,
  ];
  run("cargo", build, { env: { RUSTFLAGS: ["-Cpasses=sancov-module", ...coverage].join(" ") } });
  const corpus = join(ROOT, "target/corpus", reader);
  mkdirSync(corpus, { recursive: true });
  for (const [index, text] of SEEDS[reader].entries()) writeFileSync(join(corpus, `seed-${index}`), text);
  writeFileSync(
    `${corpus}.dict`,
    WORDS.map((word) => `"${Buffer.from(word).toString("hex").replace(/../g, "\\x$&")}"\n`).join(""),
  );
  const limits = [
    `-max_total_time=${seconds}`,
    "-timeout=5",
    "-rss_limit_mb=1024",
    "-max_len=8192",
    "-verbosity=0",
    "-print_final_stats=1",
  ];
  run(
    join(ROOT, "target", host, "fuzz/examples/fuzz"),
    [corpus, `-dict=${corpus}.dict`, `-artifact_prefix=${corpus}-`, ...limits],
    { env: { READER: reader } },
  );
}

for (const reader of named.length > 0 ? named : ["record", "history", "import"]) {
  const end = Date.now() + 1000 * seconds;
  console.log(`Fuzzing ${reader} for ${seconds} s`);
  if (reader === "import") console.log((await import("./import.js")).fuzzImport(end % 2 ** 31, () => Date.now() < end));
  else libFuzzer(reader);
}
