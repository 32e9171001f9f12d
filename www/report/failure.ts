// What a failure calls for. Nobody is sent to complain while a slip may explain it, or over being paid too much.
import type { Message, Report } from "faircheck";

export type Advice = "ruleOutSlip" | "overpaid" | "complain";

/** The headline names the slip. */
export const namesSlip = (notices: Message[]) =>
  notices.some(({ code }) => code === "Overruled" || code === "OddServerSeed");

export function adviceOn({ notices, checks, money }: Report): Advice {
  if (namesSlip(notices)) return "ruleOutSlip";
  // Being overpaid does not make up for a swapped seed.
  const seedsHold = checks.every(({ id, status }) => status !== "fail" || id === "result" || id === "payout");
  return seedsHold && Number(money.difference) > 0 ? "overpaid" : "complain";
}
