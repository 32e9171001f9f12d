// Checked games, and progress towards the badge.
import { type CleanRecord, type Options, type Receipt, type Report, type Verdict, verifyGame } from "faircheck";
import { gameOf, hasSeeds, passes } from "../engine.ts";
import { isSampleCommit } from "../samples.ts";
import { usableReceipts } from "./receipts.ts";
import { type Check, checks, credits, gameKey, newestFirst, type Stated } from "./shelves.ts";

const KEPT = 500;
export const BADGE_AT = 25;

export const newestChecks = () =>
  checks.all().sort((a, b) => newestFirst(a.checkedAt, b.checkedAt) || a.id.localeCompare(b.id));

export const badgeProgress = () => Math.min(credits.all().length, BADGE_AT);

/**
 * The options under which a stored game is checked again. An entry with no origin may have been typed,
 * unless it has a stated hash, of which the player had to say that they were sure.
 */
export const standingOf = ({ origin, confirmed, stated }: Check): Options => ({
  ...stated,
  typed: origin ? origin === "typed" : !stated,
  confirmed: confirmed || origin === "operator",
});

let judged = { under: "", verdicts: new WeakMap<Check, Verdict>() };

function verdictUnder(check: Check, receipts: Receipt[]): Verdict {
  // A hash chain's verdict depends on nothing that is saved, and its walk may be long.
  const game = gameOf(check.record.scheme, check.game);
  if (game && !hasSeeds(game)) return check.verdict;
  try {
    return verifyGame(check.record, { ...standingOf(check), receipts }).verdict;
  } catch {
    return check.verdict;
  }
}

/** Gives each stored game's verdict under the hashes that are saved now. */
export function currentVerdicts(): (check: Check) => Verdict {
  const receipts = usableReceipts();
  const under = JSON.stringify(receipts);
  if (judged.under !== under) judged = { under, verdicts: new WeakMap() };
  const { verdicts } = judged;
  return (check) => {
    const verdict = verdicts.get(check) ?? verdictUnder(check, receipts);
    verdicts.set(check, verdict);
    return verdict;
  };
}

/** A game that failed, then or now, is evidence. Only the player removes it. */
function evidence(): (check: Check) => boolean {
  const verdictOf = currentVerdicts();
  return (check) => check.verdict === "failed" || verdictOf(check) === "failed";
}

/** The games past the newest 500 that may be dropped. */
export function surplusChecks(): Check[] {
  if (checks.keys().length <= KEPT) return [];
  const isEvidence = evidence();
  return newestChecks()
    .slice(KEPT)
    .filter((check) => !isEvidence(check));
}

export const claimOf = ({ record, stated }: Check) => JSON.stringify([record, stated]);

/** The same check under a key of its own, where it cannot take the place of another claim about that game. */
export const setApart = (check: Check): Check => ({ ...check, id: gameKey(check.id + claimOf(check)) });

/** Whether `right` is the bet of `wrong` with one slip mended: in its casino, in a seed or in its number. */
function corrects(right: CleanRecord, wrong: CleanRecord): boolean {
  const pick = (record: object, keys: string[]) => keys.map((key) => JSON.stringify(Reflect.get(record, key)));
  const shown = (record: object) => String(pick(record, ["result", "rounds", "stake", "payout"]));
  const identity = (record: object) => pick(record, ["scheme", "serverSeed", "clientSeed", "nonce", "gameNo", "seats"]);
  const changed = identity(wrong).filter((value) => !identity(right).includes(value));
  return changed.length <= 1 && shown(right) === shown(wrong);
}

function dropMismatchesMendedBy(check: Check) {
  const isEvidence = evidence();
  for (const old of checks.all()) {
    const isMended = old.id !== check.id && old.verdict === "mismatch" && corrects(check.record, old.record);
    if (isMended && !isEvidence(old)) checks.remove(old);
  }
}

/** One hash and one nonce count once, whatever client seed is put with them. */
function credit({ verdict, receipt, number, id }: Report) {
  const counts = verdict === "verified" && receipt && !isSampleCommit(receipt) && !credits.withId(gameKey(id));
  if (counts && badgeProgress() < BADGE_AT) credits.add({ id: gameKey(`${receipt}:${number}`) });
}

/** Whether a game that does not fail in this report is kept as one that did. */
export function failedBefore({ id, verdict }: Report): boolean {
  const earlier = checks.withId(gameKey(id));
  return verdict !== "failed" && earlier !== undefined && evidence()(earlier);
}

/** Stores a checked game. An earlier check of it that failed stays beside it. */
export function keepCheck(report: Report, stated?: Stated, confirmed?: boolean) {
  const { game, verdict, record, origin } = report;
  const id = gameKey(report.id);
  const checkedAt = new Date().toISOString();
  const check: Check = { id, game, verdict, checkedAt, record, stated, origin, confirmed: confirmed || undefined };
  const [isEvidence, earlier] = [evidence(), checks.withId(id)];
  const staysBeside = earlier !== undefined && isEvidence(earlier) && claimOf(earlier) !== claimOf(check);
  const kept = staysBeside ? setApart(check) : check;
  const replaced = checks.withId(kept.id);
  // The hash that proved a game may be written nowhere else.
  if (replaced?.verdict === "verified") kept.stated ??= replaced.stated;
  const wouldSoften = replaced !== undefined && isEvidence(replaced) && verdict !== "failed";
  if (!wouldSoften) checks.put(kept);
  if (passes(report, "result")) dropMismatchesMendedBy(kept);
  for (const old of surplusChecks()) checks.remove(old);
  credit(report);
}
