// Games on a hash chain, which need nothing saved.
import { expect, expectAccessible, test } from "./player.js";

/** Stake's game 602,156, which crashed at 3.96. */
const GAME = "0e1ab031cd19b6b72d077887ae1d44cbf301f6854c67d1a407fdbed80d048273";
const UNKNOWN = "ab".repeat(32);

test("a first-time visitor verifies a crash game from its hash", async ({ player, page }) => {
  await player.paste(GAME);
  await player.at("casino-stake").click();
  await player.at("game").selectOption("crash");
  await expect(page.locator(".heading")).toContainText("#602156");
  await expect(page.locator(".picture")).toBeVisible();
  await expect(player.at("bet.gameHash")).toHaveValue(GAME);
  await expect(player.at("bet.serverSeed")).toHaveCount(0);
  await player.unfold("bet-rest");
  await player.at("bet.crash.result").fill("3.96");
  await player.tap("Check");
  await player.shows("verified");
  await expectAccessible(page, "crash");
  await player.tab("seeds");
  await expect(page.locator("#checked > li")).toHaveAttribute("data-verdict", "verified");
  await expect(player.at("save-bustabit")).toHaveCount(0);
  expect([await player.keys("receipt"), await player.keys("reveal")]).toEqual([[], []]);
});

test("a hash on no chain has neither a number nor a chart", async ({ player, page }) => {
  await player.paste({ scheme: "stake", game: "crash", gameHash: UNKNOWN });
  await expect(page.locator(".heading")).toHaveText(/Crash$/, { timeout: 100000 });
  await expect(page.locator(".picture")).toHaveCount(0);
});

test("a long walk shows progress and can be cancelled, and one that misses is unproven", async ({ player, page }) => {
  await player.at("casino-bustabit").click();
  await player.paste(UNKNOWN);
  await expect(page.locator("#walk-progress progress[value]")).toBeInViewport();
  await player.at("walk-cancel").click();
  await player.sees("Cancelled");
  await player.paste({ scheme: "stake", game: "crash", gameHash: UNKNOWN, result: 2 });
  await player.at("walk-cancel").waitFor();
  await player.at("bet.gameNo").fill("600000");
  await player.tap("Check");
  await player.shows("unproven");
  await player.tap("Copy report");
  await expect(page.getByLabel("Report", { exact: true })).toHaveValue(new RegExp(UNKNOWN));
});
