// The Check tab and the result card.
import { existsSync, readFileSync } from "node:fs";
import { operators } from "faircheck";
import { play, playBet, playTable } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { asLines, expect, test } from "./player.js";

test("the answer to a paste that names neither casino nor game is three taps away", async ({ player, page }) => {
  const { scheme: _, game: __, ...record } = playBet(seeded(1), "limbo");
  await player.paste(asLines(record));
  await player.sees("Choose the casino");
  await expect(player.at("bet.nonce")).toHaveValue(String(record.nonce));
  const taps = await player.tapsFor(async () => {
    await player.at("casino-house").click();
    await player.at("game").selectOption("limbo");
    await expect(player.verdict).toBeInViewport();
  });
  expect(taps).toBe(3);
  await expect(page.locator('[data-fact="payout"]')).toHaveAttribute("data-status", "pass");
  expect(await player.keys("check")).toHaveLength(1);
});

test("the casino is never assumed: not from a game's name, nor from the last paste", async ({ player, page }) => {
  const random = seeded(2);
  await player.gets(playBet(random, "mines"), "unproven");
  await expect(player.at("casino-house")).toHaveAttribute("aria-pressed", "true");
  await player.paste({ ...playBet(random, "mines"), scheme: undefined });
  await player.sees("Choose the casino");
  await expect(page.locator(".result")).toHaveCount(0);
  const saved = playBet(random, "dice512");
  await player.saveFor(saved);
  await player.gets({ ...saved, scheme: undefined }, "verified");
});

test("the outcome appears while typing, looks different once compared, and is stored on Ctrl+Enter", async ({
  player,
  page,
}) => {
  const record = playBet(seeded(3), "dice512");
  await page.setViewportSize({ width: 1000, height: 800 });
  await player.at("casino-dice512").click();
  for (const key of ["serverSeed", "serverSeedHash", "clientSeed", "nonce"])
    await player.at(`bet.${key}`).fill(String(record[key]));
  await expect(player.verdict).toHaveText("Unproven: not compared");
  await expect(page.locator('[data-fact="result"]')).toContainText(record.result.toFixed(2));
  const [form, card] = [await player.at("box").boundingBox(), await page.locator(".result").boundingBox()];
  expect([card.x > form.x + form.width, card.y < form.y]).toEqual([true, true]);
  await player.tap("Enter the result that you saw");
  await expect(player.at("bet.dice512.result")).toBeInViewport();
  await player.at("bet.dice512.result").fill(String(record.result));
  await expect(player.at("add-rest")).toHaveText("Enter the amount and payout");
  await expect(player.verdict).toHaveText("Matches, but unproven");
  expect(await player.stored()).toEqual({});
  await page.keyboard.press("Control+Enter");
  expect(await player.keys("check")).toHaveLength(1);
});

/** Runs in the page: whether anything is drawn in the colour of a failure. */
function hasRed() {
  const probe = document.body.appendChild(document.createElement("p"));
  probe.style.color = "var(--bad)";
  const red = getComputedStyle(probe).color;
  const paints = (style) => [style.color, style.stroke, style.fill, style.outlineColor, style.boxShadow].join();
  return [...document.querySelectorAll("main *")].some((part) => paints(getComputedStyle(part)).includes(red));
}

test("a typed difference is a mismatch, and only the player's word makes it a failure", async ({ player, page }) => {
  const record = { ...playBet(seeded(4), "limbo"), result: 777.77 };
  await player.gets(asLines(record), "mismatch");
  await expect(page.locator('[data-fact="result"]')).toContainText("777.77");
  await expect(page.getByText("complain")).toHaveCount(0);
  expect(await page.evaluate(hasRed)).toBe(false);
  await player.tap("I compared every value with the casino's screen");
  await player.shows("failed");
  await player.sees("complain");
  expect(await page.evaluate(hasRed)).toBe(true);
  await player.at("bet.clientSeed").fill("another");
  await player.shows("mismatch");
  await player.tab("seeds");
  await page.locator("#checked .entry").click();
  await player.shows("failed");
});

test("a slip that fits comes before the player's word, and is mended in one tap", async ({ player, page }) => {
  const record = playBet(seeded(19), "dice");
  await player.gets(asLines({ ...record, nonce: record.nonce + 1 }), "mismatch");
  await expect(page.locator("#doubts button")).toHaveText([`Use nonce ${record.nonce}`, /I compared/]);
  await player.tap(`Use nonce ${record.nonce}`);
  await expect(player.verdict).toHaveText("Matches, but unproven");
  await player.gets(asLines({ ...record, nonce: record.nonce + 1 }), "mismatch");
  await player.at("confirm-values").click();
  await player.shows("failed");
  await expect(page.locator(".verdict")).toContainText(`It would match at nonce ${record.nonce}`);
  await expect(page.getByText("licensor")).toHaveCount(0);
});

test("an overpaid player is not sent to complain, and long amounts are cut", async ({ player, page }) => {
  await player.gets({ ...playBet(seeded(20), "dice"), payout: "987654.247935910143737478" }, "failed");
  await player.sees("in your favour");
  await expect(page.getByText("licensor")).toHaveCount(0);
  await expect(page.locator(".small-print")).toContainText("987654.24793591…");
});

test("the card labels a hash that it worked out, and numbers the tiles that it lists", async ({ player, page }) => {
  await player.sees("Rotate the pair there");
  const record = playBet(seeded(21), "mines");
  await player.gets(record, "unproven");
  await expect(page.locator(".small-print")).not.toContainText("worked out");
  await player.gets({ ...record, serverSeedHash: undefined, payout: undefined }, "unproven");
  await expect(page.locator(".small-print")).toContainText("Hash worked out from the seed");
  const listed = (await page.locator(".picture").getAttribute("aria-label")).match(/\d+/g);
  await expect(page.locator(".cell.mine")).toHaveText(listed.toSorted((a, b) => a - b));
  await player.tap("Enter the amount and payout");
  await expect(player.at("bet.payout")).toBeInViewport();
});

test("the Mines picture shows the order in which the tiles were opened", async ({ player, page }) => {
  await player.at("sample-house").click();
  const order = (cells) => cells.map((cell) => [cell.textContent, getComputedStyle(cell, "::after").content].join());
  await player.unfold("bet-rest");
  for (const _ of ["off", "on"]) await player.at("bet.mines.opened-6").click();
  expect(await page.$$eval(".cell.opened", order)).toEqual(['6,"3"', '7,"1"', '12,"2"']);
});

test("a board of an impossible size is refused, and not drawn", async ({ player, page }) => {
  await player.paste({ ...playBet(seeded(22), "mines"), tiles: 2500 });
  await player.sees("That says nothing against the game");
  await expect(page.locator('.taps [id^="bet.mines.opened"]')).toHaveCount(64);
});

test("an error is no verdict, is not red, and points at its input", async ({ player, page }) => {
  await player.paste({ ...playBet(seeded(5), "dice512"), result: 7969 });
  await player.sees("That says nothing against the game");
  await expect(player.at("bet.dice512.result")).toHaveAttribute("aria-invalid", "true");
  await expect(player.at("bet.dice512.result")).toBeVisible();
  expect([await page.evaluate(hasRed), await player.stored()]).toEqual([false, {}]);
});

test("a hash alone is offered, and saved only when asked", async ({ player }) => {
  const record = playBet(seeded(6), "dice");
  await player.paste(record.serverSeedHash);
  await player.at("casino-house").click();
  await player.tap("Check");
  expect(await player.stored()).toEqual({});
  await player.tap("Save this hash");
  await player.tap("No bets yet");
  expect(await player.entries("receipt")).toMatchObject([
    { scheme: "house", commit: record.serverSeedHash, fresh: true },
  ]);
  await player.paste(record.serverSeed);
  await expect(player.verdict).toHaveText("The seed fits the hash");
});

test("a lone value can be called a seed, and is then held against a hash of the player's choice", async ({
  player,
  page,
}) => {
  const random = seeded(7);
  await player.saveFor(playBet(random, "dice512"));
  await player.paste(random.hex(32));
  await player.tap("It is a revealed seed");
  await page.getByRole("radio", { name: "SHA512" }).check();
  await player.tap("Check against the chosen one");
  await player.tap("Yes, I am sure");
  await expect(player.verdict).toHaveText("The seed does not fit");
});

test("a swapped pair fails only once the player picks its hash and is sure", async ({ player, page }) => {
  const random = seeded(8);
  await player.saveFor(playBet(random, "dice"));
  await player.gets(playBet(random, "dice"), "unproven");
  await expect(page.getByLabel("Not sure")).toBeChecked();
  await page.getByRole("radio", { name: "Housebets" }).check();
  for (const [answer, verdict] of [
    ["Cancel", "unproven"],
    ["Yes, I am sure", "failed"],
  ]) {
    await player.tap("Check against the chosen one");
    await player.tap(answer);
    await player.shows(verdict);
  }
  await player.tap("Check again without the hash that I gave");
  await player.shows("unproven");
  await player.sees("An earlier check of this bet failed");
});

/** A Keno bet as Housebets answers it, before its seed is revealed. */
function asAnswer({ serverSeedHash, clientSeed, nonce, risk, picks, result, stake, payout }, more) {
  const fairness = { version: "canonical", hashedServerSeed: serverSeedHash, clientSeed, nonce };
  const [spots, balls] = [picks, result].map((numbers) => numbers.map((number) => number - 1));
  return { risk, spots, balls, stake, payout, fairness, ...more };
}

test("an operator's answer keeps its standing when its seed is added, and leaks nothing", async ({ player, page }) => {
  const random = seeded(9);
  const { serverSeed, ...record } = playBet(random, "keno");
  await player.paste({ balance: 987654, game: asAnswer(record, { userId: "user-77", payout: 5 }) });
  await player.sees("Rotate your seed pair");
  const seed = { clientSeed: "new", hashedServerSeed: random.hex(32), hashedNextServerSeed: random.hex(32), nonce: 0 };
  await player.at("bet.serverSeed").fill(JSON.stringify({ oldServerSeed: serverSeed, seed }));
  await player.shows("failed");
  expect(await player.keys("receipt")).toEqual([]);
  await player.tap("Save it");
  expect(await player.keys("receipt")).toHaveLength(2);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/user-77|987654/);
});

test("what an answer claims beside its bet outlasts an edit and a reload", async ({ player, page }) => {
  const record = playBet(seeded(23), "keno");
  await player.saveFor(record);
  await player.paste({ game: asAnswer(record), round: { payout: "77" } });
  await player.at("bet.serverSeed").fill(record.serverSeed);
  await player.shows("failed");
  await player.unfold("bet-rest");
  await player.unfold("bet-rare");
  await player.at("bet.currency").fill("BTC");
  await player.shows("mismatch");
  await page.reload();
  await player.shows("mismatch");
  await player.at("confirm-values").click();
  await player.shows("failed");
});

test("a bet that failed says so for as long as an edit of it does not", async ({ player, page }) => {
  const record = playBet(seeded(24), "keno");
  await player.saveFor(record);
  await player.gets({ ...record, payout: "77" }, "failed");
  await player.unfold("bet-rest");
  await player.at("bet.payout").fill("");
  await page.reload();
  await player.shows("verified");
  await player.sees("An earlier check of this bet failed");
});

test("an answer that is refused gets no verdict by the adding of its seed", async ({ player, page }) => {
  const record = playBet(seeded(25), "keno");
  await player.saveFor(record);
  await player.paste({ game: asAnswer(record, { active: true }) });
  await player.at("bet.serverSeed").fill(record.serverSeed);
  await player.sees("That says nothing against the game");
  await expect(page.locator(".result")).toHaveCount(0);
});

test("a seed that was saved as a hash does not block its bet", async ({ player }) => {
  const record = playBet(seeded(10), "dice");
  await player.save("house", record.serverSeed);
  await player.gets(record, "unproven");
  await player.sees("You once saved this server seed as a hash");
});

test("a bet saved as a file, even in UTF-16, is read like a paste", async ({ player }) => {
  await player.upload("files", Buffer.from(`\ufeff${asLines(playBet(seeded(11), "limbo"))}`, "utf16le"));
  await player.shows("unproven");
});

test("a second paste replaces the first", async ({ player, page }) => {
  const random = seeded(12);
  for (const record of [playBet(random, "limbo"), playBet(random, "keno")]) {
    await player.at("box").focus();
    await page.keyboard.insertText(asLines(record));
    await expect(page.locator(".heading")).toContainText(`#${record.nonce}`);
  }
});

test("neither a stray key nor an unreadable paste wipes the form, and no old verdict stands beside it", async ({
  player,
  page,
}) => {
  const record = playBet(seeded(15), "limbo");
  await player.gets(record, "unproven");
  await page.reload();
  await player.at("box").press("x");
  await player.at("box").fill(JSON.stringify(playBet(seeded(16), "dice")).slice(0, -30));
  await expect(page.locator("#prompt .note.warn")).toBeInViewport();
  await expect(page.locator(".result")).toHaveCount(0);
  await expect(player.at("bet.serverSeed")).toHaveValue(record.serverSeed);
});

test("the chooser lists the fully checked casinos, and finds the rest", async ({ player, page }) => {
  const chips = page.getByRole("group", { name: "Casino" }).getByRole("button");
  const full = operators()
    .filter(({ trust }) => trust === "full")
    .map(({ name }) => name);
  await expect(chips).toHaveText([...full, "More…"]);
  await player.tap("More…");
  await page.getByLabel("Find your casino").fill("bc game");
  await expect(chips).toHaveText([...full, "More…", "BC.Game", "Another casino"]);
  await player.tap("BC.Game");
  await expect(chips).toHaveText([...full, "BC.Game", "More…"]);
  await expect(player.at("casino-bcgame")).toHaveAttribute("aria-pressed", "true");
});

test("another casino takes a game of any name", async ({ player }) => {
  await player.paste({ ...playBet(seeded(18), "dice"), scheme: "other", game: "wheel of cheese" });
  await player.shows("unproven");
});

test("a wrong tap on a casino or a game loses nothing of a paste", async ({ player }) => {
  await player.paste({ ...playBet(seeded(17), "limbo"), scheme: undefined, game: undefined });
  for (const casino of ["rhr", "dice512", "house"]) await player.at(`casino-${casino}`).click();
  for (const game of ["keno", "limbo"]) await player.at("game").selectOption(game);
  await expect(player.verdict).toHaveText("Matches, but unproven");
});

test("the samples verify, and store nothing even when tinkered with", async ({ player, page }) => {
  for (const scheme of ["rhr", "dice512", "house"]) {
    await player.tap("Clear");
    await player.at(`sample-${scheme}`).click();
    await player.shows("verified");
  }
  await player.at("bet.nonce").fill("7");
  await player.tap("Check");
  await player.shows("mismatch");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/[0-9a-f]{64}/);
});

test("the card names its bet, says how the rules are known, and shows users' text as text", async ({
  player,
  page,
}) => {
  const markup = '<img src=x onerror="document.title=1">';
  const table = playTable(seeded(13));
  table.seats[0].name = markup;
  await player.gets(table, "unproven");
  await expect(page.locator(".heading")).toHaveText(new RegExp(`Faircheck.*RHR.*#${table.gameNo}`));
  for (const fold of ["recorded", "limits"]) await player.unfold(fold);
  await player.sees(markup);
  await expect(player.at("source")).toContainText(/RHR.*\d{4}/);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a change of language or a redraw wipes neither typing nor a warning", async ({ player, page }) => {
  await player.save("house", "abc");
  await player.tap("Save");
  await player.tap("Русский");
  await expect(player.at("hash")).toHaveValue("abc");
  await expect(page.locator(".note.warn")).toContainText("64");
  await player.gets(play(seeded(14), "dice"), "unproven");
  await player.at("bet.clientSeed").fill("half typ");
  await page.keyboard.press("ArrowLeft");
  await page.evaluate(() => dispatchEvent(new StorageEvent("storage")));
  await page.keyboard.type("!");
  await expect(player.verdict).toHaveText("Расхождение");
  await player.tap("English");
  await expect(player.at("bet.clientSeed")).toHaveValue("half ty!p");
  await expect(player.at("box")).toHaveValue(/serverSeed/);
  await expect(page.locator(".result")).not.toContainText(/[а-я]/);
});

test("a real Housebets bet of each game verifies", async ({ player }) => {
  const file = new URL("../../../shared/conformance/cases/house-real-bets.jsonl", import.meta.url);
  test.skip(!existsSync(file), "the shared cases are not beside this checkout");
  const cases = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const bets = new Map(cases.filter(({ has }) => has.verdict === "verified").map(({ args: [bet] }) => [bet.game, bet]));
  expect(bets.size).toBe(7);
  for (const bet of bets.values()) {
    await player.saveFor(bet);
    await player.gets(bet, "verified");
  }
});
