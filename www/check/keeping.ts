// What is kept of an answer: in the form, for as long as the page is open, or in storage.
import { passes } from "../engine.ts";
import { addToForm } from "../forms/bet.ts";
import { keepCheck } from "../storage/checks.ts";
import { glimpse, rememberReveal } from "../storage/reveals.ts";
import { type Answer, standingOriginal } from "./answer.ts";
import { desk, isMine } from "./desk.ts";

/** What an operator's answer may say that bears on its verdict, and that `readPaste` leaves out. */
const UNASKED = ["roundPayout", "finestDecimals", "secondHand"];

/** An edit or a reload leaves only the form, so the form must claim all that the pasted text did. */
function keepUnaskedClaims(found: Answer) {
  const original = standingOriginal();
  if (found.kind !== "bet" || !original) return;
  const claims = Object.fromEntries(Object.entries(found.report.record).filter(([key]) => UNASKED.includes(key)));
  Object.assign(original.record, claims);
  addToForm(claims);
}

/** A seed is borne out by a hash or a result. One that is not may be a hash, put in the wrong input. */
function seedIn(found: Answer) {
  if (found.kind === "seed") {
    return { hash: found.reveal.hash, seed: found.seed, isBorneOut: found.reveal.status === "pass" };
  }
  if (found.kind !== "bet" || found.report.protocol === "chain") return undefined;
  const { serverSeedHash: hash, record, receipt } = found.report;
  const isBorneOut = receipt === hash || passes(found.report, "commit", "statedHash", "result");
  return { hash, seed: record.serverSeed ?? "", isBorneOut };
}

/** For every answer that is shown. Nothing outlasts the tab. */
export function noteAnswer(found: Answer) {
  keepUnaskedClaims(found);
  const seen = seedIn(found);
  if (seen && desk.source !== "sample") glimpse(seen.hash, seen.seed);
}

/** For an answer that the player asked for. */
export function storeAnswer(found: Answer): undefined {
  if (!isMine()) return;
  const seen = seedIn(found);
  if (seen?.isBorneOut) rememberReveal(seen.hash, seen.seed);
  if (found.kind !== "bet" || desk.source === "saved" || desk.source === "imported") return;
  const commit = found.report.checks.find(({ id }) => id === "commit")?.expected;
  keepCheck(found.report, desk.stated && commit ? { commit } : undefined, desk.confirmed);
}
