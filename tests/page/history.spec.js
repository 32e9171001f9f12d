import { asCsv, asJsonLines, newPair, playBet, playHistory } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, expectAccessible, onPhones, test } from "./player.js";

const without = (records, ...keys) =>
  records.map((record) => Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key))));

const choose = (player, files) =>
  player
    .at("files")
    .setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));

const counts = (page) =>
  page.$$eval("[data-count]", (rows) => rows.map((row) => `${row.dataset.count} ${row.lastChild.textContent}`).join());

test("a history shows its problems, totals and luck, and stores no checked game", async ({ player, page }) => {
  const { records } = playHistory(seeded(31), "limbo", 300);
  await player.saveFor(records[0]);
  await player.tab("check");
  await player.upload("files", asCsv(records));
  await player.shows("verified");
  for (const fold of ["audit-luck", "audit-pairs", "audit-notices"]) await player.unfold(fold);
  await expect(page.locator("polyline.actual")).toBeVisible();
  await expect(player.at("pair-0")).toContainText("Nonces 1 to 300");
  await expect(player.at("audit-notices")).toContainText("Rows: 300");

  const cheated = records.map((record) => (record.nonce % 10 ? record : { ...record, payout: "0.00000001" }));
  await player.upload("files", asJsonLines(cheated));
  await player.shows("failed");
  expect(await counts(page)).toBe("failed 30,verified 270");
  await player.at("problems-next").click();
  await player.at("problem-12").click();
  await player.shows("failed");
  await expect(page.locator('[data-fact="payout"]')).toHaveAttribute("data-status", "fail");
  await player.at("back").click();
  await expect(player.at("problem-12")).toBeFocused();
  expect(await player.download("Download the results as CSV")).toContain('"failed","file.txt","300","300"');
  expect([await player.keys("check"), (await player.keys("reveal")).length]).toEqual([[], 1]);
});

test("a mismatch is not red, and fails only on the player's word, for that file alone", async ({ player, page }) => {
  const { records } = playHistory(seeded(34), "limbo", 6);
  const misread = asCsv(records.map((record) => ({ ...record, clientSeed: "another" })));
  await player.upload("files", misread);
  await player.shows("mismatch");
  await expect(page.locator(".bad, .failed")).toHaveCount(0);
  await expect(player.at("audit")).not.toContainText("complain");
  await player.at("problem-0").click();
  await player.shows("mismatch");
  await player.at("back").click();
  await player.at("confirm-values").click();
  await player.shows("failed");
  await player.sees("complain");
  await player.at("problem-0").click();
  await player.shows("failed");
  await player.at("back").click();
  await player.upload("files", misread);
  await player.shows("mismatch");
});

test("a history sends the player to complain only over a bet that would on its own", async ({ player, page }) => {
  const { records } = playHistory(seeded(44), "dice", 40);
  const won = records.filter(({ payout }) => payout > 0);
  const withPayouts = (...payouts) =>
    asJsonLines(records.map((record) => ({ ...record, payout: payouts[won.indexOf(record)] ?? record.payout })));
  await player.upload("files", withPayouts("987654", "876543"));
  await player.shows("failed");
  await player.sees("in your favour");
  await expect(page.getByText("licensor")).toHaveCount(0);
  await player.upload("files", withPayouts("987654", "0.00000001"));
  await player.sees("licensor");

  await player.upload("files", asJsonLines(records.map((record) => ({ ...record, nonce: record.nonce + 1 }))));
  await player.at("confirm-values").click();
  await player.shows("failed");
  await player.sees("A slip may still explain this");
  await expect(page.locator(".verdict")).toContainText("Before you complain");
  await expect(page.getByText("licensor")).toHaveCount(0);
});

test("several files are one audit, and a reused nonce opens with both bets", async ({ player, page }) => {
  const { records } = playHistory(seeded(35), "limbo", 40);
  const again = playBet(seeded(36), "limbo", without([records[0]], "target", "result", "stake", "payout")[0], 7);
  const inCurrency = (currency) => (record) => ({ ...record, currency });
  await choose(player, {
    "monday.csv": asCsv(records.slice(0, 20).map(inCurrency("BTC"))),
    "tuesday.json": "[]",
    "friday.jsonl": asJsonLines(
      [...records.slice(20, 39), ...without([records[39]], "payout"), again].map(inCurrency("LTC")),
    ),
  });
  await player.shows("failed");
  expect(await counts(page)).toBe("failed 1,unproven 40");
  await player.sees("No bets were found in: tuesday.json");
  await expect(page.locator("#totals > li")).toHaveText([
    /^BTC((?!unknown).)*$/,
    /^LTC.*Paid[\d.…]+not counting bets where it is unknown \(1\)Due/,
  ]);
  await expect(player.at("problem-0")).toContainText("friday.jsonl");
  await player.at("problem-0").click();
  await player.shows("failed");
  await expect(page.locator('th[scope="col"]')).toHaveText(["monday.csv, line 8", "friday.jsonl, line 21"]);
  await expect(page.locator("tr.unlike", { hasText: "Target" }).locator("td")).toHaveText(
    [records[6], again].map(({ target }) => new RegExp(`^${Number(target)}`)),
  );
});

test("two bets on one nonce are compared in the player's words", async ({ player, page }) => {
  const random = seeded(46);
  const pair = newPair(random);
  const bets = random.many(6, () => playBet(random, "dice", pair, 1));
  const [over, under] = ["over", "under"].map((side) => bets.find(({ direction }) => direction === side));
  await player.upload("files", asJsonLines([over, under]));
  await player.at("problem-0").click();
  await player.at("language").click();
  await expect(page.locator(".compared")).toContainText(`${Number(over.target)}–100`);
  await expect(page.locator(".compared")).not.toContainText(/over|under|\[/);
});

test("each gap opens as its rounds, with the settings of the bet before it", async ({ player, page }) => {
  const random = seeded(37);
  const pair = newPair(random);
  const bets = [1, 4, 7].map((nonce) => playBet(random, "mines", pair, nonce));
  expect(bets[0].mines).not.toBe(bets[1].mines);
  await player.upload("files", asJsonLines(bets));
  for (const gap of [0, 1]) {
    await player.at(`gap-${gap}`).click();
    await player.sees(new RegExp(`settings of the bet before the gap: .*: ${bets[gap].mines}\\.`));
    await expect(page.locator(".rounds > li")).toHaveCount(2);
    await expect(player.at(`round-${bets[gap].nonce + 1}`).locator(".mine")).toHaveCount(bets[gap].mines);
    await player.at("back").click();
  }
});

test("what a file lacks is asked for, pair by pair, and never carries over", async ({ player, page }) => {
  const { records } = playHistory(seeded(38), "limbo", 20, 10);
  const bare = asCsv(without(records, "scheme", "serverSeed"));
  await player.upload("files", bare);
  await player.sees("Whose bets are these?");
  await player.at("audit-casino-house").click();
  await player.sees("Seeds still needed: 2");
  const [first, second] = [records[0], records[10]].map((record) => player.at(`audit.seeds.${record.serverSeedHash}`));
  await first.fill(records[0].serverSeed);
  await second.fill("ab".repeat(32));
  await second.press("Enter");
  await player.sees("Seeds still needed: 1");
  await player.sees("fits no row here");
  await player.at("language").click();
  await player.sees("Не хватает сидов: 1");
  await expect(second).toHaveValue("ab".repeat(32));
  await second.fill(records[10].serverSeed);
  await second.press("Enter");
  await player.shows("unproven");
  await expect(page.locator("#missing-seeds, #audit .warn")).toHaveCount(0);
  await player.upload("files", bare);
  await player.sees("В каком казино эти ставки?");
});

test("a history asks first for its seed, and takes it from the big box", async ({ player, page }) => {
  const { records } = playHistory(seeded(43), "limbo", 20);
  await player.upload("files", asCsv(without(records, "serverSeed")));
  await expect(page.getByText("Seeds still needed: 1")).toBeInViewport();
  await expect(page.locator("#audit > .card").first()).toContainText("Seeds still needed");
  await expect(player.at("totals")).toContainText("Duenot known");
  await player.sees("keeps no copy of your history");
  await player.paste(records[0].serverSeed);
  await expect(player.verdict).toHaveText("Matches, but unproven");
  await expect(player.verdict).toBeInViewport();
  expect(await counts(page)).toBe("unproven 20");
});

test("a bare table gets its game and seeds from the player, and a kept hash only on their word", async ({ player }) => {
  const { records } = playHistory(seeded(42), "limbo", 8);
  await player.upload("files", asCsv(records.map(({ nonce, result }) => ({ nonce, result }))));
  await player.at("audit-casino-house").click();
  await player.at("audit-game").selectOption("limbo");
  await player.at("audit.clientSeed").fill(records[0].clientSeed);
  await player.at("audit.seeds").fill(records[0].serverSeed);
  await player.tap("Check again");
  await player.shows("unproven");
  await player.at("audit.commit").fill(records[0].serverSeedHash);
  await player.tap("Check again");
  await player.tap("Cancel");
  await player.tap("Check");
  await player.shows("unproven");
  await player.tap("Check again");
  await player.tap("Yes, I am sure");
  await player.shows("verified");
  await player.sees("rests on your word");
});

test("an audit can be cancelled with Cancel in view, and a file with no game says so", async ({ player, page }) => {
  await player.upload("files", "hello there");
  await player.sees("no bet was found");
  // The same megabyte, over and over, is far more than can be checked before the tap.
  const { records } = playHistory(seeded(32), "limbo", 3000);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(2000).fill(new Blob([text])), "long.jsonl"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, asJsonLines(records));
  await player.sees(/Rows read: [1-9]/);
  await expect(player.at("audit-cancel")).toBeInViewport();
  await player.tap("Cancel");
  await player.sees("Cancelled");
  await player.upload("files", asJsonLines(records.slice(0, 5)));
  await player.shows("unproven");
});

test("the second pass shows its progress, and one worker serves one audit after another", async ({ player, page }) => {
  let workers = 0;
  page.on("worker", () => workers++);
  await page.evaluate(() => {
    window.captions = [];
    const note = () => captions.push(document.getElementById("audit-progress")?.textContent);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  for (const rows of [7, 9]) {
    await player.upload("files", asCsv(playHistory(seeded(39), "dice", rows).records));
    await expect(page.locator('[data-count="unproven"] strong')).toHaveText(`${rows}`);
  }
  expect([await page.evaluate(() => captions), workers]).toEqual([expect.arrayContaining(["Checking: 0%"]), 1]);
});

test("crash games ask for a later hash, and the walk from it can be cancelled", async ({ player }) => {
  const salt = "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4";
  const crash = { scheme: "stake", game: "crash", salt, result: 3.96 };
  await player.upload("files", asJsonLines([602156, 9000000].map((gameNo) => ({ ...crash, gameNo }))));
  await player.shows("unproven");
  await player.at("audit.seeds.later").fill("ab".repeat(32));
  await player.at("audit.seeds.later").press("Enter");
  await player.sees(/Checking: [1-9]/);
  await player.tap("Cancel");
  await player.sees("Cancelled");
});

test("the CSV says when it is cut short, and keeps long seeds as text", async ({ player }) => {
  const random = seeded(40);
  const pair = { ...newPair(random), clientSeed: "12345678901234567890" };
  const bets = [1, 100].map((nonce) => playBet(random, "limbo", pair, nonce));
  await player.upload("files", asJsonLines(bets) + '{"nonce": "x"}\n'.repeat(1001));
  await player.sees("Only the first 1,000 are listed.");
  const csv = await player.download("Download the results as CSV");
  expect(csv).toMatch(/"cut short: problems".*Only 1000 of 1001.*\r\n"cut short: missed".*Only 10 of 98/);
  expect(csv).toContain(`"'12345678901234567890"`);
  expect(csv).not.toContain('"12345678901234567890"');
});

onPhones(() => {
  test("an audit and its problems are accessible", async ({ player, page }) => {
    const { records } = playHistory(seeded(41), "limbo", 60, 20);
    const rows = [
      ...records.slice(0, 20).toSpliced(4, 2, { ...records[4], payout: "9" }),
      { ...records[1], target: "77", payout: "0" },
      ...records.slice(20, 22).map((record) => ({ ...record, clientSeed: "another" })),
      ...without(records.slice(40), "serverSeed"),
    ];
    await choose(player, { "a.jsonl": asJsonLines(rows), "b.jsonl": '{"nonce": "x"}' });
    await player.shows("failed");
    await expectAccessible(page, "audit");
    await player.at("problem-1").click();
    await expect(page.locator(".compared")).toBeVisible();
    await expectAccessible(page, "both bets");
  });
});
