import { existsSync, readFileSync } from "node:fs";
import { play, playBet, playTable } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, PAGE, test } from "./player.js";

for (const game of ["rhr", "dice512", "limbo"]) {
  test(`${game}: a commit saved before a reload verifies its game and no other`, async ({ player, page }) => {
    const random = seeded(1);
    const record = play(random, game);
    await player.saveFor(record);
    await player.sees("You can play now");
    await page.reload();
    await player.gets(play(random, game), "Unproven");
    await player.gets(record, "Verified");
    await player.at("record").pressSequentially(" ");
    await expect(player.verdict).toHaveCount(0);
  });
}

test("an RHR record with seed and commit both swapped fails", async ({ player, page }) => {
  const random = seeded(2);
  const [promised, swapped] = [playTable(random), playTable(random)];
  await player.saveFor(promised);
  await page.getByText("Add details").click();
  await page.getByLabel("Game number").fill(String(swapped.gameNo));
  await player.tap("Add");
  await expect(page.getByLabel("Game number")).toHaveCount(0);
  await page.reload();
  await player.gets(swapped, "Failed");
});

test("a swapped pair fails only once the player picks its receipt and confirms", async ({ player, page }) => {
  const random = seeded(3);
  await player.saveFor(playBet(random, "dice"));
  await player.gets(playBet(random, "dice"), "Unproven");
  await expect(page.getByLabel("Not sure")).toBeChecked();
  await page.getByRole("radio", { name: "Housebets" }).check();
  for (const [answer, verdict] of [
    ["Cancel", "Unproven"],
    ["Yes, I am sure", "Failed"],
  ]) {
    await player.tap("Check against the chosen one");
    await player.tap(answer);
    await expect(player.verdict).toHaveText(verdict);
  }
  await player.sees("Waiting for a reveal: 1");
});

test("a commit cannot be saved from a record, or once its seed has been seen", async ({ player }) => {
  const record = playBet(seeded(4), "dice");
  await player.save("house", JSON.stringify(record));
  await player.sees("cannot count as your commit");
  await player.gets(record, "Unproven");
  await player.tab("before");
  await player.at("commit").fill("");
  await player.saveFor(record);
  await player.sees("you saw this commit's seed revealed");
  expect(await player.keys("receipt")).toEqual([]);
});

test("a suggested client seed is stored only when the game is confirmed to show it", async ({ player, page }) => {
  const record = playBet(seeded(5), "dice");
  await player.saveFor(record);
  await page.getByText("Add details").click();
  await player.tap("Suggest a client seed");
  const seed = await page.getByLabel("Suggested client seed").inputValue();
  expect(JSON.stringify(await player.stored())).not.toContain(seed);
  await player.tap("The game shows this seed");
  await player.tap("Yes, it does");
  await expect.poll(async () => JSON.stringify(await player.stored())).toContain(seed);
  await player.gets(record, "Failed");
});

test("Housebets' seeds, bet and rotate answers are pasted as they are", async ({ player }) => {
  const random = seeded(6);
  const { serverSeed, serverSeedHash, clientSeed, nonce, risk, picks, result, stake, payout } = playBet(random, "keno");
  const pair = (hashedServerSeed) => ({ clientSeed, hashedServerSeed, hashedNextServerSeed: random.hex(32) });
  await player.at("commit").fill(JSON.stringify({ seed: pair(serverSeedHash) }));
  expect(await player.keys("receipt")).toHaveLength(2);
  const fairness = { version: "canonical", hashedServerSeed: serverSeedHash, clientSeed, nonce };
  const [spots, balls] = [picks, result].map((numbers) => numbers.map((number) => number - 1));
  await player.paste({ balance: 987654, game: { userId: "user-77", risk, spots, balls, stake, payout, fairness } });
  await player.at("missing-seed").fill(JSON.stringify({ oldServerSeed: serverSeed, seed: pair(random.hex(32)) }));
  await player.page.locator("#outcome .primary").click();
  await expect(player.verdict).toHaveText("Verified");
  expect(await player.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
    /user-77|987654/,
  );
});

test("a dice bet that names no operator takes the saved commit's, or else is asked about", async ({ player }) => {
  const random = seeded(9);
  const [{ scheme: _, ...saved }, { scheme: __, ...other }] = [playBet(random, "dice"), playBet(random, "dice")];
  await player.save("house", `Hash: ${saved.serverSeedHash}\nClient seed: ${saved.clientSeed}`);
  await player.sees("You can play now");
  await player.gets(saved, "Verified");
  await player.paste(other);
  await expect(player.at("missing-game")).toHaveValue("");
});

test("a seed alone is held against the saved commits", async ({ player }) => {
  const record = playBet(seeded(7), "dice512");
  await player.saveFor(record);
  await player.gets(`Seed: another\nCommit: ${record.serverSeedHash}`, "The seed does not fit");
  await player.gets(record.serverSeed, "The seed fits");
});

test("an RHR seed with no game number cannot be made to fail", async ({ player, page }) => {
  const table = playTable(seeded(7));
  await player.saveFor(table);
  await player.gets(table.serverSeed, "No saved commit fits");
  await page.getByRole("radio", { name: "RHR" }).check();
  await player.tap("Check against the chosen one");
  await player.sees("Game number: this is missing");
});

test("the samples verify and store nothing", async ({ player }) => {
  await player.tab("after");
  for (const scheme of ["house", "dice512", "rhr"]) {
    await player.at(`sample-${scheme}`).click();
    await expect(player.verdict).toHaveText("Verified");
  }
  expect(await player.stored()).toEqual({});
});

test("a link carries the record alone, and markup in it stays text", async ({ player, page, browser }) => {
  const markup = '<img src=x onerror="document.title=1">';
  const table = playTable(seeded(8));
  table.seats[0].name = markup;
  await player.saveFor(table);
  await player.gets(table, "Verified");
  await player.sees(markup);
  await player.tap("Make a link to this record");
  await player.tap("Make the link");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toMatch(/^faircheck.html#record=/);
  expect(link).not.toMatch(/img|savedAt/);
  const stranger = await browser.newPage();
  const seedWithMarkup = { ...playBet(seeded(8), "dice"), clientSeed: markup, result: undefined, payout: undefined };
  for (const fragment of [link.split("#")[1], `record=${encodeURIComponent(JSON.stringify(seedWithMarkup))}`]) {
    await stranger.goto(`${PAGE}#${fragment}`);
    await expect(stranger.locator(".verdict > h2")).toHaveText("Unproven");
  }
  await expect(stranger.locator("dd", { hasText: markup })).toBeVisible();
  expect(await stranger.evaluate(() => [localStorage.length, sessionStorage.length, document.images.length])).toEqual([
    0, 0, 0,
  ]);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a browser that cannot run the wasm gets a clear message", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE);
  await expect(page.getByText("This browser cannot run the checker")).toBeVisible();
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
    await player.gets(bet, "Verified");
  }
});
