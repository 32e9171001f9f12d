// What the page stores, and what an import does to it.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { verifyGame } from "faircheck";
import { newPair, playBet, playHistory } from "../support/operator.js";
import { pageModules, setStorage } from "../support/page-modules.js";
import { seeded } from "../support/random.js";

globalThis.navigator ??= {};
const page = await pageModules(
  ...["transfer", "checks", "receipts", "shelves", "drafts"].map((name) => `storage/${name}.ts`),
);
const { checks, receipts, reveals, keepCheck, knowledge, saveReceipt } = page;

beforeEach(() => setStorage());

const at = (minute) => new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString();
const hashOf = (number) => String(number).padStart(64, "0");
const fileOf = (lists) =>
  JSON.stringify({
    format: "faircheck-export",
    version: 1,
    receipts: [],
    reveals: [],
    checks: [],
    credits: [],
    unreadable: [],
    ...lists,
  });
const importText = (text, mayDrop) => page.importBackup(page.readBackup(text), mayDrop);
const save = (record, details) => saveReceipt({ scheme: record.scheme, commit: record.serverSeedHash, ...details });

/** Keeps a check, and says whether an earlier one of that game failed. */
function check(record, options = {}) {
  const report = verifyGame(record, { ...knowledge(), ...options });
  keepCheck(report, options.commit && { commit: options.commit }, options.confirmed);
  return page.failedBefore(report);
}

const verdicts = () => checks.all().map(page.currentVerdicts()).sort();

/** Everything stored, but for when it was imported. */
const contents = () =>
  Object.fromEntries(
    Object.entries(localStorage).map(([key, text]) => [key, text.replace(/"importedAt":"[^"]+"/, "imported")]),
  );

/** A few entries drawn from a small pool, so that two backups overlap and disagree. */
function someLists(random) {
  const maybe = (...values) => random.pick([undefined, ...values]);
  const some = (make) => random.distinct(random.int(0, 3), 1, 3).map((number) => make(hashOf(number)));
  return {
    receipts: some((commit) => ({
      scheme: "house",
      commit,
      savedAt: at(random.int(0, 2)),
      game: maybe("dice", "keno"),
      clientSeed: maybe("a", "b", "c"),
      lastNonce: maybe(3, 40),
      fresh: maybe(true),
      hadBets: maybe(true),
      follows: maybe(hashOf(8), hashOf(9)),
    })),
    reveals: some((commit) => ({ commit, serverSeed: random.pick("st"), revealedAt: at(random.int(3, 5)) })),
    checks: some((id) => ({
      id,
      game: "dice",
      verdict: random.pick(page.VERDICTS),
      checkedAt: at(random.int(6, 8)),
      record: { scheme: "house", nonce: random.int(1, 2) },
    })),
    credits: some((id) => ({ id })),
    unreadable: some((id) => ({ key: `faircheck:1:receipt:house:${id}`, value: random.pick("{[") })),
  };
}

function someStorage(random) {
  const lists = someLists(random);
  setStorage(Object.fromEntries(lists.unreadable.map(({ key, value }) => [key, value])));
  for (const [name, shelf] of Object.entries(page.SHELVES))
    for (const entry of lists[name]) shelf.put(shelf.clean(entry));
  return { ...localStorage };
}

test("importing a backup again changes nothing, and neither does importing one's own", () => {
  const random = seeded(61);
  for (let round = 0; round < 400; round++) {
    someStorage(random);
    const file = fileOf(someLists(random));
    importText(file);
    const once = { ...localStorage };
    assert.deepEqual([importText(file), importText(page.exportText()), { ...localStorage }], [0, 0, once], file);
  }
});

test("the order of two imports does not matter, and no detail or failed bet is lost", () => {
  const random = seeded(62);
  for (let round = 0; round < 400; round++) {
    const start = someStorage(random);
    const lists = [JSON.parse(page.exportText()), someLists(random), someLists(random)];
    const after = (...order) => {
      setStorage(start);
      for (const place of order) importText(fileOf(lists[place]));
      return contents();
    };
    assert.deepEqual(after(1, 2), after(2, 1));
    for (const given of lists.flatMap((list) => list.receipts)) {
      const kept = receipts.at(receipts.keyOf(given));
      assert.ok(Date.parse(kept.savedAt) <= Date.parse(given.savedAt));
      for (const key of page.DETAILS.filter((key) => given[key] !== undefined))
        assert.ok([kept[key], ...(kept.conflicts?.[key] ?? [])].includes(given[key]), key);
    }
    const failed = (list) => list.filter(({ verdict }) => verdict === "failed").map(page.claimOf);
    for (const claim of failed(lists.flatMap((list) => list.checks))) assert.ok(failed(checks.all()).includes(claim));
  }
});

test("a later export fills in the client seed, so that a swapped one fails on another device", () => {
  const random = seeded(63);
  const pair = newPair(random);
  const { receipt } = save({ scheme: "house", ...pair });
  const first = page.exportText();
  page.addDetails(receipt, { clientSeed: pair.clientSeed, lastNonce: 2 });
  const second = page.exportText();
  setStorage();
  assert.deepEqual([importText(first), importText(second)], [1, 1]);
  assert.equal(receipts.all()[0].lastNonce, 2);
  assert.equal(verifyGame(playBet(random, "dice", { ...pair, clientSeed: "swapped" }), knowledge()).verdict, "failed");
});

test("a detail given here outranks a file's, and files that disagree prove nothing until the player picks", () => {
  const record = playBet(seeded(64), "dice");
  const withSeed = (clientSeed) =>
    fileOf({ receipts: [{ scheme: "house", commit: record.serverSeedHash, savedAt: at(0), clientSeed }] });
  const verdict = () => verifyGame(record, knowledge()).verdict;
  save(record, { clientSeed: record.clientSeed });
  importText(withSeed("0"));
  assert.deepEqual([verdict(), receipts.all()[0].conflicts], ["verified", { clientSeed: ["0"] }]);
  setStorage();
  for (const seed of ["0", record.clientSeed]) importText(withSeed(seed));
  assert.equal(verdict(), "unproven");
  page.settleConflict(receipts.all()[0], "clientSeed", record.clientSeed);
  assert.deepEqual([verdict(), receipts.all()[0].conflicts], ["verified", undefined]);
});

test("a damaged entry is restored from a good backup, and its damaged text is kept", () => {
  const { receipt } = save(playBet(seeded(65), "dice"));
  const backup = page.exportText();
  localStorage[receipts.keyOf(receipt)] = '{"sche';
  importText(backup);
  assert.deepEqual(
    [receipts.all()[0].savedAt, page.unreadable().map(({ value }) => value)],
    [receipt.savedAt, ['{"sche']],
  );
});

test("an import that fills the storage changes nothing", () => {
  const random = seeded(66);
  for (let round = 0; round < 100; round++) {
    const before = someStorage(random);
    const { setItem } = localStorage;
    let room = random.int(0, 3);
    const full = (key, value) => (room-- === 0 ? assert.fail("full") : setItem(key, value));
    Object.defineProperty(localStorage, "setItem", { value: full });
    try {
      importText(fileOf(someLists(random)));
      assert.ok(room >= 0);
    } catch {
      assert.deepEqual([room < 0, { ...localStorage }], [true, before]);
    }
  }
});

test("a failed check outlives a check without its amounts, or without its hash", () => {
  const random = seeded(67);
  const [short, swapped] = [{ ...playBet(random, "limbo"), payout: "77" }, playBet(random, "dice")];
  assert.deepEqual([check(short), check(swapped, { commit: hashOf(1) })], [false, false]);
  const evidence = checks.all();
  const again = [
    check({ ...short, stake: undefined, payout: undefined }),
    check(swapped),
    check(short, { typed: true }),
  ];
  assert.deepEqual(again, [true, true, true]);
  assert.deepEqual(
    evidence.map(({ id }) => checks.withId(id)),
    evidence,
  );
  assert.deepEqual(verdicts(), ["failed", "failed", "unproven", "unproven"]);
});

test("a mismatch gives way to its corrected bet, and to no other", () => {
  const [bet, next] = playHistory(seeded(68), "limbo", 2).records;
  for (const slip of [
    { nonce: 2 },
    { clientSeed: "typo" },
    { payout: "77" },
    { result: 77 },
    { serverSeed: hashOf(1) },
  ]) {
    setStorage();
    check({ ...bet, ...slip }, { typed: true });
    assert.deepEqual(verdicts(), ["mismatch"]);
    check(bet, { typed: true });
    assert.deepEqual(verdicts(), ["unproven"]);
  }
  check({ ...bet, payout: "77" }, { typed: true });
  check(next, { typed: true });
  assert.deepEqual(verdicts(), ["mismatch", "unproven"]);
});

test("only the oldest checks are trimmed, never a failed one, and an import asks first", () => {
  const [good, bad, latest] = playHistory(seeded(69), "limbo", 3).records;
  check(good);
  check({ ...bad, payout: "77" });
  for (const old of checks.all()) checks.put({ ...old, checkedAt: at(0) });
  const newer = (_, place) => ({ ...checks.all()[0], id: hashOf(place), checkedAt: at(1) });
  const [file, before] = [fileOf({ checks: Array.from({ length: 500 }, newer) }), { ...localStorage }];
  assert.throws(() => importText(file), { count: 1 });
  assert.deepEqual({ ...localStorage }, before);
  importText(file, true);
  assert.deepEqual([checks.all().length, verdicts()[0]], [501, "failed"]);
  check(latest);
  assert.deepEqual([checks.all().length, verdicts()[0]], [501, "failed"]);
  assert.ok(checks.all().some(({ record }) => record.nonce === latest.nonce));
});

test("a listed verdict follows the saved hashes", () => {
  const record = playBet(seeded(70), "dice");
  check(record);
  importText(fileOf({ receipts: [{ scheme: "house", commit: record.serverSeedHash, savedAt: at(0) }] }));
  assert.deepEqual(verdicts(), ["verified"]);
  receipts.remove(receipts.all()[0]);
  assert.deepEqual(verdicts(), ["unproven"]);
});

test("one hash and one nonce count once towards the badge", () => {
  const random = seeded(71);
  const pair = newPair(random);
  save({ scheme: "house", ...pair });
  for (const clientSeed of ["a", "b", "c"]) check(playBet(random, "dice", { ...pair, clientSeed }, 1));
  assert.deepEqual([verdicts(), page.badgeProgress()], [["verified", "verified", "verified"], 1]);
  check(playBet(random, "dice", pair, 2));
  check(playBet(random, "dice"), { commit: hashOf(1) });
  assert.equal(page.badgeProgress(), 2);
});

test("a revealed seed is refused as a hash, when it was seen or opens a saved one", () => {
  const random = seeded(72);
  const [seen, opening] = [newPair(random), newPair(random)];
  reveals.put({ commit: seen.serverSeedHash, serverSeed: seen.serverSeed, revealedAt: at(0) });
  save({ scheme: "house", ...opening });
  for (const { serverSeed } of [seen, opening])
    assert.throws(() => saveReceipt({ scheme: "house", commit: serverSeed.toUpperCase() }), /revealed seed/);
});

test("saving again adds a client seed, but not a later count of bets", () => {
  const record = playBet(seeded(73), "dice");
  const { receipt } = save(record);
  assert.deepEqual(save(record, { clientSeed: "mine", lastNonce: 50 }), {
    receipt: { ...receipt, clientSeed: "mine" },
    isNew: false,
  });
});

test("a backup is read from inside a message", () => {
  const text = page.exportText();
  assert.deepEqual(
    Object.keys(page.readBackup(`My backup:\n\`\`\`json\n${text}\n\`\`\``)),
    Object.keys(page.readBackup(text)),
  );
});

test("a cleared draft is gone, and cannot be read as the word undefined", () => {
  for (const value of ["a seed", undefined]) page.setDraft("audit.seeds.later", value);
  assert.deepEqual(page.draftsUnder("audit.seeds"), []);
});
