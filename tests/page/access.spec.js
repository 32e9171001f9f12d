import AxeBuilder from "@axe-core/playwright";
import { ALL_GAMES, asCsv, play, playBet, playHistory } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, test } from "./player.js";

async function expectAccessible(page, where) {
  await page.evaluate(() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
  const found = violations.map(({ id, nodes }) => `${where}: ${id}: ${nodes[0].html}`);
  expect([...found, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([360]);
}

for (const [colorScheme, locale] of [
  ["light", "en-GB"],
  ["dark", "ru-RU"],
]) {
  test.describe(`${colorScheme}, ${locale}, 360 px: axe finds nothing, and nothing scrolls sideways`, () => {
    test.use({ colorScheme, locale });

    test("in any report", async ({ player, page }) => {
      const random = seeded(41);
      for (const [index, game] of ALL_GAMES.entries()) {
        const record = play(random, game);
        if (index % 2) await player.saveFor(record);
        await player.paste(index % 3 === 1 ? { ...record, nonce: record.nonce + 1 } : record);
        await expectAccessible(page, game);
      }
    });

    test("in any form", async ({ player, page }) => {
      await player.tab("after");
      await player.at("mode-form").click();
      for (const game of ALL_GAMES) {
        await player.at("bet.game").selectOption(game);
        if (game === "mines") await player.at("bet.mines.tiles-64").click();
        await expectAccessible(page, game);
      }
    });

    test("in the other tabs", async ({ player, page }) => {
      const { records } = playHistory(seeded(42), "limbo", 60);
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      await player.saveFor(records[0]);
      await expectAccessible(page, "before");
      await player.paste(records[0]);
      await player.tab("saved");
      await expectAccessible(page, "saved");
      await player.tab("history");
      await player.upload("history-file", `${asCsv(records.toSpliced(3, 2, { ...records[3], payout: "9" }))}1,2`);
      await player.verdict.waitFor();
      await expectAccessible(page, "history");
    });
  });
}

test("the language switches, engine messages included, and is remembered", async ({ player, page }) => {
  await player.gets(playBet(seeded(43), "dice"), "Unproven");
  await player.tap("Русский");
  await player.sees("Записанный результат следует из сидов");
  await page.reload();
  await player.sees("Проверьте игру");
});

test("a game is saved and checked by keyboard alone", async ({ player, page }) => {
  const record = playBet(seeded(44), "dice");
  const reach = async (selector, key = "Tab") => {
    for (let presses = 0; presses < 40 && !(await page.locator(`${selector}:focus`).count()); presses++)
      await page.keyboard.press(key);
  };
  for (const [selector, text, key] of [
    ["#scheme-house"],
    ["#commit", record.serverSeedHash],
    ["#tab-after", "", "Shift+Tab"],
    ["#record", JSON.stringify(record)],
    [".primary"],
  ]) {
    await reach(selector, key);
    await (text ? page.keyboard.insertText(text) : page.keyboard.press("Enter"));
  }
  await expect(player.verdict).toHaveText("Verified");
  await expect(page.locator(".verdict")).toBeFocused();
});
