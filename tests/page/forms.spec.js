import { PAIR_GAMES, playBet, playTable } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, test } from "./player.js";

async function openForm(player, game) {
  await player.tab("after");
  await player.at("mode-form").click();
  await player.at("bet.game").selectOption(game);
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
  await player.tap("Check");
  await expect(player.verdict).toHaveText("Verified");
  await expect(player.page.locator('[data-check="payout"]')).toHaveAttribute("data-status", "pass");
}

for (const game of PAIR_GAMES) {
  test(`${game}: the form survives a reload and verifies`, async ({ player, page }) => {
    const record = playBet(seeded(11), game);
    await player.saveFor(record);
    await openForm(player, game);
    await fill(player, game, record);
    await page.reload();
    await expectVerifiedAndPaid(player);
    await expect(page.getByRole("img")).toBeVisible();
  });
}

test("rhr: the seeds show who starts, and taps replay the game", async ({ player, page }) => {
  const table = playTable(seeded(12), 3, 2);
  await player.saveFor(table);
  await openForm(player, "rhr");
  await player.tap("Add a seat");
  for (const key of ["gameNo", "serverSeed", "stake", "feeBps"])
    await player.at(`table.${key}`).fill(String(table[key]));
  for (const [index, seat] of table.seats.entries()) {
    for (const key of ["seat", "seed", "paid"])
      await player.at(`table.seats.${index + 1}.${key}`).fill(String(seat[key]));
  }
  for (const { startSeat, bullet, actions } of table.rounds) {
    await player.sees(`seat ${startSeat} starts, and the bullet is in chamber ${bullet}`);
    for (const { seat, action } of actions) await player.at(`table.actions-${seat}-${action}`).click();
  }
  await page.reload();
  await expectVerifiedAndPaid(player);
});

test("a half-tapped result accuses nobody, and a tap clears the verdict", async ({ player }) => {
  const record = playBet(seeded(13), "keno");
  await openForm(player, "keno");
  await fill(player, "keno", { ...record, result: record.result.slice(1) });
  await player.tap("Check");
  await player.tap("Check without it");
  await expect(player.verdict).toHaveText("Unproven");
  await player.at(`bet.keno.result-${record.result[0]}`).click();
  await expect(player.verdict).toHaveCount(0);
});
