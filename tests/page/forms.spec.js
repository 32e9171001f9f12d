import { operators, verifyGame } from "faircheck";
import { ALL_GAMES, newPair, PAIR_GAMES, play, playBet, playTable } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, test } from "./player.js";

async function openForm(player, { scheme, game }) {
  await player.tab("check");
  await player.at(`casino-${scheme}`).click();
  if (game) await player.at("game").selectOption(game);
  await player.unfold("bet-rest");
}

/** Types a value where its input is a box, and taps it everywhere else. */
async function enter(player, id, value) {
  if (await player.page.locator(`input[id="${id}"]`).count()) return player.at(id).fill([value].flat().join(" "));
  for (const item of /^[HT]+$/.test(value) ? value : [value].flat()) {
    const taps = /^[A2-9TJQK][SHDC]$/.test(item) ? [item[0], `suit-${item[1]}`] : [item];
    for (const tap of taps) await player.at(`${id}-${tap}`).click();
  }
}

async function fill(player, game, { scheme: _, game: __, serverSeedHash: ___, bets = [], ...record }) {
  for (const [key, value] of Object.entries(record)) {
    const common = ["serverSeed", "clientSeed", "nonce", "stake", "payout"].includes(key);
    await enter(player, common ? `bet.${key}` : `bet.${game}.${key}`, value);
  }
  for (const [index, { spot, pockets, amount }] of bets.entries()) {
    if (spot) {
      await player.at(`bet.baccarat.bets-${spot}`).click();
      await player.at(`bet.baccarat.bets.${spot}`).fill(amount);
      continue;
    }
    if (index > 0) await player.tap("Add another bet");
    const bet = player.page.getByRole("group", { name: `Bet ${index + 1}` });
    for (const pocket of pockets) await bet.getByRole("button", { name: String(pocket), exact: true }).click();
    await bet.getByLabel("Amount").fill(amount);
  }
}

async function expectVerifiedAndPaid(player) {
  await player.shows("verified");
  await expect(player.page.locator('[data-check="payout"]')).toHaveAttribute("data-status", "pass");
}

test("each game can be typed and tapped in, and its form survives a reload", async ({ player, page }) => {
  for (const game of PAIR_GAMES) {
    const record = playBet(seeded(11 + PAIR_GAMES.indexOf(game)), game);
    await player.saveFor(record);
    await player.tab("check");
    await player.tap("Clear");
    await openForm(player, record);
    await fill(player, game, record);
    await page.reload();
    await expectVerifiedAndPaid(player);
  }
});

/** With the pasted record forgotten, only the inputs are left to read. */
async function keepOnlyTheInputs(page) {
  await page.evaluate(() => {
    const { "bet.given": given, "bet.asFilled": _, ...drafts } = JSON.parse(sessionStorage["faircheck:1:drafts"]);
    const named = { scheme: given.scheme, game: given.game };
    sessionStorage["faircheck:1:drafts"] = JSON.stringify({ ...drafts, "bet.given": named });
  });
  await page.reload();
}

test("the other casinos' games go through the form too", async ({ player, page }) => {
  const pair = newPair(seeded(16));
  const games = operators()
    .filter(({ id }) => ["stake", "bitsler"].includes(id))
    .flatMap(({ games }) => games);
  for (const { scheme, id, settings } of games.filter(
    ({ picture, protocol }) => picture !== "none" && protocol === "pair",
  )) {
    const needed = settings.filter(({ role, key }) => role === "outcome" || key === "opened");
    const first = ({ key, choices, range }) => (key === "opened" ? [1] : (choices[0]?.id ?? range[0]));
    const record = {
      scheme,
      game: id,
      ...pair,
      nonce: 1,
      ...Object.fromEntries(needed.map((field) => [field.key, first(field)])),
    };
    await player.paste({ ...record, result: verifyGame(record).outcome });
    await keepOnlyTheInputs(page);
    await expect(player.verdict, id).toHaveText("Matches, but unproven");
  }
});

test("a paste fills every input, and editing one leaves the others as they were read", async ({ player, page }) => {
  const random = seeded(14);
  for (const game of ALL_GAMES) {
    const record = play(random, game);
    await player.saveFor(record);
    await player.gets(record, "verified");
    await expect(player.at("bet.serverSeed")).toHaveValue(record.serverSeed);
    await keepOnlyTheInputs(page);
    await expectVerifiedAndPaid(player);
  }
  const late = { ...playBet(random, "limbo"), playedAt: "2020-01-01T00:00:00Z" };
  await player.saveFor(late);
  await player.gets(late, "unproven");
  await player.at("bet.serverSeedHash").fill("");
  await player.shows("unproven");
});

test("rhr: the seeds show who starts, and taps replay the game", async ({ player, page }) => {
  const table = playTable(seeded(12), 3, 2);
  await player.saveFor(table);
  await openForm(player, table);
  await player.sees("A change of hands needs a Pass");
  await player.tap("Add a seat");
  for (const key of ["gameNo", "serverSeed", "stake", "feeBps"]) await player.at(`bet.${key}`).fill(String(table[key]));
  for (const [index, seat] of table.seats.entries()) {
    for (const key of ["seat", "seed", "paid"])
      await player.at(`bet.seats.${index + 1}.${key}`).fill(String(seat[key]));
  }
  for (const { startSeat, bullet, actions } of table.rounds) {
    await player.sees(`seat ${startSeat} starts, and the bullet is in chamber ${bullet}`);
    for (const { seat, action } of actions) await player.at(`bet.actions-${seat}-${action}`).click();
  }
  await page.reload();
  await expectVerifiedAndPaid(player);
});

test("rhr: a pasted round's wrong claim stands when its clicks are tapped in", async ({ player }) => {
  const table = playTable(seeded(17), 3, 1);
  const [{ startSeat, bullet, actions }] = table.rounds;
  await player.saveFor(table);
  await player.gets({ ...table, rounds: [{ startSeat, bullet: (bullet + 1) % 3 }] }, "failed");
  await player.unfold("bet-rest");
  for (const { seat, action } of actions) await player.at(`bet.actions-${seat}-${action}`).click();
  await player.shows("mismatch");
});

test("a half-tapped result accuses nobody, and the last tap mends it", async ({ player }) => {
  const record = playBet(seeded(13), "keno");
  await openForm(player, record);
  await fill(player, "keno", { ...record, result: record.result.slice(1) });
  await player.shows("mismatch");
  await player.at(`bet.keno.result-${record.result[0]}`).click();
  await expect(player.verdict).toHaveText("Matches, but unproven");
});

test("Road's lanes count from 1 in the form and on the card", async ({ player, page }) => {
  const record = playBet(seeded(15), "road");
  await player.gets(record, "unproven");
  const lanes = record.result.map((slot) => slot + 1).sort((a, b) => a - b);
  await expect(page.locator('.taps [aria-pressed="true"]')).toHaveText(lanes.map(String));
  const said = await page.locator('[data-fact="result"]').innerText();
  expect(
    said
      .match(/\d+/g)
      .map(Number)
      .sort((a, b) => a - b),
  ).toEqual(lanes);
});
