// Checks what was pasted or filled in, keeps what should be kept, and asks for whatever is missing.
import { type FaircheckError, type Options, type Report, readPaste, verifyGame, verifyReveal } from "faircheck";
import { type Child, h } from "../dom.ts";
import { gameChoices, named } from "../forms/common.ts";
import { labelled, VERBATIM } from "../forms/inputs.ts";
import { attempt, banner, button, failure, form, hint, mono, note, row, submit, TONES } from "../parts.ts";
import { isSampleCommit } from "../samples.ts";
import { keepCheck } from "../storage/checks.ts";
import { glimpse, knowledge, rememberReveal } from "../storage/receipts.ts";
import type { Stated } from "../storage/shelves.ts";
import { lang, t } from "../words/index.ts";
import { candidatesFor, chooseReceipt } from "./choose-receipt.ts";
import { reportView } from "./report.ts";
import { saveAnnounced } from "./seeds.ts";

export interface Request {
  text: string;
  /** Only the player's own input is stored. A saved check is shown again, and stored only if the player changes it. */
  source: "own" | "saved" | "imported" | "sample" | "link";
  stated?: Stated;
  /** What the player added because the record lacked it. */
  added?: Options;
}

/** Runs a changed request in place of this one. */
type Retry = (changes: Partial<Request>) => void;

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

function optionsFor({ stated, added }: Request): Options {
  const known = knowledge();
  return { ...known, ...added, ...stated, serverSeeds: [...(known.serverSeeds ?? []), ...(added?.serverSeeds ?? [])] };
}

/** Two operators have a game called Dice. If the player saved this seed's commit, that says which. */
function withKnownScheme(request: Request): Request | false {
  const guesses = (["house", "dice512"] as const).map((scheme) => ({
    ...request,
    added: { scheme, ...request.added },
  }));
  const usesReceipt = (guess: Request) => {
    try {
      return verifyGame(guess.text, optionsFor(guess)).receipt;
    } catch {
      return undefined;
    }
  };
  const fitting = guesses.filter(usesReceipt);
  return fitting.length === 1 && fitting[0];
}

const commitCheck = (report: Report) => report.checks.find((check) => check.id === "commit");

const takeBack = (request: Request, retry: Retry) =>
  request.stated && row(button(t("takeBack"), () => retry({ stated: undefined }), { class: "quiet" }));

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

/** A seed with no bet. A receipt that it opens counts before a commit that was pasted with it. */
function revealOutcome(request: Request, seed: string, beside: Options, store: boolean, retry: Retry): Child {
  const known = knowledge();
  const verify = (options?: Options) => {
    const receipt = known.receipts?.find(({ commit }) => commit === options?.commit);
    return verifyReveal(seed, {
      ...known,
      scheme: receipt?.scheme,
      gameNo: beside.gameNo ?? receipt?.gameNo,
      ...options,
    });
  };
  const own = verify(request.stated);
  const onlyPasted = own.status === "skipped" && beside.commit !== undefined;
  const { status, message, hash } = onlyPasted ? verify({ commit: beside.commit }) : own;
  const unsaved = attempt(() => void (store ? rememberReveal : glimpse)(hash, seed));
  const fails = (stated: Stated) => verify(stated).status === "fail";
  const tone = status === "pass" ? "info" : TONES[status];
  return [
    banner(
      tone,
      t(`reveal.${status}`),
      h("p", {}, message, onlyPasted && status === "pass" && ` ${t("pastedCommit")}`),
      hint(`${t("commit")}: `, mono(hash)),
      status !== "fail" && hint(t("revealKept")),
    ),
    unsaved,
    own.status === "skipped" && chooseReceipt({ hash, fails, answer: (stated) => retry({ stated }) }),
    takeBack(request, retry),
  ];
}

function askForMissing({ code, field }: FaircheckError, request: Request, retry: Retry): Child {
  const add = (added: object) => retry({ added: { ...request.added, ...added } });
  if (code === "SchemeUnclear" || (code === "Missing" && field === "game")) {
    const list = h(
      "select",
      { id: "missing-game" },
      [{ id: "", label: t("choose") }, ...gameChoices(false)].map(({ id, label }) => h("option", { value: id }, label)),
    );
    return h(
      "div",
      { class: "card" },
      form(() => add(named(list.value)), labelled(list, { label: t("whichGame") }), submit(t("check"))),
    );
  }
  if (code === "NoRecord") return note("info", t("tryTheForm"));
  if (code !== "NotRevealed") return null;
  const box = h("textarea", { id: "missing-seed", rows: 2, class: "mono", ...VERBATIM });
  const problem = h("div", { role: "alert" });
  const addSeed = () => {
    try {
      const pasted = readPaste(box.value, { lang });
      if (pasted.kind === "seeds" && request.source === "own") saveAnnounced(pasted);
      add({ serverSeeds: [pasted.kind === "seeds" ? (pasted.serverSeed ?? "") : box.value] });
    } catch (error) {
      problem.replaceChildren(failure(error));
    }
  };
  const unmatched = request.added?.serverSeeds && hint(t("seedUnmatched"));
  return h(
    "div",
    { class: "card" },
    form(addSeed, unmatched, labelled(box, { label: t("revealedSeedBox") }), problem, submit(t("check"))),
  );
}
