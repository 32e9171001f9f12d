// Checked games, and progress towards the badge.
import type { Report } from "faircheck";
import { isSampleCommit } from "../samples.ts";
import { rememberReveal } from "./receipts.ts";
import { checks, credits, gameKey, type Stated } from "./shelves.ts";

const KEPT = 500;
export const BADGE_AT = 25;

export const newestChecks = () => checks.all().sort((a, b) => Date.parse(b.checkedAt) - Date.parse(a.checkedAt));

export const badgeProgress = () => Math.min(credits.all().length, BADGE_AT);

/** Checked games are the only entries that are ever dropped unasked. */
export function trimChecks() {
  if (checks.keys().length > KEPT) for (const old of newestChecks().slice(KEPT)) checks.remove(old);
}

export function keepCheck(report: Report, stated?: Stated) {
  const { game, verdict, record, serverSeedHash, receipt } = report;
  const id = gameKey(report.id);
  rememberReveal(serverSeedHash, record.serverSeed ?? "");
  checks.put({ id, game, verdict, checkedAt: new Date().toISOString(), record, stated });
  trimChecks();
  if (verdict === "verified" && receipt && !isSampleCommit(receipt) && badgeProgress() < BADGE_AT) credits.add({ id });
}
