import { readFileSync } from "node:fs";
import { newPair, playBet, playHistory } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, Player, test } from "./player.js";

const fixture = (name) => readFileSync(new URL(`../stored/${name}`, import.meta.url), "utf8");

const fill = (page, entries) => page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, entries);

test("two tabs keep each other's hashes and stay in step", async ({ player, context }) => {
  const random = seeded(21);
  const other = await new Player(await context.newPage()).open();
  const records = [playBet(random, "dice"), playBet(random, "dice512")];
  await Promise.all([player.saveFor(records[0]), other.saveFor(records[1])]);
  await Promise.all([player.sees("Pairs in use: 2"), other.sees("Pairs in use: 2")]);
  await other.gets(records[0], "verified");
  await player.sees("Pairs in use: 1");
});

test("a second save leaves the first, deleting asks, and the listed verdict follows", async ({ player, page }) => {
  const record = playBet(seeded(22), "dice");
  await player.saveFor(record);
  const before = await player.stored();
  await player.saveFor(record);
  await player.sees("That first save stands");
  expect(await player.stored()).toEqual(before);
  await player.gets(record, "verified");
  await player.tab("seeds");
  await player.unfold("revealed");
  await page.getByText("Details", { exact: true }).click();
  for (const [answer, verdict] of [
    ["Cancel", "verified"],
    ["Delete", "unproven"],
  ]) {
    await player.tap("Delete");
    await player.tap(answer);
    await expect(page.locator("#checked > li")).toHaveAttribute("data-verdict", verdict);
  }
});

test("drawing stores nothing", async ({ player, page }) => {
  await player.gets(playBet(seeded(27), "dice"), "unproven");
  await page.evaluate(() => localStorage.clear());
  for (const tab of ["seeds", "check"]) await player.tab(tab);
  await page.reload();
  await player.shows("unproven");
  expect(await player.stored()).toEqual({});
});

const BROKEN_STORAGE = {
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`x${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: () => structuredClone(() => {}) });
  },
  forgetful: () => {
    Storage.prototype.setItem = () => {};
  },
};

for (const [name, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`${name} storage says so, keeps the pasted text, and checking still works`, async ({ player, page }) => {
    const record = playBet(seeded(23), "dice");
    await page.addInitScript(breakStorage);
    await page.reload();
    await player.sees("nothing can be saved");
    const seed = { clientSeed: "a", hashedServerSeed: record.serverSeedHash, hashedNextServerSeed: "a".repeat(64) };
    await player.save("house", { seed });
    await player.sees("Not saved: this browser's storage");
    await expect(player.at("hash")).toHaveValue(JSON.stringify({ seed }));
    await player.gets(record, "unproven");
    await player.unfold("which-hash");
    await page.getByLabel("A hash that I kept elsewhere").fill(record.serverSeedHash);
    await player.tap("Check against it");
    await player.shows("verified");
  });
}

test("a backup is asked for, opens in a new profile as a file or as text, and shows a conflict", async ({
  player,
  page,
  browser,
}) => {
  const record = playBet(seeded(24), "mines");
  await player.save("house", `Server seed hash: ${record.serverSeedHash}\nClient seed: ${record.clientSeed}`);
  await player.gets(record, "verified");
  await player.tab("seeds");
  const file = await player.download("Back up now");
  await expect(player.at("back-up")).toHaveCount(0);
  const elsewhere = await new Player(await browser.newPage()).open();
  await elsewhere.tab("seeds");
  await elsewhere.upload("import", file.replace('"checkedAt"', '"checkedAd"'));
  await elsewhere.sees("Nothing was changed");
  expect(await elsewhere.stored()).toEqual({});
  await elsewhere.unfold("as-text");
  await elsewhere.at("backup-text").fill(file);
  await elsewhere.tap("Import the text");
  await elsewhere.page.locator("#checked .entry").click();
  await elsewhere.shows("verified");
  await elsewhere.sees("says an imported file");
  await player.upload("import", file.replace(record.clientSeed, "other"));
  await player.sees("an imported file disagrees");
  await player.tap("other");
  await expect(page.locator("#checked > li")).toHaveAttribute("data-verdict", "failed");
  await player.save("house", newPair(seeded(28)).serverSeedHash);
  await player.sees("not backed up yet: 1");
});

test("an import that would push out bets checked here asks first", async ({ player }) => {
  await player.gets(playBet(seeded(26), "limbo"), "unproven");
  await player.tab("seeds");
  const [own] = await player.entries("check");
  const newer = (_, place) => ({ ...own, id: String(place).padStart(64, "0"), checkedAt: new Date().toISOString() });
  const file = JSON.stringify({ ...JSON.parse(fixture("export-v1.json")), checks: Array.from({ length: 500 }, newer) });
  for (const [answer, hashes, games] of [
    ["Cancel", 0, 1],
    ["Import only the seeds", 4, 1],
    ["Import and drop them", 4, 500],
  ]) {
    await player.upload("import", file);
    await player.tap(answer);
    await expect
      .poll(async () => [(await player.keys("receipt")).length, (await player.keys("check")).length])
      .toEqual([hashes, games]);
  }
});

test("the badge is one line, and takes 25 bets verified against one's own hashes", async ({ player, page }) => {
  const { records } = playHistory(seeded(25), "limbo", 2);
  const ids = Array.from({ length: 23 }, (_, place) => String(place).padStart(64, "0"));
  await fill(page, Object.fromEntries(ids.map((id) => [`faircheck:1:credit:${id}`, JSON.stringify({ id })])));
  await player.saveFor(records[0]);
  for (const [record, line] of [
    [records[0], "24 of 25"],
    [records[0], "24 of 25"],
    [records[1], "Badge earned"],
  ]) {
    await player.gets(record, "verified");
    await player.tab("seeds");
    await expect(player.at("badge")).toContainText(line);
    expect((await player.at("badge").boundingBox()).height).toBeLessThan(28);
  }
});

async function expectVersion1Whole(player) {
  await player.sees("Stored entries that could not be read: 1");
  await player.sees("2 of 25");
  await expect(player.page.locator(".receipt")).toHaveCount(4);
  const unmarked = (key, value) => (["importedAt", "fromFile"].includes(key) ? undefined : value);
  const lists = (text) =>
    ["receipts", "reveals", "checks", "credits"].map((name) => new Set(JSON.parse(text, unmarked)[name]));
  expect(lists(await player.download("Export"))).toEqual(lists(fixture("export-v1.json")));
  for (const [game, verdict] of [
    ["Limbo", "verified"],
    ["RHR", "verified"],
    ["HMAC", "failed"],
    ["Keno", "unproven"],
  ]) {
    await player.tab("seeds");
    await player.page.locator(`#checked > [data-verdict="${verdict}"] > .entry`, { hasText: game }).click();
    await player.shows(verdict);
  }
}

test("what version 1 stored opens whole, is left as it was, and earns no second credit", async ({ player, page }) => {
  const stored = JSON.parse(fixture("local-storage-v1.json"));
  await fill(page, stored);
  await player.tab("seeds");
  await expectVersion1Whole(player);
  expect(await player.stored()).toEqual({ ...stored, "faircheck:1:preference:backedUpAt": expect.any(String) });
  await player.gets(JSON.parse(Object.values(stored)[0]).record, "verified");
  expect([(await player.keys("credit")).length, (await player.keys("check")).length]).toEqual([2, 4]);
});

test("what version 1 exported opens whole", async ({ player }) => {
  await player.tab("seeds");
  await player.upload("import", fixture("export-v1.json"));
  await expectVersion1Whole(player);
});
