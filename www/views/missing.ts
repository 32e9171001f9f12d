// Finds, or asks for, what a record lacks: its operator, its game or its revealed seed.
import { type FaircheckError, readPaste, verifyGame } from "faircheck";
import { type Child, h } from "../dom.ts";
import { gameChoices, named } from "../forms/common.ts";
import { labelled, VERBATIM } from "../forms/inputs.ts";
import { failure, form, hint, note, submit } from "../parts.ts";
import { lang, t } from "../words/index.ts";
import { optionsFor, type Request, type Retry } from "./request.ts";
import { saveAnnounced } from "./seeds.ts";

/** Two operators have a game called Dice. If the player saved this seed's commit, that says which. */
export function withKnownScheme(request: Request): Request | false {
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

export function askForMissing({ code, field }: FaircheckError, request: Request, retry: Retry): Child {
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
