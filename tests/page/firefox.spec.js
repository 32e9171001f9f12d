// One walk in the system's Firefox, which Playwright drives over WebDriver BiDi.
import { firefox } from "@playwright/test";
import { browsers } from "../../scripts/setup.js";
import { asCsv, playHistory } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, Player, test } from "./player.js";

test("Firefox: a commit survives a reload, and verifies a game and a history", async () => {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: browsers().FIREFOX });
  try {
    const { records } = playHistory(seeded(51), "mines", 40);
    const player = await new Player(
      await browser.newPage({
        viewport: null,
        locale: undefined,
        colorScheme: null,
        reducedMotion: null,
        forcedColors: null,
        contrast: null,
      }),
    ).open();
    await player.saveFor(records[0]);
    await player.open();
    await player.gets(records[0], "Verified");
    await player.gets({ ...records[1], payout: "9" }, "Failed");
    await player.paste(asCsv(records));
    await player.sees("Every bet follows from a seed");
    expect(player.faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
