// The parts of the page that need no browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { operators, verifyGame, verifyHistory } from "faircheck";
import { ROOT } from "../../scripts/setup.js";
import { playBet } from "../support/operator.js";
import { pageModules } from "../support/page-modules.js";
import { seeded } from "../support/random.js";

const { WORDS, SAMPLES, resultsCsv } = await pageModules("words/index.ts", "samples.ts", "history/results.ts");

test("no message of the page lacks a translation", () => {
  const shape = (text) => [[...text.matchAll(/\{\w+\}/g)].map(String).sort(), text.split("\n").length];
  for (const [key, [en, ru]] of Object.entries(WORDS)) {
    assert.deepEqual([key, shape(ru)], [key, shape(en)]);
    assert.ok(/[а-я]/i.test(ru) || ru === en, key);
  }
});

const sources = readdirSync(`${ROOT}/www`, { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => [path.replaceAll("\\", "/"), readFileSync(`${ROOT}/www/${path}`, "utf8")]);
const [tables, code] = [true, false].map((wanted) =>
  sources.filter(([path]) => /^words\/(?!index)/.test(path) === wanted),
);

test("each of the page's words is in one table, and is used", () => {
  const keys = tables.flatMap(([, text]) => [...text.matchAll(/^ {2}"?([\w.]+)"?: \[/gm)].map(([, key]) => key));
  assert.deepEqual(keys.toSorted(), Object.keys(WORDS).sort());
  const text = code.map(([, text]) => text).join("");
  // A dotted key may be put together from its first part and a value.
  const isUsed = (key) =>
    text.includes(`"${key}"`) || (key.includes(".") && new RegExp(`[\`"]${key.split(".")[0]}[."]`).test(text));
  assert.deepEqual(
    keys.filter((key) => !isUsed(key)),
    [],
  );
});

test("the page's logic names no operator", () => {
  // The others' ids are ordinary words too.
  const ids = operators()
    .filter(({ trust }) => trust !== "unknown")
    .map(({ id }) => id)
    .filter((id) => id !== "stake");
  const named = new RegExp(`"(${ids.join("|")})"|scheme [!=]== "`);
  const logic = code.filter(([path]) => path !== "samples.ts");
  assert.deepEqual(
    logic.filter(([, text]) => named.test(text)).map(([path]) => path),
    [],
  );
});

test("no file of the page imports itself, however indirectly", async () => {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["www/main.ts"],
    bundle: true,
    write: false,
    metafile: true,
    external: ["faircheck"],
  });
  const cleared = new Set();
  const visit = (path, trail) => {
    assert.ok(!trail.includes(path), [...trail, path].join(" → "));
    if (cleared.has(path)) return;
    for (const next of metafile.inputs[path]?.imports ?? []) visit(next.path, [...trail, path]);
    cleared.add(path);
  };
  visit("www/main.ts", []);
  assert.ok(cleared.size > 40);
});

test("each sample verifies, payout included", () => {
  for (const { text, commit } of Object.values(SAMPLES)) {
    const { verdict, checks } = verifyGame(text, { commit });
    assert.deepEqual([verdict, checks[4].status], ["verified", "pass"]);
  }
});

test("users' text cannot become a formula in the results", () => {
  const bet = playBet(seeded(5), "limbo");
  const seeds = ["=1+1", "+1", "-1", "@SUM(A1)", '=HYPERLINK("x","y")'];
  const csv = resultsCsv(verifyHistory(seeds.map((clientSeed) => ({ ...bet, clientSeed, payout: "9" }))));
  for (const seed of seeds) assert.ok(csv.includes(`,"'${seed.replaceAll('"', '""')}",`), seed);
});

test("the page is at most 550 KB gzipped, and its policy allows no connection", () => {
  const page = readFileSync(new URL("../../dist/faircheck.html", import.meta.url));
  assert.ok(gzipSync(page).length <= 550_000, `${gzipSync(page).length} bytes`);
  assert.match(
    String(page),
    /content="default-src 'none'; script-src 'sha256-[^']+' 'wasm-unsafe-eval'; style-src 'sha256-[^']+'; worker-src blob:; img-src data:; base-uri/,
  );
});
