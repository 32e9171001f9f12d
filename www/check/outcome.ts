// The answer column of the Check tab.
import { app } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { casinoOf } from "../engine.ts";
import { chosenCasino, formRecord } from "../forms/bet.ts";
import { banner, bullets, button, card, hint, mono, note, row, TONES } from "../parts/index.ts";
import { act, type Said } from "../parts/said.ts";
import { resultCard } from "../report/card.ts";
import { earlierButton } from "../rounds/earlier.ts";
import { SAMPLES } from "../samples.ts";
import { betsQuestion } from "../seeds/details.ts";
import { announcedIn, saveHash, saveSeeds } from "../seeds/saving.ts";
import { failedBefore } from "../storage/checks.ts";
import { savedReceipt } from "../storage/shelves.ts";
import { t } from "../words/index.ts";
import { clear, confirmValues, openRestOfBet, openSample, takeAsSeed, useNonce } from "./actions.ts";
import { type Answer, type Checked, walk } from "./answer.ts";
import { desk, isMine } from "./desk.ts";
import { checkBet, showRounds } from "./opening.ts";
import { waitingHashes, whichHash } from "./which-hash.ts";

/** Why a check was skipped, where the player can supply what it lacks. */
const AWAITING_INPUT = [
  "NoResult",
  "LastMoveLost",
  "MovesSafe",
  "RoundsIncomplete",
  "Lacks",
  "NoPaytable",
  "ScreenRounded",
];

function introduction() {
  const sample = (scheme: string) =>
    button(casinoOf(scheme)?.name, () => openSample(scheme), { id: `sample-${scheme}` });
  return card(
    t("howTitle"),
    h("div", { class: "numbered" }, bullets(t("how"), "ol")),
    hint(t("trySample")),
    h("div", { class: "chips" }, Object.keys(SAMPLES).map(sample)),
  );
}

function saveButton(label: string, save: () => Said, primary = false) {
  const onclick = () => {
    desk.said = act(save);
    app.redraw();
  };
  return button(label, onclick, { id: "save-hash", class: primary && "primary" });
}

const savedAs = (hash: string) => savedReceipt(chosenCasino()?.id, hash.toLowerCase());

/** A hash with no seed and no bet. It is saved only when the player says so. */
function hashOffer(hash: string) {
  const [{ seeds }, saved] = [desk, savedAs(hash)];
  const { game, gameNo, clientSeed } = formRecord();
  const isAsPasted = seeds && [seeds.commit, seeds.activeCommit, seeds.nextCommit].includes(hash);
  const save = () =>
    isAsPasted
      ? saveSeeds(seeds, chosenCasino()?.id)
      : saveHash(chosenCasino()?.id, hash, { game, gameNo, clientSeed });
  const offer = [
    isMine() && saveButton(t("saveThisHash"), save, true),
    !seeds && button(t("itIsASeed"), takeAsSeed, { id: "as-seed" }),
  ];
  return card(
    t("hashAlone"),
    saved && isMine()
      ? [desk.said?.() ?? note("good", t("hashIsSaved")), betsQuestion(saved)]
      : [h("p", {}, t("hashAloneWhy")), desk.said?.(), row(offer)],
  );
}

/** The hashes of the pairs to come, which a window or an answer may give beside a revealed seed. */
function announcedOffer() {
  const { seeds } = desk;
  if (!seeds || !isMine() || announcedIn(seeds).every(savedAs)) return null;
  const save = () => saveSeeds(seeds, chosenCasino()?.id);
  return note("info", t("announced"), row(saveButton(t("saveAnnounced"), save)));
}

function roundsButton(pair: object) {
  const isPair = (chosenCasino()?.protocol ?? "pair") === "pair";
  return isPair && button(t("pairsRounds"), () => showRounds({ ...pair }), { id: "rounds" });
}

function seedOutcome({ reveal, isOwnHash }: Extract<Answer, { kind: "seed" }>) {
  const { status, message, hash } = reveal;
  return [
    h(
      "section",
      { class: "card result" },
      banner(
        status === "pass" ? "info" : TONES[status],
        t(`reveal.${status}`),
        h("p", {}, message, !isOwnHash && status === "pass" && ` ${t("pastedHash")}`),
      ),
      hint(`${t("itsHash")}: `, mono(hash)),
      h("p", {}, t(status === "fail" ? "revealDiffers" : "revealNext")),
      row(roundsButton(formRecord())),
    ),
    desk.said?.(),
    announcedOffer(),
    whichHash(hash, status === "skipped" || !isOwnHash),
  ];
}

/** Offers the inputs for a check that waits only for what the player saw. */
function nextStep({ checks, verdict }: Checked["report"]) {
  const waiting = checks.find(({ code }) => AWAITING_INPUT.includes(code));
  if (!waiting || verdict === "mismatch" || verdict === "failed") return null;
  const isForPayout = waiting.id === "payout";
  return button(t(isForPayout ? "add.payout" : "add.result"), () => openRestOfBet(isForPayout), {
    id: "add-rest",
    class: "primary",
  });
}

function betOutcome({ report, input, options, seedWasSaved }: Checked) {
  const lacksHash =
    report.protocol !== "chain" && report.checks.some(({ id, code }) => id === "commit" && code === "NoCommit");
  const remarks = [
    isMine() && failedBefore(report) && note("warn", t("failedBefore")),
    nextStep(report),
    seedWasSaved && note("warn", t("seedWasSaved")),
    lacksHash && waitingHashes().length > 0 && note("info", t("mayBeSwapped")),
    desk.source !== "own" && desk.source !== "saved" && note("info", t(`source.${desk.source}`)),
    desk.said?.(),
    announcedOffer(),
  ];
  return resultCard(report, options, {
    input,
    confirm: confirmValues,
    useNonce,
    remarks,
    action: report.protocol === "pair" ? roundsButton(report.record) : earlierButton(report, checkBet),
    question: whichHash(report.serverSeedHash, lacksHash),
  });
}

export function outcomeView(found: Answer): Child {
  // The form still holds the last bet, whose verdict must not pass for that of the text in the box.
  if (desk.unreadable) return introduction();
  switch (found.kind) {
    case "nothing":
    case "needs":
      return introduction();
    case "walking":
      return walk.view(() => null);
    case "hash":
      return hashOffer(found.hash);
    case "seed":
      return seedOutcome(found);
    case "bet":
      return [betOutcome(found), row(button(t("another"), clear, { id: "another", class: "quiet" }))];
    case "error": {
      const { field, code, message } = found.error;
      const lacksSeed = (field === "serverSeed" || field === "gameHash") && !formRecord()[field];
      const isIncomplete = lacksSeed || code === "Missing";
      const advice = !isIncomplete && hint(t("cannotCheck"));
      const problem = note(isIncomplete ? "info" : "warn", h("p", {}, message), advice);
      return [problem, desk.said?.(), whichHash("", false)];
    }
  }
}
