// Passing a result on: as plain text, or as a link. The engine writes both.
import { makeLink, type Options, type Report, textReport } from "faircheck";
import { type Child, h, live } from "../dom.ts";
import { pageAddress } from "../hosting.ts";
import { attempt, button, confirmed, copyable, hint, note, toClipboard } from "../parts.ts";
import { t } from "../words/index.ts";

/** What was last copied, so that it stays in view through a redraw. */
let shared: { of: string; what: "report" | "link"; copied: boolean } | undefined;

export function sharing(report: Report, input: string, options: Options, action: Child) {
  const of = report.verdict + input;
  const texts = { report: () => textReport(input, options), link: () => pageAddress + makeLink(input, options) };
  const share = async (what: "report" | "link") => {
    if (report.protocol === "table" && !(await confirmed(t("confirmShareTable"), t("copy")))) return;
    shared = { of, what, copied: await toClipboard(texts[what]()) };
    result.update();
  };
  const result = live(
    () => {
      if (shared?.of !== of) return null;
      const { what, copied } = shared;
      const linkHint = what === "link" && hint(t("linkHolds"), !pageAddress.includes(":") && ` ${t("linkFromFile")}`);
      return [
        note(copied ? "good" : "info", t(copied ? `copied.${what}` : "copyByHand"), linkHint),
        attempt(() => copyable(t(`shared.${what}`), texts[what]())),
      ];
    },
    { role: "status" },
  );
  const buttons = [
    button(t("copyReport"), () => share("report"), { id: "copy-report" }),
    button(t("copyLink"), () => share("link"), { id: "copy-link" }),
  ];
  return [h("div", { class: "row filled actions" }, buttons, action), result];
}
