// Fuzzes the page's import with damaged copies of a real export.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageModules, setStorage } from "../support/page-modules.js";
import { seeded } from "../support/random.js";

const stored = (name) => readFileSync(new URL(`../stored/${name}`, import.meta.url), "utf8");
const [exported, local] = [stored("export-v1.json"), JSON.parse(stored("local-storage-v1.json"))];
const { readBackup, importBackup, exportText, Refusal } = await pageModules("storage/transfer.ts", "words/index.ts");
const ODD = [
  null,
  true,
  -1,
  1e308,
  "",
  "1e999999999",
  "__proto__",
  "<b>",
  "2026-13-45T00:00:00Z",
  [],
  {},
  [[]],
  "faircheck:1:receipt:x",
  "é".repeat(5000),
];

function damagedValue(random) {
  const file = JSON.parse(exported);
  const places = [];
  JSON.stringify(file, function (key, value) {
    if (key) places.push([this, key]);
    return value;
  });
  for (let changes = random.int(1, 3); changes > 0; changes--) {
    const [[holder, key], [donor, donated]] = [random.pick(places), random.pick(places)];
    holder[key] = random.pick([undefined, random.pick(ODD), structuredClone(donor[donated])]);
  }
  return JSON.stringify(file);
}

function damagedText(random) {
  const at = random.int(0, exported.length);
  const insert = random.pick([
    "",
    '"',
    "}",
    "\\",
    "\0",
    "9",
    "[".repeat(5000),
    `${"[".repeat(9000)}${"]".repeat(9000)}`,
    exported.substr(random.int(0, at), 40),
  ]);
  return exported.slice(0, at) + insert + exported.slice(at + random.pick([0, 1, 7, 1e9]));
}

/** An import may add to an entry, or make its time earlier, and nothing else. */
function assertKept(key, text) {
  if (localStorage[key] === text) return;
  const [was, is] = [JSON.parse(text), JSON.parse(localStorage[key])];
  for (const [name, value] of Object.entries(was)) {
    if (name.endsWith("At")) assert.ok(Date.parse(is[name]) <= Date.parse(value), key);
    else assert.deepEqual(is[name], value, key);
  }
}

/** A refused file changes nothing. An accepted one loses nothing that was there, and can be exported again. */
export function fuzzImport(seed, goOn) {
  const random = seeded(seed);
  const tally = { accepted: 0, refused: 0 };
  while (goOn(tally.accepted + tally.refused)) {
    const before = Object.fromEntries(Object.entries(local).filter(() => random.int(0, 1)));
    setStorage(before);
    try {
      importBackup(readBackup(random.pick([damagedValue, damagedText])(random)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      assert.deepEqual({ ...localStorage }, before);
      tally.refused++;
      continue;
    }
    for (const [key, text] of Object.entries(before)) assertKept(key, text);
    assert.equal(JSON.parse(exportText()).version, 1);
    tally.accepted++;
  }
  return tally;
}
