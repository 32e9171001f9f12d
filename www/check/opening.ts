// The ways onto the Check tab from elsewhere: a link, a saved check, or a round in a list.
import { app, bringIntoView, showScreen, showTab } from "../app.ts";
import { fillForm } from "../forms/bet.ts";
import type { Fields } from "../forms/common.ts";
import { setFold } from "../parts/index.ts";
import { openRounds } from "../rounds/index.ts";
import { standingOf } from "../storage/checks.ts";
import type { Check, Stated } from "../storage/shelves.ts";
import { type Answer, answer, known } from "./answer.ts";
import { desk, setDesk } from "./desk.ts";
import { fillFrom, freshDesk, takeText } from "./paste.ts";

export function showAnswer(found: Answer) {
  const place = desk.unreadable || found.kind === "needs" ? "prompt" : "outcome";
  bringIntoView(document.getElementById(place));
}

/** The address keeps a link only for as long as that link's bet is showing. */
export function dropLink() {
  if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
}

/** Opens the Check tab on something that `fill` puts there. Back returns to what it held before. */
function open(fill: () => void) {
  showTab("check", () => {
    dropLink();
    fill();
  });
  showAnswer(answer());
}

/** Opens the form on a bet of which only the seeds and some settings are known. */
export function checkBet(record: Fields, stated?: Stated) {
  open(() => {
    setDesk({ ...freshDesk(""), stated });
    fillForm(record);
    setFold("bet-rest", true);
  });
}

export function openCheck(saved: Check) {
  const { typed = true, confirmed } = standingOf(saved);
  open(() => {
    const source = saved.importedAt ? "imported" : "saved";
    setDesk({ text: "", source, isStrangers: false, stated: saved.stated, confirmed });
    fillFrom(JSON.stringify(saved.record), { ...saved.record }, typed);
  });
}

/** Starts a pair's list of rounds, and gives the screen that shows it. */
export const roundsScreen = (query: Fields) => openRounds(query, { known, checkBet });

export const showRounds = (query: Fields) => showScreen(roundsScreen(query));

/** Says whether the address held a link. */
export function openLink(): boolean {
  if (!location.hash.startsWith("#record=") || app.step.restore) return false;
  setDesk({ text: "", source: "link", isStrangers: true });
  fillForm({});
  takeText(location.hash, false);
  desk.text = "";
  return true;
}
