import { asCsv, asJsonLines, playHistory } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, test } from "./player.js";

test("a history shows its problems, gaps and luck, and stores no checked game", async ({ player, page }) => {
  const { records } = playHistory(seeded(31), "limbo", 300);
  await player.saveFor(records[0]);
  await player.tab("history");
  await player.upload("history-file", asCsv(records));
  await expect(player.verdict).toHaveText("Verified");
  await expect(page.locator("polyline.actual")).toBeVisible();
  const cheated = records
    .map((record) => (record.nonce % 10 ? record : { ...record, payout: "0.00000001" }))
    .toSpliced(4, 1);
  await player.upload("history-file", asJsonLines(cheated));
  await player.sees("Problems: 30");
  await player.sees("Limbo, nonce 5");
  await player.tap("Next");
  await page.getByText("Full report").first().click();
  await expect(page.locator('.nested [data-check="payout"]')).toHaveAttribute("data-status", "fail");
  expect(await player.download("Download the results as CSV")).toContain('"failed","299","300"');
  expect([await player.keys("check"), (await player.keys("reveal")).length]).toEqual([[], 1]);
});

test("an audit can be cancelled, and a file with no game says so", async ({ player, page }) => {
  await player.tab("history");
  await player.upload("history-file", "hello");
  await player.sees("no game was found");
  // The same megabyte, over and over, is far more than can be checked before the tap.
  await page.evaluate(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(Array(2000).fill(new Blob([text])), "long.jsonl"));
      document.querySelector(".drop").dispatchEvent(new DragEvent("drop", { dataTransfer: transfer }));
    },
    asJsonLines(playHistory(seeded(32), "limbo", 3000).records),
  );
  await player.sees(/Rows checked: [1-9]/);
  await player.tap("Cancel");
  await player.sees("Cancelled");
});

test("a listed round opens the form with its seeds, and without its result", async ({ player, page }) => {
  const { records } = playHistory(seeded(33), "dice512", 3);
  await player.tab("history");
  await player.at("rounds.game").selectOption("dice512");
  for (const key of ["serverSeed", "clientSeed"]) await player.at(`rounds.${key}`).fill(records[0][key]);
  await player.tap("List the rounds");
  await page.getByRole("button", { name: `#3 ${records[2].result.toFixed(2)}` }).click();
  await expect(player.at("bet.nonce")).toHaveValue("3");
  await expect(player.at("bet.serverSeed")).toHaveValue(records[0].serverSeed);
  await expect(player.at("bet.dice512.result")).toHaveValue("");
});
