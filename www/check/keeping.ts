// What is kept of an answer: for as long as the page is open, or in storage.
import { passes } from "../engine.ts";
import { keepCheck } from "../storage/checks.ts";
import { glimpse, rememberReveal } from "../storage/reveals.ts";
import type { Answer } from "./answer.ts";
import { desk, isMine } from "./desk.ts";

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
