// What to do about a bet that differs: the doubts to settle and, once none is left, how to complain.
import type { DoubtReport, Report } from "faircheck";
import { type Child, h } from "../dom.ts";
import { bullets, button, note, row } from "../parts.ts";
import { t } from "../words/index.ts";
import type { Advice } from "./failure.ts";

/** The ways to settle a doubt. One that is left out is not offered. */
export interface Settling {
  /** Checks again on the player's word that every value was compared. */
  confirm?: () => void;
  /** Checks again at another nonce. */
  useNonce?: (nonce: string) => void;
}

export const isReading = ({ kind }: Pick<DoubtReport, "kind">) => kind === "reading";

/** Comparing the values does not rule out a reading, so while one fits, this button is not the main thing. */
export const confirmButton = (confirm: () => void, hasReading: boolean) =>
  button(t("confirmValues"), confirm, { id: "confirm-values", class: hasReading ? "quiet" : "outlined" });

function readingNote({ message, nonce }: DoubtReport, { useNonce }: Settling) {
  const offer =
    nonce !== undefined &&
    useNonce &&
    button(t("useNonce", { nonce }), () => useNonce(String(nonce)), { id: `use-nonce-${nonce}`, class: "primary" });
  return note("info", h("strong", {}, message), offer && row(offer));
}

export function doubtList({ doubts }: Report, settling: Settling) {
  const readings = doubts.filter(isReading);
  const others = doubts.filter((doubt) => !isReading(doubt)).map(({ message }) => message);
  const confirm = doubts.every((doubt) => doubt.confirmable) && settling.confirm;
  return h(
    "section",
    { class: "card", id: "doubts" },
    h("h3", {}, t(readings.length > 0 ? "tryThisFirst" : "doubtsTitle")),
    readings.map((reading) => readingNote(reading, settling)),
    others.length > 0 && bullets(others.join("\n")),
    confirm && confirmButton(confirm, readings.length > 0),
  );
}

export const adviceNote = (advice: Advice, more?: Child) => note("info", h("p", {}, t(`advice.${advice}`)), more);
