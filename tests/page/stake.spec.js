import { readPaste } from "faircheck";
import { newPair, playBet } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { ARCHIVED_GAMES, asArchived, IDENTIFYING, STAKE_GAMES } from "../support/stake.js";
import { expect, expectAccessible, test } from "./player.js";

const COMMON_KEYS = ["serverSeed", "clientSeed", "nonce", "stake", "payout"];

async function openForm(player, { scheme, game }) {
  await player.tab("check");
  if (!(await player.at(`casino-${scheme}`).count())) await player.at("casino-more").click();
  await player.at(`casino-${scheme}`).click();
  if (await player.at("game").count()) await player.at("game").selectOption(game);
  await player.unfold("bet-rest");
}

/** The buttons that a value is tapped in with, by the ends of their ids. */
function tapsFor(value) {
  if (Array.isArray(value[0])) return value.flatMap((tiles, row) => tiles.map((tile) => `${row}-${tile}`));
  const items = /^[HT]+$/.test(value) ? [...value] : [value].flat();
  return items.flatMap((item) => (/^[A2-9TJQK][SHDC]$/.test(item) ? [item[0], `suit-${item[1]}`] : [item]));
}

async function fill(player, { scheme: _, game, serverSeedHash: __, bets: ___, ...record }) {
  for (const [key, value] of Object.entries(record)) {
    const id = COMMON_KEYS.includes(key) ? `bet.${key}` : `bet.${game}.${key}`;
    if (await player.page.locator(`input[id="${id}"]`).count()) await player.at(id).fill(String(value));
    else for (const tap of tapsFor(value)) await player.at(`${id}-${tap}`).click();
  }
}

test("each of Stake's games can be typed and tapped in, and has a picture", async ({ player, page }) => {
  const random = seeded(41);
  const pair = newPair(random);
  await player.save("stake", pair.serverSeedHash);
  for (const game of STAKE_GAMES) {
    const record = playBet(random, `stake/${game}`, pair);
    await openForm(player, record);
    await fill(player, record);
    await player.shows("verified");
    const payout = record.payout && !record.bets ? "pass" : "skipped";
    await expect(page.locator('[data-fact="payout"]'), game).toHaveAttribute("data-status", payout);
    await expect(page.locator(".result .picture")).toBeVisible();
    if (["wheel", "dragontower", "diamonds", "pump"].includes(game)) await expectAccessible(page, game);
    await player.tap("Clear");
  }
});

test("a Wheel player needs only the multiplier, and a paste of it survives an edit", async ({ player }) => {
  const { result, serverSeedHash, ...record } = playBet(seeded(42), "stake/wheel");
  const prize = Math.round((10 * record.payout) / record.stake) / 10;
  await player.save("stake", serverSeedHash);
  await player.gets({ ...record, result: `${prize}x` }, "verified");
  await player.unfold("bet-rest");
  await player.at("bet.payout").fill("");
  await player.shows("verified");
  await player.at("bet.wheel.landedOn").fill(prize === 0 ? "1.2" : "0");
  await player.shows("mismatch");
});

test("another casino is told which recipe fits, and choosing that casino compares the result", async ({ player }) => {
  const { serverSeedHash, ...record } = playBet(seeded(43), "bitvest/dice");
  await openForm(player, { scheme: "other" });
  await fill(player, { ...record, game: "other" });
  await player.shows("unproven");
  await player.sees("by the recipe of: Bitvest");
  await openForm(player, record);
  await player.sees(`The seeds give ${record.result.toFixed(4)}, as shown.`);
});

/** Three days on one pair, in two currencies, with one bet left out and one paid short. */
function days(random, pair) {
  const bets = random.many(90, (row) => playBet(random, `stake/${ARCHIVED_GAMES[row % 3]}`, pair, row + 1));
  const cheated = bets.findLast((bet) => bet.payout > 0);
  cheated.payout *= 0.9;
  const rows = bets.map((bet) => asArchived(bet, bet.nonce > 60 ? "btc" : "usdc")).toSpliced(40, 1);
  const torn = { ...rows[0], data: { ...rows[0].data, nonce: "x" } };
  const sports = { ...rows[0], data: { ...rows[0].data, type: "sportsbook" } };
  return [rows.slice(0, 30), rows.slice(30, 60), [...rows.slice(60), torn, sports]].map((day) => JSON.stringify(day));
}

/** Runs in the page: keeps whatever is copied. */
function keepCopies() {
  window.copies = [];
  navigator.clipboard.writeText = async (text) => window.copies.push(text);
}

/** Runs in the page: all that it has stored or copied. */
async function kept() {
  const stored = [{ ...localStorage }, { ...sessionStorage }, document.cookie, await indexedDB.databases()];
  return JSON.stringify([stored, location.href, history.state, window.copies]);
}

/** Runs in the page: all that it shows or holds in an input, with every fold open. */
function onScreen() {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const inputs = [...document.querySelectorAll("input, textarea:not(#box)")].map((input) => input.value);
  return JSON.stringify([document.querySelector("fair-check").outerHTML, inputs]);
}

/** Saves the hash on the day before the archive begins, and comes back after it ends. */
async function prepare(player, { serverSeedHash }) {
  await player.page.evaluate(keepCopies);
  await player.page.clock.setFixedTime("2026-12-01T10:00:00Z");
  await player.save("stake", serverSeedHash);
  await player.page.clock.setFixedTime("2026-12-05T10:00:00Z");
}

const secretsIn = (text) => Object.values(IDENTIFYING).filter((secret) => text.includes(secret));

/** Copies the open result as a report and as a link, and gives the record that the link holds. */
async function share({ at, page }) {
  for (const what of ["report", "link"]) await at(`copy-${what}`).click();
  await expect.poll(() => page.evaluate(() => window.copies.length)).toBe(2);
  return readPaste(await page.evaluate(() => window.copies[1])).record;
}

test("an archive goes from drop to verdict, and what identifies the player is nowhere", async ({ player, page }) => {
  const random = seeded(44);
  const pair = newPair(random);
  const files = days(random, pair);
  const look = async () => expect(secretsIn((await page.evaluate(onScreen)) + (await page.evaluate(kept)))).toEqual([]);
  expect(secretsIn(files[0])).toEqual(Object.values(IDENTIFYING));
  await prepare(player, pair);
  await player.tab("check");
  await page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [day, text] of texts.entries()) dataTransfer.items.add(new File([text], `2026-12-0${day + 2}.json`));
    document.getElementById("box").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
  await expect(player.verdict).toHaveText("Unproven: not compared");
  await look();

  await player.at(`audit.seeds.${pair.serverSeedHash}`).fill(pair.serverSeed);
  await player.at(`audit.seeds.${pair.serverSeedHash}`).press("Enter");
  await expect(player.verdict).toHaveText("Failed");
  for (const text of ["do not post those files", "#41", "USDC", "BTC"]) await player.sees(text);
  await look();
  const results = await player.download(/CSV/);
  expect(results).toMatch(/"rows verified"[",]+88"/);
  expect(secretsIn(results)).toEqual([]);

  await player.at("problem-0").click();
  await player.shows("failed");
  const linked = await share(player);
  expect([linked.includes(pair.serverSeed), secretsIn(linked)]).toEqual([true, []]);
  await look();
});

test("one pasted element of an archive is stored and shared without what identifies the player", async ({
  player,
  page,
}) => {
  const record = playBet(seeded(45), "stake/mines");
  await prepare(player, record);
  await player.paste(record.serverSeed);
  await player.gets(asArchived(record), "verified");
  const linked = await share(player);
  expect([linked.includes(record.serverSeed), secretsIn(linked + (await page.evaluate(kept)))]).toEqual([true, []]);
});
