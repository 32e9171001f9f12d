// A history's failed rows, each checked on its own.
import { type HistoryReport, type Options, type Problem, verifyGame } from "faircheck";
import { type Advice, adviceOn, namesSlip } from "../report/failure.ts";

/** The terms on which a row gets the verdict that it has in its history. */
export const optionsForRow = ({ origin }: Problem, options: Options): Options => ({
  ...options,
  typed: origin === "typed",
  confirmed: options.confirmed || origin === "operator",
});

/** One row that is worth a complaint is enough. */
export function adviceOnHistory({ problems, notices, totals }: HistoryReport, options: Options): Advice {
  if (problems.some(({ kind }) => kind === "reused")) return "complain";
  let hasSlip = false;
  for (const problem of problems) {
    if (problem.kind !== "failed" || !problem.record) continue;
    const alone = verifyGame(problem.record, optionsForRow(problem, options));
    // Alone, a row is open to slips that its history has ruled out.
    const advice = adviceOn(namesSlip(notices) ? alone : { ...alone, notices: [] });
    if (advice === "complain") return advice;
    hasSlip ||= advice === "ruleOutSlip";
  }
  if (hasSlip) return "ruleOutSlip";
  // The totals also count the rows past those that are listed.
  return totals.byCurrency.some(({ underpaid }) => Number(underpaid) > 0) ? "complain" : "overpaid";
}
