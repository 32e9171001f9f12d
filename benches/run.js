// npm run bench [-- part…], where a part is: targets, house, stake, archive, mismatches, shapes, lists, chains,
// calls, scale, native, page. `PAGE_BEFORE=path` times an earlier build of the page beside this one.
import { execFileSync } from "node:child_process";
import { createHmac } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import * as faircheck from "faircheck";
import { browsers, ROOT, run } from "../scripts/setup.js";
import { ALL_GAMES } from "../tests/support/operator.js";
import { seeded } from "../tests/support/random.js";
import * as recipes from "../tests/support/recipes.js";
import { ofArchive, ofGame } from "./histories.js";
import * as measure from "./measure.js";
import { timePage } from "./page.js";
import { RULES } from "./rules.js";

const folder = mkdtempSync(join(tmpdir(), "faircheck-bench-"));
const file = join(folder, "history");
const browser = await chromium.launch({ executablePath: browsers().CHROMIUM });
const bundle = await build({
  entryPoints: [join(ROOT, "benches/measure.js")],
  bundle: true,
  format: "esm",
  write: false,
});
const served = {
  "/": () => ["text/html", "<!doctype html>"],
  "/measure.js": () => ["text/javascript", bundle.outputFiles[0].text],
  "/faircheck_bg.wasm": () => ["application/wasm", readFileSync(join(ROOT, "pkg/faircheck_bg.wasm"))],
  "/history": () => ["application/octet-stream", readFileSync(file)],
};
const server = createServer((request, response) => {
  const [type, body] = served[request.url]?.() ?? ["text/plain", ""];
  response.setHeader("content-type", type).end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${server.address().port}/`);
await page.evaluate(async () => void (await (await import("/measure.js")).init()));

function show(where, { work, times: { faircheck: ours, ...others } }) {
  const against = Object.entries(others).map(
    ([name, time]) => `${name} ${time.toFixed(0)} (${(time / ours).toFixed(2)}×)`,
  );
  console.log(`${work.padEnd(50)} ${where.padEnd(9)} ${ours.toFixed(0).padStart(6)}   ${against.join(", ")}`);
}

async function audit(work, { bytes, task }) {
  show("Node", await measure.history(work, task, bytes));
  writeFileSync(file, bytes);
  const inBrowser = async ([work, task]) =>
    (await import("/measure.js")).history(work, task, await (await fetch("/history")).bytes());
  show("Chromium", await page.evaluate(inBrowser, [work, task]));
}

function history(game, rows, shape = {}) {
  const work = `History, ${game}, ${rows} rows${shape.csv ? ", CSV" : ""}${shape.perPair ? `, ${shape.perPair} a pair` : ""}`;
  return audit(work, ofGame(game, rows, shape));
}

async function inBothFormats(games, rows) {
  for (const game of games) for (const csv of [false, true]) await history(game, rows, { csv });
}

const TARGETS = ["limbo", "dice", "dice512"];
const OTHERS = Object.keys(RULES).filter((game) => !TARGETS.includes(game));
const isStakes = (game) => game.startsWith("stake/");

const SPOILED = {
  results: (record) => ({ ...record, nonce: record.nonce + 1e6 }),
  payouts: (record) => ({ ...record, payout: (Number(record.payout) + 0.001).toFixed(8) }),
};

const COUNTS = { mines: [25, 3], blackjack: [10], plinko: [16], coinflip: [10], hilo: [8], road: [3] };

function calls(name, seeds, work) {
  const [a, b] = COUNTS[name] ?? [];
  const each = (play) => () => {
    const last = [];
    for (let nonce = 1; nonce <= 50000; nonce++)
      last[nonce % 100] = play(seeds[nonce % seeds.length], measure.SEEDS[1], nonce, a, b);
    return last;
  };
  // The second implementation reads dice512's windows the slow, plain way; a baseline stops at the first.
  const diceRoll = (server, client, nonce) => {
    const hex = createHmac("sha512", server).update(`${client}-${nonce}`).digest("hex");
    let draw = 1e6;
    for (let at = 0; draw >= 1e6; at += 5) draw = Number.parseInt(hex.slice(at, at + 5), 16);
    return draw % 10000;
  };
  return measure.race(work, 50000, {
    faircheck: each({ ...faircheck }[name]),
    "node:crypto": each({ ...recipes, diceRoll }[name]),
  });
}

const PARTS = {
  targets: () => inBothFormats(TARGETS, 100000),
  async house() {
    await inBothFormats(
      OTHERS.filter((game) => !isStakes(game)),
      20000,
    );
    await inBothFormats(["rhr"], 3000);
  },
  stake: () => inBothFormats(OTHERS.filter(isStakes), 20000),
  async archive() {
    for (const run of [200, 1]) await audit(`Stake archive, 30000 rows, runs of up to ${run}`, ofArchive(30000, run));
  },
  async mismatches() {
    const honest = ofGame("dice512", 100000);
    for (const [what, change] of Object.entries(SPOILED)) {
      const { task, bytes } = ofGame("dice512", 100000, { change });
      show("Node", await measure.mismatches(`History, dice512, all ${what} wrong`, task, bytes, honest.bytes));
    }
  },
  async lists() {
    for (const wide of [false, true]) {
      const [server, client] = measure.SEEDS;
      const digestOf = (nonce) =>
        createHmac(wide ? "sha512" : "sha256", server)
          .update(wide ? `${client}-${nonce}` : `${client}:${nonce}:0`)
          .digest();
      show("Node", await measure.list(wide, { "node:crypto": digestOf }));
      show("Chromium", await page.evaluate(async (wide) => (await import("/measure.js")).list(wide), wide));
    }
  },
  async chains() {
    for (const asText of [true, false]) {
      show("Node", await measure.walk(asText));
      show("Chromium", await page.evaluate(async (asText) => (await import("/measure.js")).walk(asText), asText));
    }
  },
  async calls() {
    const random = seeded(1);
    const fresh = random.many(1000, () => random.hex(32));
    for (const name of ["diceRoll", ...ALL_GAMES.slice(1, -1)]) {
      show("Node", await calls(name, [measure.SEEDS[0]], `One call, ${name}`));
      show("Node", await calls(name, fresh, `One call, ${name}, a new seed each`));
    }
  },
  async shapes() {
    await history("limbo", 100000, { perPair: 10 });
    await history("limbo", 100);
  },
  async scale() {
    for (const rows of [1e6, 1e7])
      for (const order of ["sorted", "shuffled"]) run(process.execPath, ["benches/scale.js", rows, order]);
  },
  async native() {
    run("cargo", ["build", "--release", "--locked", "--quiet"]);
    for (const csv of [false, true]) {
      const { bytes, task } = ofGame("limbo", 1e6, { csv });
      const [{ commit }] = task.options.receipts;
      writeFileSync(file, bytes);
      const json = (...command) => JSON.parse(execFileSync(command[0], command.slice(1), { cwd: ROOT }));
      const sides = {
        faircheck: () =>
          measure.summary(json(join(ROOT, "target/release/faircheck"), file, "--commit", commit, "--json")),
        "noble in Node": () =>
          measure.rounded(json(process.execPath, "benches/history-baseline.js", file, JSON.stringify(task))),
      };
      show("process", await measure.race(`Native command, limbo, 1000000 rows${csv ? ", CSV" : ""}`, 1e6, sides));
    }
  },
  async page() {
    writeFileSync(file, ofGame("limbo", 1e6).bytes);
    await timePage(browser, file);
  },
};

try {
  console.log(`${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
  console.log("Nanoseconds for each row, round or call: ours, then each baseline and how many times slower it is.\n");
  for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
