// Reports, links and other people's bets.
import { fileURLToPath } from "node:url";
import { playBet, playTable } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, PAGE, Player, test } from "./player.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const everythingStored = (page) => page.evaluate(() => [localStorage.length, sessionStorage.length]);

async function fragmentOf(player) {
  await player.sees("The link is copied");
  const link = await clipboard(player.page);
  expect(link).toMatch(/^To see this bet, paste this whole message into Faircheck: #record=\S+$/);
  return link.slice(link.indexOf("#"));
}

test("Copy report gives plain text, and leaves it to select where the clipboard is closed", async ({
  player,
  page,
}) => {
  const record = playBet(seeded(81), "limbo");
  await player.gets({ ...record, payout: "0.00000001" }, "failed");
  await player.tap("Copy report");
  await player.sees("The report is copied");
  const report = await clipboard(page);
  for (const part of [record.serverSeed, record.clientSeed, "0.00000001", "openssl"]) expect(report).toContain(part);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", {}) && undefined);
  await player.tap("Copy report");
  await player.sees("Select the text below");
  await expect(page.getByLabel("Report", { exact: true })).toHaveValue(report);
});

test("a link never verifies, survives a reload, and stores nothing", async ({ player, browser }) => {
  const table = playTable(seeded(82));
  table.seats[0].name = "Nickname";
  await player.saveFor(table);
  await player.gets(table, "verified");
  await player.tap("Copy link");
  await player.tap("Copy");
  const fragment = await fragmentOf(player);
  expect([fragment.includes(`&commit=${table.commit}`), /Nickname|savedAt/.test(fragment)]).toEqual([true, false]);
  const stranger = await new Player(await browser.newPage()).open(PAGE + fragment);
  await stranger.page.reload();
  await stranger.shows("unproven");
  await expect(stranger.verdict).toBeInViewport();
  await expect(stranger.at("strangers")).toBeChecked();
  await stranger.tap("Check");
  expect(await everythingStored(stranger.page)).toEqual([0, 0]);
});

for (const [home, start] of [
  ["https://faircheck.example/app/", "https://faircheck.example/app/#record="],
  [
    "http://localhost/home/someone/faircheck.html",
    "To see this bet, paste this whole message into Faircheck: #record=",
  ],
]) {
  test(`a link made at ${home} leads there only if others can follow it`, async ({ page }) => {
    await page.route("**/*", (route) => route.fulfill({ path: fileURLToPath(PAGE) }));
    const player = await new Player(page, home).open();
    await player.gets(playBet(seeded(90), "dice"), "unproven");
    await player.tap("Copy link");
    expect((await page.getByLabel("Link", { exact: true }).inputValue()).slice(0, start.length)).toBe(start);
  });
}

test("a paste from the real clipboard leaves the verdict on screen", async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify(playBet(seeded(89), "limbo")));
  for (const _ of ["the bet", "its link"]) {
    await player.tap("Clear");
    await page.keyboard.press("ControlOrMeta+V");
    await player.shows("unproven");
    await expect(player.verdict).toBeInViewport({ ratio: 1 });
    await player.tap("Copy link");
    await player.sees("Failed as Mismatch");
  }
});

test("a swapped seed's link is a mismatch", async ({ player, page, browser }) => {
  const random = seeded(83);
  const [promised, swapped] = [playBet(random, "dice"), playBet(random, "dice")];
  await player.gets(swapped, "unproven");
  await player.unfold("which-hash");
  await page.getByLabel("A hash that I kept elsewhere").fill(promised.serverSeedHash);
  await player.tap("Check against it");
  await player.tap("Yes, I am sure");
  await player.shows("failed");
  await player.tap("Copy link");
  const stranger = await new Player(await browser.newPage()).open(PAGE + (await fragmentOf(player)));
  await stranger.shows("mismatch");
  await expect(stranger.at("confirm-values")).toHaveCount(0);
});

test("a link of version 1 opens, and consults my hashes only once I say that it is mine", async ({ player, page }) => {
  const random = seeded(84);
  const record = playBet(random, "mines");
  await player.saveFor(record);
  const before = await player.stored();
  await page.goto(`${PAGE}#record=${encodeURIComponent(JSON.stringify(record))}`);
  await player.shows("unproven");
  expect(await player.stored()).toEqual(before);
  await player.at("strangers").uncheck();
  await player.shows("verified");
  await player.gets(playBet(random, "dice"), "unproven");
  expect(page.url()).toBe(PAGE);
});

test("a link cut short says so, and a pasted link turns the switch on only for itself", async ({ player, page }) => {
  const record = playBet(seeded(85), "dice");
  const link = `${PAGE}#record=${encodeURIComponent(JSON.stringify(record))}`;
  await page.goto(link.slice(0, -40));
  await expect(page.locator(".note.warn")).toBeVisible();
  await player.gets(`Look at this: ${link} !`, "unproven");
  await expect(player.at("strangers")).toBeChecked();
  await player.gets(record, "unproven");
  await expect(player.at("strangers")).not.toBeChecked();
});

test("someone else's bet is neither stored nor held against my hashes", async ({ player }) => {
  const record = playBet(seeded(86), "dice");
  await player.saveFor(record);
  await player.tab("check");
  await player.at("strangers").check();
  const before = await player.stored();
  await player.gets(record, "unproven");
  await player.tap("Check");
  expect(await player.stored()).toEqual(before);
  expect(await player.page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(record.serverSeed);
});
