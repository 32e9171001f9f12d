// Passing a result on: as plain text, or as a link. The engine writes both.
import { makeLink, type Options, type Report, textReport } from "faircheck";
import { app } from "../app.ts";
import { inWorker } from "../background.ts";
import { type Child, h, live } from "../dom.ts";
import { unlessLong } from "../engine.ts";
import { publicAddress } from "../hosting.ts";
import { copyable, toClipboard } from "../parts/clipboard.ts";
import { confirmed } from "../parts/dialog.ts";
import { button, hint, note } from "../parts/index.ts";
import { attempt } from "../parts/said.ts";
import { t } from "../words/index.ts";
import { Work } from "../work.ts";

const WRITERS = { textReport, makeLink };
type Writer = keyof typeof WRITERS;

/** What was last asked for, so that it stays in view through a redraw. */
let shared: { of: string; writer: Writer; copied: boolean } | undefined;

/** Writing checks the bet again, which on a hash chain may be a long walk. */
const longWrite = new Work<string>("share", () => app.redraw());

/** A link with no address to lead to says how to open it. */
function whole(writer: Writer, text: string) {
  if (writer === "textReport") return text;
  return publicAddress ? publicAddress + text : `${t("pasteThisLink")} ${text}`;
}

const sharedText = (writer: Writer, text: string, remark: Child) => [
  remark,
  copyable(t(`shared.${writer}`), whole(writer, text)),
  writer === "makeLink" && hint(t("linkHolds")),
];

export function sharing(report: Report, input: string, options: Options, action: Child) {
  const of = report.verdict + input;
  const write = (writer: Writer) => unlessLong(() => WRITERS[writer](input, { ...options, quick: true }));
  const share = async (writer: Writer) => {
    if (report.protocol === "table" && !(await confirmed(t("confirmShareTable"), t("copy")))) return;
    const text = write(writer);
    shared = { of, writer, copied: text !== undefined && (await toClipboard(whole(writer, text))) };
    result.update();
  };
  const draw = () => {
    if (shared?.of !== of) return null;
    const { writer, copied } = shared;
    const text = write(writer);
    if (text)
      return sharedText(writer, text, copied ? note("good", t(`copied.${writer}`)) : note("info", t("copyByHand")));
    longWrite.follow([writer, input, options], (tell) => inWorker(writer, [input, options], tell));
    return longWrite.view((text) => sharedText(writer, text, null));
  };
  const result = live(() => attempt(draw), { role: "status" });
  const buttons = [
    button(t("copyReport"), () => share("textReport"), { id: "copy-report" }),
    button(t("copyLink"), () => share("makeLink"), { id: "copy-link" }),
  ];
  return [h("div", { class: "row filled actions" }, buttons, action), result];
}
