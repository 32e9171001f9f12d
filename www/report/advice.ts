// What to do about bets that differ: the doubts to settle and, once none is left, whether to complain.
import type { DoubtReport } from "faircheck";
import { type Child, h } from "../dom.ts";
import { button, list, note } from "../parts/index.ts";
import { t } from "../words/index.ts";
import type { Advice } from "./failure.ts";

/** Comparing the values does not rule out a reading, so one that fits stands above the player's word. */
export function doubtsCard<Doubt extends DoubtReport>(
  doubts: Doubt[],
  say: (doubt: Doubt) => Child,
  confirm?: () => void,
) {
  if (doubts.length === 0) return null;
  const readings = doubts.filter(({ kind }) => kind === "reading");
  const others = doubts.filter(({ kind }) => kind !== "reading");
  const hasReading = readings.length > 0;
  return h(
    "section",
    { class: "card", id: "doubts" },
    h("h2", {}, t(hasReading ? "tryThisFirst" : "doubtsTitle")),
    readings.map((reading) => note("info", say(reading))),
    others.length > 0 && list("bullets", others.map(say)),
    confirm && button(t("confirmValues"), confirm, { id: "confirm-values", class: hasReading ? "quiet" : "outlined" }),
  );
}

export const adviceNote = (advice: Advice, more?: Child) => note("info", h("p", {}, t(`advice.${advice}`)), more);
