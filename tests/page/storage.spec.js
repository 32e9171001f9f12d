import { readFileSync } from "node:fs";
import { playBet, playHistory } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, Player, test } from "./player.js";

const fixture = (name) => readFileSync(new URL(`../stored/${name}`, import.meta.url), "utf8");

test("two tabs keep each other's commits and stay in step", async ({ player, context }) => {
  const random = seeded(21);
  const [other, records] = [
    await new Player(await context.newPage()).open(),
    [playBet(random, "dice"), playBet(random, "dice512")],
  ];
  await Promise.all([player.saveFor(records[0]), other.saveFor(records[1])]);
  await Promise.all([player.sees("Waiting for a reveal: 2"), other.sees("Waiting for a reveal: 2")]);
  await other.gets(records[0], "Verified");
  await player.sees("Waiting for a reveal: 1");
});

test("saving a commit again leaves the first save as it was, and deleting asks first", async ({ player, page }) => {
  const record = playBet(seeded(22), "dice");
  await player.saveFor(record);
  const before = await player.stored();
  await player.saveFor(record);
  await player.sees("That first save stands");
  await page.locator(".receipt summary").first().click();
  await player.tap("Delete");
  await player.tap("Cancel");
  expect(await player.stored()).toEqual(before);
  await player.tap("Delete");
  await page.locator("dialog .primary").click();
  await expect.poll(() => player.keys("receipt")).toEqual([]);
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
  test(`${name} storage gives a plain message, and checking still works`, async ({ player, page }) => {
    const record = playBet(seeded(23), "dice");
    await page.addInitScript(breakStorage);
    await page.reload();
    await player.saveFor(record);
    await player.sees("storage is blocked or full");
    await expect(player.at("commit")).toHaveValue(record.serverSeedHash);
    await player.gets(record, "Unproven");
    await player.at("kept-commit").fill(record.serverSeedHash);
    await player.tap("Check against it");
    await expect(player.verdict).toHaveText("Verified");
  });
}

test("an export opens in a new profile, marked as imported", async ({ player, browser }) => {
  const record = playBet(seeded(24), "mines");
  await player.saveFor(record);
  await player.gets(record, "Verified");
  await player.tab("saved");
  const file = await player.download("Export");
  const elsewhere = await new Player(await browser.newPage()).open();
  await elsewhere.tab("saved");
  await elsewhere.upload("import", file.replace('"checkedAt"', '"checkedAd"'));
  await elsewhere.sees("Nothing was changed");
  expect(await elsewhere.stored()).toEqual({});
  await elsewhere.upload("import", file);
  await elsewhere.page.getByRole("button", { name: /^Mines #/ }).click();
  await expect(elsewhere.verdict).toHaveText("Verified");
  await elsewhere.sees("It came from an imported file, so");
  const local = await player.stored();
  await player.upload("import", file.replace(/"savedAt": "\d{4}/, '"savedAt": "2001'));
  await player.sees("New entries: 0");
  expect(await player.stored()).toEqual(local);
});

test("the badge takes 25 different games verified against one's own receipts", async ({ player, page }) => {
  const random = seeded(25);
  const [{ records }, typed] = [playHistory(random, "limbo", 25), playBet(random, "dice512")];
  await player.gets(typed, "Unproven");
  await player.at("kept-commit").fill(typed.serverSeedHash);
  await player.tap("Check against it");
  await player.saveFor(records[0]);
  await player.gets(`#record=${encodeURIComponent(JSON.stringify(records[24]))}`, "Verified");
  for (const record of [...records.slice(0, 24), records[0]]) await player.gets(record, "Verified");
  await player.tab("saved");
  await player.sees("24 of 25 games");
  await expect(page.locator("header .tag")).toHaveCount(0);
  await player.gets(records[24], "Verified");
  await expect(page.locator("header .tag")).toHaveText("Verified");
});

test("only the oldest checked games are trimmed, past 500", async ({ player, page }) => {
  const { records } = playHistory(seeded(26), "limbo", 2);
  await player.saveFor(records[0]);
  await player.gets(records[0], "Verified");
  const [key] = await player.keys("check");
  await page.evaluate((key) => {
    for (let age = 1; age < 500; age++) {
      const id = String(age).padStart(64, "0");
      const checkedAt = new Date(Date.now() - age * 60000).toISOString();
      localStorage.setItem(
        `faircheck:1:check:${id}`,
        JSON.stringify({ ...JSON.parse(localStorage[key]), id, checkedAt }),
      );
    }
  }, key);
  await player.gets(records[1], "Verified");
  const kept = await player.keys("check");
  expect([kept.length, kept.includes(key), kept.some((key) => key.endsWith("000499"))]).toEqual([500, true, false]);
  expect(await player.keys("receipt")).toHaveLength(1);
});

async function expectVersion1Whole(player) {
  await player.sees("Stored entries that could not be read: 1");
  await player.sees("2 of 25 games");
  await expect(player.page.locator(".receipt")).toHaveCount(4);
  const lists = (text) =>
    ["receipts", "reveals", "checks", "credits"].map(
      (name) => new Set(JSON.parse(text, (key, value) => (key === "importedAt" ? undefined : value))[name]),
    );
  expect(lists(await player.download("Export"))).toEqual(lists(fixture("export-v1.json")));
  for (const [game, verdict] of [
    ["Limbo", "Verified"],
    ["RHR", "Verified"],
    ["HMAC", "Failed"],
    ["Keno", "Unproven"],
  ]) {
    await player.tab("saved");
    await player.page.getByRole("button", { name: new RegExp(`^${game}`) }).click();
    await expect(player.verdict).toHaveText(verdict);
  }
}

test("what version 1 stored opens whole, and is left as it was", async ({ player, page }) => {
  const stored = JSON.parse(fixture("local-storage-v1.json"));
  await page.evaluate((stored) => Object.assign(localStorage, stored) && undefined, stored);
  await player.tab("saved");
  await expectVersion1Whole(player);
  expect(await player.stored()).toEqual(stored);
});

test("what version 1 exported opens whole", async ({ player }) => {
  await player.tab("saved");
  await player.upload("import", fixture("export-v1.json"));
  await expectVersion1Whole(player);
});
