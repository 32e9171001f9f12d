// Runs the examples in the README and the docs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { verifyGame } from "faircheck";
import { ROOT } from "../../scripts/setup.js";
import { ALL_GAMES, MORE_GAMES } from "../support/operator.js";

const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(/^```(\w*)\n(.*?)^```/gms)].filter((block) => block[1] === language).map((block) => block[2]);

test("docs/records.md has a record of every game that verifies, payout included", () => {
  const reports = [...blocks("docs/records.md", "json"), ...blocks("docs/pasting.md", "yaml")].map((text) =>
    verifyGame(text, { commit: verifyGame(text).serverSeedHash }),
  );
  for (const { game, verdict, checks } of reports)
    assert.deepEqual([game, verdict, checks[4].status], [game, "verified", "pass"]);
  assert.deepEqual(new Set(reports.map((report) => report.game)), new Set(ALL_GAMES));
});

test("the record in docs/crash.md verifies with nothing saved", () => {
  const { verdict, checks } = verifyGame(blocks("docs/crash.md", "json")[0]);
  assert.deepEqual([verdict, checks[4].status], ["verified", "pass"]);
});

test("docs/casinos.md names each game of its casinos, and its record verifies", () => {
  const [text, [record]] = [read("docs/casinos.md"), blocks("docs/casinos.md", "json")];
  assert.deepEqual(
    MORE_GAMES.flatMap((name) => name.split("/")).filter((id) => !text.includes(`\`${id}\``)),
    [],
  );
  const { verdict, checks } = verifyGame(record, { commit: verifyGame(record).serverSeedHash });
  assert.deepEqual([verdict, checks[4].status], ["verified", "pass"]);
});

test("each JavaScript example prints what its comments say", () => {
  const examples = pages.flatMap((page) => blocks(page, "js"));
  assert.ok(examples.length >= 3);
  for (const code of examples) {
    const promised = [...code.matchAll(/^ *console\.log\(.*\); \/\/ (.*)$/gm)].map((line) => `${line[1]}\n`).join("");
    assert.equal(
      execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: ROOT, encoding: "utf8" }),
      promised,
    );
  }
});

test("each example of the command prints what the docs show", { skip: process.platform === "win32" }, () => {
  const PATH = `${join(ROOT, "target/debug")}:${process.env.PATH}`;
  const examples = pages.flatMap((page) => blocks(page, "console"));
  assert.ok(examples.length > 0);
  for (const example of examples) {
    const [, command, shown] = /^\$ (.*?[^\\])\n(.*)$/s.exec(example);
    assert.equal(
      execFileSync("sh", ["-c", `${command} || true`], { cwd: ROOT, encoding: "utf8", env: { PATH } }),
      shown,
    );
  }
});

test("every link between the pages leads somewhere", () => {
  for (const page of pages) {
    for (const [, target] of read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g))
      assert.ok(existsSync(join(ROOT, dirname(page), target)), `${page}: ${target}`);
  }
});
