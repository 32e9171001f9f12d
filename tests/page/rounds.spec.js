import { newPair, PAIR_GAMES, playBet } from "../support/operator.js";
import { seeded } from "../support/random.js";
import * as recipes from "../support/recipes.js";
import { expect, expectAccessible, onPhones, test } from "./player.js";

const pair = newPair(seeded(50));
const limbo = (nonce) => recipes.limbo(pair.serverSeed, pair.clientSeed, nonce);
const nonces = (from, to) => Array.from({ length: to - from + 1 }, (_, place) => from + place);

const field = (page, key) => page.locator(`[id^="rounds"][id$=".${key}"]`);
const unfold = (page, key) => field(page, key).locator("summary").click();
const rows = (page) => page.locator(".rounds button");

async function openRounds(player, game = "limbo", nonce = 3) {
  await player.paste(playBet(seeded(51), game, pair, nonce));
  await player.at("rounds").click();
  await expect(player.at(`round-${nonce}`)).toBeVisible();
}

test("rounds are listed in any range and either order, and the place is kept on return", async ({ player, page }) => {
  await openRounds(player, "limbo", 45);
  await expect(player.at("round-45")).toHaveText(`#45${limbo(45).toFixed(2)}×`);
  await player.at("order").click();
  await expect(rows(page).first()).toContainText("#100");
  await field(page, "jumpTo").fill("18446744073709551615");
  await player.at("jump").click();
  await expect(player.at("round-18446744073709551615")).toBeFocused();
  await field(page, "to").fill("1,000");
  await player.at("rounds-next").click();
  await player.at("round-962").scrollIntoViewIfNeeded();
  const scroll = await page.evaluate(() => scrollY);
  await player.at("round-962").click();
  await expect(player.at("bet.nonce")).toHaveValue("962");
  await expect(player.at("bet.serverSeed")).toHaveValue(pair.serverSeed);
  await expect(player.at("bet.limbo.result")).toHaveValue("");
  // A second list, opened from that bet, leaves the first as it was.
  await player.at("rounds").click();
  await expect(field(page, "to")).toHaveValue("962");
  await page.goBack();
  await page.goBack();
  await expect(player.at("round-962")).toBeFocused();
  await expect(rows(page).first()).toContainText("#980");
  expect(await page.evaluate(() => scrollY)).toBe(scroll);
});

test("a filter narrows the list and its CSV", async ({ player, page }) => {
  await openRounds(player);
  await unfold(page, "filter");
  await field(page, "atLeast").fill("9,5");
  const high = nonces(1, 100).filter((nonce) => limbo(nonce) >= 9.5);
  await expect(rows(page)).toHaveText(high.map((nonce) => `#${nonce}${limbo(nonce).toFixed(2)}×`));
  await player.at("order").click();
  const lines = high.reverse().map((nonce) => `"${nonce}","${limbo(nonce).toFixed(2)}"\r\n`);
  expect(await player.download("Download these rounds as CSV")).toBe(`\ufeff"nonce","result"\r\n${lines.join("")}`);
});

test("every game's rounds are listed, boards as small boards with lanes from 1", async ({ player, page }) => {
  for (const game of PAIR_GAMES) {
    await openRounds(player, game);
    await expect(rows(page)).toHaveCount(20);
    const { result } = playBet(seeded(51), game, pair, 3);
    const marks = { mines: ".mine", keno: ".ball", road: ".trap" }[game];
    if (marks) await expect(player.at("round-3").locator(marks)).toHaveCount(result.length);
    if (game !== "road") continue;
    const lanes = (await player.at("round-3").locator(".shown").textContent()).split(", ").map(Number);
    expect(lanes.toSorted()).toEqual(result.map((slot) => slot + 1).toSorted());
    await unfold(page, "filter");
    await field(page, "holding").fill("1");
    await expect(player.at("found")).toBeVisible();
    await expect(page.locator(".rounds .trap:first-child")).toHaveCount(await rows(page).count());
  }
});

test("Stake's games are listed from the settings that they ask for, and a prize as its screen shows it", async ({
  player,
  page,
}) => {
  const settings = {
    mines: { mines: 3 },
    plinko: { rows: 8, risk: "low" },
    dragontower: { difficulty: "easy" },
    pump: { difficulty: "hard" },
    diamonds: {},
    videopoker: {},
    baccarat: {},
    flip: {},
    wheel: { segments: 10, risk: "high" },
  };
  for (const [game, own] of Object.entries(settings)) {
    await player.paste({ scheme: "stake", game, ...pair, nonce: 3, ...own });
    await player.at("rounds").click();
    await expect(rows(page), game).toHaveCount(20);
  }
  await expect(page.locator(".rounds .shown")).toHaveText(Array(20).fill(/^(0|9\.9)×$/));
});

test("the same bet throughout gives wins, profit and the longest losing run", async ({ player, page }) => {
  await openRounds(player);
  await unfold(page, "same");
  await field(page, "target").fill("3");
  await field(page, "stake").fill("0,5");
  await player.tap("Add it up");
  const marks = nonces(1, 100).map((nonce) => (limbo(nonce) >= 3 ? "W" : "L"));
  const wins = marks.filter((mark) => mark === "W").length;
  const longest = Math.max(
    ...marks
      .join("")
      .split("W")
      .map((run) => run.length),
  );
  const profit = String(wins * 1.5 - 50).replace("-", "−");
  const expected = [`${wins} of 100 (expected 33)`, "50", `${wins * 1.5}`, profit, `${longest}`];
  await expect(page.locator("#same-bet dd")).toHaveText(expected);
  await player.sees(new RegExp(`the chance of ${longest} or more losses in a row is [\\d.]+%`));
  await expect(page.locator(".rounds .tag")).toHaveCount(marks.slice(0, 20).filter((mark) => mark === "W").length);
  await player.at("show-run").click();
  await expect(player.at(`round-${marks.join("").indexOf("L".repeat(longest)) + 1}`)).toBeFocused();
});

test("a pasted column is matched, and a line that differs accuses nobody", async ({ player, page }) => {
  await openRounds(player);
  await unfold(page, "match");
  const column = nonces(61, 80).map((nonce) => `${nonce === 70 ? "55.55" : limbo(nonce).toFixed(2)}x`);
  await field(page, "resultsColumn").fill(["Multiplier", ...column.reverse()].join("\n"));
  await player.sees("19 of 20 results match, from #80 to #61.");
  await expect(page.locator(".bad, .verdict")).toHaveCount(0);
  await player.at("differs-70").click();
  await player.shows("mismatch");
  await page.goBack();
  await field(page, "to").fill("50");
  await player.sees("not found in this range");
});

test("a clipped seed is refused, and what is lacking is asked for", async ({ player, page }) => {
  await player.paste(`Server seed: ${pair.serverSeed}`);
  await player.at("rounds").click();
  await player.sees("The rounds appear once");
  await player.at("rounds-casino-house").click();
  await player.at("rounds-game").selectOption("limbo");
  await field(page, "clientSeed").fill(pair.clientSeed);
  await expect(player.at("round-3")).toContainText(limbo(3).toFixed(2));
  await field(page, "serverSeed").fill(pair.serverSeed.slice(0, 40));
  await player.at("language").click();
  await player.sees("сид обрезан");
  await expect(rows(page)).toHaveCount(0);
});

test("a million rounds leave the page free, and the work can be cancelled", async ({ player, page }) => {
  await openRounds(player);
  await field(page, "to").fill("1000000");
  await player.sees("1–20 of 1,000,000");
  await player.at("rounds-csv").click();
  // The page turns while the worker is still writing.
  await player.at("rounds-next").click();
  await expect(player.at("round-21")).toBeVisible();
  await player.at("rounds-csv-cancel").click();
  await player.sees("Cancelled");
  await unfold(page, "same");
  await player.tap("Add it up");
  await player.sees(/\d of 1,000,000 \(expected/);
  await field(page, "to").fill("1000001");
  await player.sees("a million rounds at most");
});

test("a crash game has its curve, and lists the games before it and no later one", async ({ player, page }) => {
  const gameHash = "0e1ab031cd19b6b72d077887ae1d44cbf301f6854c67d1a407fdbed80d048273";
  await player.gets({ scheme: "stake", game: "crash", gameHash, result: 3.96, target: 2 }, "verified");
  await expect(page.locator(".picture")).toHaveText(/3\.96×.*target 2\.00×/);
  await player.at("earlier").click();
  await player.sees("no later game can be listed");
  await expect(rows(page).first()).toContainText("#6021551.40×");
  await player.tap("More");
  await expect(rows(page)).toHaveCount(50);
  await expectAccessible(page, "earlier games");
  await player.at("earlier-602106").click();
  await expect(page.locator(".result .heading")).toContainText("#602106");
  await page.goBack();
  await expect(player.at("earlier-602106")).toBeFocused();
});

onPhones(() => {
  test("the rounds and their tools are accessible", async ({ player, page }) => {
    await openRounds(player, "keno");
    for (const fold of ["same", "match"]) await unfold(page, fold);
    await field(page, "same").locator(".primary").click();
    const column = nonces(1, 4).map((nonce) => playBet(seeded(1), "keno", pair, nonce === 2 ? 9 : nonce).result);
    await field(page, "resultsColumn").fill(column.map((balls) => balls.join(" ")).join("\n"));
    for (const id of ["show-run", "differs-2"]) await player.at(id).waitFor();
    await field(page, "to").fill("5");
    for (const id of ["show-run", "differs-2"]) await player.at(id).waitFor();
    await expectAccessible(page, "rounds");
  });
});
