// The backup, as a file or as text: a browser inside a messenger may neither download nor open files.
import { app, bringIntoView } from "../app.ts";
import { type Child, download, h } from "../dom.ts";
import { filePicker, pasteBox } from "../forms/inputs.ts";
import { copyable, toClipboard } from "../parts/clipboard.ts";
import { ask } from "../parts/dialog.ts";
import { button, card, fold, form, hint, note, row } from "../parts/index.ts";
import { failure, type Said } from "../parts/said.ts";
import { receipts, unreadable } from "../storage/shelves.ts";
import {
  type Backup,
  damaged,
  exportText,
  importBackup,
  LARGEST_IMPORT,
  notBackedUp,
  noteBackup,
  readBackup,
  WouldDrop,
} from "../storage/transfer.ts";
import { t } from "../words/index.ts";

let said: Said | undefined;
let pastedText = "";

/** The number of entries that are new or fuller, or nothing if the player would rather not import. */
async function importAsking(backup: Backup): Promise<number | undefined> {
  try {
    return importBackup(backup);
  } catch (error) {
    if (!(error instanceof WouldDrop)) throw error;
    const choice = await ask(t("wouldDrop", { count: error.count }), t("importWithoutGames"), t("importAndDrop"));
    if (choice < 0) return undefined;
    return choice === 0 ? importBackup({ ...backup, checks: [] }) : importBackup(backup, true);
  }
}

async function importFrom(source: Blob) {
  try {
    if (source.size > LARGEST_IMPORT) throw damaged();
    const count = await importAsking(readBackup(await source.text()));
    const conflicts = receipts.all().filter((receipt) => receipt.conflicts).length;
    if (count !== undefined) pastedText = "";
    said = () =>
      count !== undefined && [
        note("good", t("importDone", { count })),
        conflicts > 0 && note("warn", t("importConflicts", { count: conflicts })),
      ];
  } catch (error) {
    said = () => failure(error);
  }
  app.redraw();
  bringIntoView(document.getElementById("backup-status"));
}

function saveFile() {
  download(`faircheck-${new Date().toISOString().slice(0, 10)}.json`, "application/json", exportText());
  noteBackup();
  app.redraw();
}

async function copyText() {
  const text = exportText();
  const copied = await toClipboard(text);
  said = () => [
    note(copied ? "good" : "info", t(copied ? "backupCopied" : "copyByHand")),
    copyable(t("backupTitle"), text),
  ];
  noteBackup();
  app.redraw();
}

export function backupReminder(): Child {
  const count = notBackedUp();
  return (
    count > 0 && note("info", t("notBackedUp", { count }), row(button(t("backUpNow"), saveFile, { id: "back-up" })))
  );
}

export function backupCard(): Child {
  const box = pasteBox("backup-text", { label: t("pasteBackup") }, pastedText, (text) => {
    pastedText = text;
  });
  const count = unreadable().length;
  return card(
    t("backupTitle"),
    hint(t("backupWhy")),
    count > 0 && note("warn", t("unreadableEntries", { count })),
    h(
      "div",
      { class: "row filled" },
      button(t("export"), saveFile, { id: "export" }),
      filePicker("import", t("import"), ([file]) => file && importFrom(file)),
    ),
    fold(
      "as-text",
      t("asText"),
      row(button(t("copyBackup"), copyText, { id: "copy-backup" })),
      form(() => importFrom(new Blob([pastedText])), box, row(h("button", {}, t("importText")))),
    ),
    h("div", { id: "backup-status", class: "live" }, said?.()),
  );
}
