// Every screen on an iPhone, on an Android and on a desktop.
import { devices } from "@playwright/test";
import { ALL_GAMES, newPair, play, playBet } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { asLines, expect, expectAccessible, test } from "./player.js";

const like = (name, viewport) => {
  const { defaultBrowserType: _, ...device } = devices[name];
  return { ...device, deviceScaleFactor: 1, viewport };
};

const SETTINGS = {
  "an iPhone, 390 px, light, English": { ...like("iPhone 13", { width: 390, height: 700 }), colorScheme: "light" },
  "an Android, 320 px, dark, Russian": {
    ...like("Pixel 7", { width: 320, height: 640 }),
    colorScheme: "dark",
    locale: "ru-RU",
  },
};

async function visitEveryScreen({ player, page }) {
  const random = seeded(42);
  const [record, next] = [playBet(random, "limbo"), newPair(random)];
  await player.unfold("about");
  await expectAccessible(page, "the first screen");
  await player.paste(record.serverSeedHash);
  await expectAccessible(page, "a hash alone");
  await player.save("house", `Server seed hash: ${record.serverSeedHash}\nClient seed: ${record.clientSeed}`);
  await player.gets(asLines({ ...playBet(random, "dice"), payout: "9" }), "mismatch");
  await player.at("copy-report").click();
  await expectAccessible(page, "a mismatch");
  await player.tab("seeds");
  await expectAccessible(page, "My seeds");
  await page.locator(".receipt .primary").click();
  await player.at("rotate-box").fill(next.serverSeedHash);
  await expectAccessible(page, "Rotate");
  await player.at("rotate-keep").click();
  await player.at("rotate-box").fill(record.serverSeed);
  await player.at("rounds-view").waitFor();
  await player.paste(record.serverSeed);
  await expectAccessible(page, "a seed alone");
}

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(`${name}: axe finds nothing, no word breaks, and targets are 44 px`, () => {
    test.use(settings);

    test("on any screen", ({ player, page }) => visitEveryScreen({ player, page }));

    test("in any game's form and card", async ({ player, page }) => {
      const random = seeded(41);
      for (const [index, game] of ALL_GAMES.entries()) {
        const record = play(random, game);
        if (index % 2) await player.saveFor(record);
        await player.paste(index % 3 === 1 ? { ...record, nonce: record.nonce + 9 } : record);
        await player.verdict.waitFor();
        await expectAccessible(page, game);
      }
    });
  });
}

test("a desktop: axe finds nothing on any screen", async ({ player, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await visitEveryScreen({ player, page });
});

for (const locale of ["en-GB", "ru-RU"]) {
  test.describe(locale, () => {
    test.use({ ...like("iPhone 13", { width: 390, height: 700 }), locale });

    test("every game's card is wholly on a phone's screen as soon as it is pasted", async ({ player, page }) => {
      const random = seeded(43);
      for (const game of ALL_GAMES) {
        const record = play(random, game);
        await player.saveFor(record);
        for (const shown of [record, play(random, game)]) {
          await player.paste(shown);
          const { y, height } = await page.locator(".result").boundingBox();
          expect.soft([y >= 0, Math.max(700, y + height)], game).toEqual([true, 700]);
        }
      }
    });
  });
}

test("a hash is saved and its bet checked by keyboard alone", async ({ player, page }) => {
  const record = playBet(seeded(44), "dice");
  const reach = async (selector, key = "Tab") => {
    for (let presses = 0; presses < 40 && !(await page.locator(`${selector}:focus`).count()); presses++)
      await page.keyboard.press(key);
  };
  for (const [selector, text, key] of [
    ["#tab-seeds"],
    ["#save-house"],
    ["#hash", record.serverSeedHash],
    ["#tab-check", "", "Shift+Tab"],
    ["#box", JSON.stringify(record)],
  ]) {
    await reach(selector, key);
    await (text ? page.keyboard.insertText(text) : page.keyboard.press("Enter"));
  }
  await expect(player.verdict).toHaveText("Verified");
  await expect(page.locator(".result")).toBeFocused();
});
