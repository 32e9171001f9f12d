// Saving hashes, and rotating pairs.
import { newPair, playBet, playHistory, playTable } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, test } from "./player.js";

const answer = (active, next, nonce) => ({
  seed: {
    clientSeed: active.clientSeed,
    hashedServerSeed: active.serverSeedHash,
    hashedNextServerSeed: next.serverSeedHash,
    nonce,
  },
});

const receiptOf = async (player, { serverSeedHash }) =>
  (await player.entries("receipt")).find(({ commit }) => commit === serverSeedHash);

test("an RHR commit is saved in two taps and a paste, and verifies its game after a reload", async ({
  player,
  page,
}) => {
  const table = playTable(seeded(91));
  await page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  expect(await player.tapsFor(() => player.saveFor(table))).toBe(2);
  await player.sees("You can play now");
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await player.unfold("guide");
  await player.sees("before the last five seconds");
  await page.reload();
  await player.gets(table, "verified");
});

test("an RHR record with seed and commit both swapped fails", async ({ player, page }) => {
  const random = seeded(92);
  const [promised, swapped] = [playTable(random), playTable(random)];
  await player.saveFor(promised);
  await page.getByText("Details", { exact: true }).click();
  await page.getByLabel("Game number").fill(String(swapped.gameNo));
  await player.tap("Add");
  await player.gets(swapped, "failed");
});

test("saving asks about earlier bets, and those are not proved", async ({ player, page }) => {
  const { records } = playHistory(seeded(93), "dice512", 3);
  await player.saveFor(records[0]);
  await expect(page.locator(".question")).toBeInViewport();
  await player.tap("Yes, I had");
  expect(await receiptOf(player, records[0])).toMatchObject({ hadBets: true });
  await page.getByLabel("How many bets?").fill("2");
  await page.keyboard.press("Enter");
  expect(await receiptOf(player, records[0])).toMatchObject({ lastNonce: 1 });
  await player.gets(records[0], "unproven");
  await player.gets(records[1], "verified");
});

test("a seeds answer gives one card, with its count of bets and a next hash that is not yet to be played", async ({
  player,
  page,
}) => {
  const random = seeded(94);
  const [active, next] = [newPair(random), newPair(random)];
  await player.tab("seeds");
  await player.at("hash").fill(JSON.stringify(answer(active, next, 12)));
  await player.sees("not active until you rotate");
  await expect(page.locator(".receipt")).toHaveCount(1);
  await expect(page.getByText("You can play now")).toHaveCount(0);
  expect(await receiptOf(player, active)).toMatchObject({ clientSeed: active.clientSeed, lastNonce: 12 });
  expect(await receiptOf(player, next)).toMatchObject({ follows: active.serverSeedHash, fresh: true });
});

test("a pair other than the announced one fails, but a window's older seed is not taken for its forerunner", async ({
  player,
}) => {
  const random = seeded(95);
  const [first, promised, other, later] = random.many(4, () => newPair(random));
  await player.save("house", answer(first, promised, 0));
  await player.save(
    "house",
    `Active Server Seed (Hashed)\n${later.serverSeedHash}\nPrevious Server Seed (Revealed)\n${first.serverSeed}`,
  );
  expect(await receiptOf(player, later)).not.toHaveProperty("follows");
  await player.save("house", { oldServerSeed: first.serverSeed, ...answer(other, newPair(random), 0) });
  await player.sees("not the hash that the casino announced");
  await player.gets(playBet(random, "dice", other), "failed");
});

test("Rotate takes three taps and two pastes, and opens the pair's rounds", async ({ player, page }) => {
  const random = seeded(96);
  const [old, next] = [newPair(random), newPair(random)];
  await player.save("house", `Server seed hash: ${old.serverSeedHash}\nClient seed: ${old.clientSeed}`);
  await page.getByLabel("Game", { exact: true }).selectOption("limbo");
  let clientSeed;
  const taps = await player.tapsFor(async () => {
    await player.tap("Rotate");
    await player.at("rotate-box").fill(next.serverSeedHash);
    await player.sees("not active yet");
    await player.tap("Copy");
    clientSeed = await page.getByLabel("Fresh client seed").inputValue();
    expect(JSON.stringify(await player.stored())).not.toContain(clientSeed);
    await player.tap("The casino shows this seed and hash");
    await expect(page.getByText(/can play now/)).toHaveCount(0);
    await player.at("rotate-box").fill(old.serverSeed);
    await expect(player.at("rounds-view")).toContainText(playBet(random, "limbo", old, 1).result.toFixed(2));
  });
  expect(taps).toBe(3);
  await player.sees("you can play now");
  await page.goBack();
  await expect(page.locator("h2", { hasText: "Pairs in use" })).toHaveText("Pairs in use: 1");
  expect(await receiptOf(player, next)).toMatchObject({
    game: "limbo",
    clientSeed,
    fresh: true,
    follows: old.serverSeedHash,
  });
  await player.gets(playBet(random, "limbo", { ...next, clientSeed }), "verified");
});

test("Rotate without a next hash outlives a reload, and a seed that does not fit leads to a check", async ({
  player,
  page,
}) => {
  const random = seeded(97);
  const [old, next, swapped] = random.many(3, () => playBet(random, "dice512"));
  await player.saveFor(old);
  await player.tap("Rotate");
  await player.at("rotate-skip").click();
  const clientSeed = await page.getByLabel("Fresh client seed").inputValue();
  await page.reload();
  await player.tap("Rotate");
  await expect(page.getByLabel("Fresh client seed")).toHaveValue(clientSeed);
  await player.at("rotate-box").fill(next.serverSeedHash);
  expect(await receiptOf(player, next)).not.toHaveProperty("follows");
  await player.at("rotate-box").fill(swapped.serverSeed);
  await player.tap("Check a bet against my hash");
  for (const key of ["clientSeed", "nonce"]) await player.at(`bet.${key}`).fill(String(swapped[key]));
  await player.shows("mismatch");
});

test("the casino of an unopened hash can be corrected, and its time stays", async ({ player, page }) => {
  const record = playBet(seeded(98), "dice512");
  await player.save("house", record.serverSeedHash);
  const { savedAt } = await receiptOf(player, record);
  await page.getByText("Details", { exact: true }).click();
  await player.at(`receipt.house.${record.serverSeedHash}.casino-dice512`).click();
  expect(await player.entries("receipt")).toMatchObject([{ scheme: "dice512", savedAt }]);
  await player.gets(record, "verified");
});

test("a played bet, its hash and its seed cannot be saved", async ({ player }) => {
  const record = playBet(seeded(99), "dice");
  await player.gets(record, "unproven");
  for (const [text, refusal] of [
    [record, "this bet was already played"],
    [record.serverSeedHash, "you saw this hash's seed revealed"],
    [record.serverSeed, "this is a revealed seed"],
  ]) {
    await player.save("house", text);
    await player.sees(refusal);
  }
  expect(await player.keys("receipt")).toEqual([]);
});

test("checked bets show their stake and pair, can be filtered, and Back returns to the list", async ({
  player,
  page,
}) => {
  const random = seeded(100);
  const { records } = playHistory(random, "limbo", 8);
  const short = { ...playBet(random, "keno"), payout: "9" };
  await player.gets(short, "failed");
  for (const record of records) await player.gets(record, "unproven");
  await player.tab("seeds");
  const entries = page.locator("#checked .entry");
  await page.getByLabel("Verdict").selectOption("failed");
  await expect(entries).toHaveText([
    new RegExp(`Keno.*${short.stake}.*${short.serverSeedHash.slice(0, 8)}.*${short.clientSeed}`),
  ]);
  await page.getByLabel("Verdict").selectOption("");
  await page.getByLabel("Find").fill("limbo");
  await expect(entries).toHaveCount(8);
  await entries.last().scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await entries.last().click();
  await expect(page.locator(".heading")).toContainText("#1");
  await page.goBack();
  await expect(entries.last()).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await page.goBack();
  await expect(page.locator(".heading")).toContainText("#8");
});
