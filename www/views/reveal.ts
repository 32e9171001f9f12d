// The answer to a revealed seed with no bet.
import { type Options, verifyReveal } from "faircheck";
import { type Child, h } from "../dom.ts";
import { attempt, banner, hint, mono, TONES } from "../parts.ts";
import { glimpse, knowledge, rememberReveal } from "../storage/receipts.ts";
import type { Stated } from "../storage/shelves.ts";
import { t } from "../words/index.ts";
import { chooseReceipt } from "./choose-receipt.ts";
import { type Request, type Retry, takeBack } from "./request.ts";

/** A receipt that the seed opens counts before a commit that was pasted with it. */
export function revealOutcome(request: Request, seed: string, beside: Options, store: boolean, retry: Retry): Child {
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
