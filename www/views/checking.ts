// Checks what was pasted or filled in, and keeps what should be kept.
import { type FaircheckError, type Report, readPaste, verifyGame } from "faircheck";
import { type Child, h } from "../dom.ts";
import { attempt, hint, note } from "../parts.ts";
import { isSampleCommit } from "../samples.ts";
import { keepCheck } from "../storage/checks.ts";
import { glimpse } from "../storage/receipts.ts";
import type { Stated } from "../storage/shelves.ts";
import { lang, t } from "../words/index.ts";
import { candidatesFor, chooseReceipt } from "./choose-receipt.ts";
import { askForMissing, withKnownScheme } from "./missing.ts";
import { reportView } from "./report.ts";
import { optionsFor, type Request, type Retry, takeBack } from "./request.ts";
import { revealOutcome } from "./reveal.ts";
import { saveAnnounced } from "./seeds.ts";

/** `keep` is set for the first drawing of a request, and not when the page is merely drawn again. */
export function outcomeOf(request: Request, keep: boolean, retry: Retry): Child {
  try {
    const pasted = readPaste(request.text, { lang });
    const store = keep && request.source === "own";
    if (pasted.kind === "value") return revealOutcome(request, pasted.value, {}, store, retry);
    if (pasted.kind !== "seeds") return gameOutcome(request, store, retry);
    const { serverSeed, commit, gameNo } = pasted;
    const reveal =
      serverSeed &&
      revealOutcome(request, serverSeed, { commit: commit ?? undefined, gameNo: gameNo ?? undefined }, store, retry);
    const saved = store ? saveAnnounced(pasted) : [];
    return reveal || saved.length > 0 ? [reveal, saved] : note("info", t("commitOnly"));
  } catch (error) {
    const known = (error as FaircheckError).code === "SchemeUnclear" && withKnownScheme(request);
    if (known) return outcomeOf(known, keep, retry);
    return [
      note("bad", h("p", {}, (error as Error).message), hint(t("cannotCheck"))),
      askForMissing(error as FaircheckError, request, retry),
    ];
  }
}

const commitCheck = (report: Report) => report.checks.find((check) => check.id === "commit");

function gameOutcome(request: Request, store: boolean, retry: Retry): Child {
  const verify = (stated?: Stated) => verifyGame(request.text, { ...optionsFor(request), ...stated });
  const report = verify();
  const { scheme, game, serverSeedHash: hash } = report;
  if (request.source === "sample" && isSampleCommit(hash))
    return reportView(verify({ commit: hash }), note("info", t("sampleNote")));
  glimpse(hash, report.record.serverSeed ?? "");
  const unsaved =
    store && attempt(() => void keepCheck(report, request.stated && { commit: commitCheck(report)?.expected ?? "" }));
  const fails = (stated: Stated) => commitCheck(verify(stated))?.status === "fail";
  const question =
    commitCheck(report)?.code === "NoCommit" &&
    chooseReceipt({ scheme, game, hash, fails, answer: (stated) => retry({ stated }) });
  const waiting = question && candidatesFor(scheme, game).length > 0;
  const caveat =
    (waiting && note("open", t("mayBeSwapped"))) ||
    (request.stated && report.verdict === "verified" && note("open", t("typedCommit")));
  return reportView(
    report,
    [
      (request.source === "link" || request.source === "imported") && note("info", t(`${request.source}Note`)),
      unsaved,
      question,
      takeBack(request, retry),
    ],
    caveat,
  );
}
