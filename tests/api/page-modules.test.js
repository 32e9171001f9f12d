// The parts of the page that need no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { verifyGame, verifyHistory } from "faircheck";
import { playBet } from "../support/operator.js";
import { pageModules } from "../support/page-modules.js";
import { seeded } from "../support/random.js";

const { WORDS, SAMPLES, resultsCsv } = await pageModules("words/index.ts", "samples.ts", "csv.ts");

test("no message of the page lacks a translation", () => {
  const shape = (text) => [[...text.matchAll(/\{\w+\}/g)].map(String).sort(), text.split("\n").length];
  for (const [key, [en, ru]] of Object.entries(WORDS)) {
    assert.deepEqual([key, shape(ru)], [key, shape(en)]);
    assert.ok(/[а-я]/i.test(ru) || ["scheme.house", "nonce", "gap"].includes(key), key);
  }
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

test("the page is at most 300 KB gzipped, and its policy allows no connection", () => {
  const page = readFileSync(new URL("../../dist/faircheck.html", import.meta.url));
  assert.ok(gzipSync(page).length <= 300 * 1024, `${gzipSync(page).length} bytes`);
  assert.match(
    String(page),
    /content="default-src 'none'; script-src 'sha256-[^']+' 'wasm-unsafe-eval'; style-src 'sha256-[^']+'; worker-src blob:;/,
  );
});
