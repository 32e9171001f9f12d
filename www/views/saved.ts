// What is kept: the badge, the commits, the checked games, and the backup.
import { app } from "../app.ts";
import { type Child, download, h } from "../dom.ts";
import { gameName } from "../engine.ts";
import { bringIntoView, button, card, confirmed, failure, hint, icon, note, paged, row, TONES } from "../parts.ts";
import { BADGE_AT, badgeProgress, newestChecks } from "../storage/checks.ts";
import { newestReceipts, revealOf } from "../storage/receipts.ts";
import { type Check, checks, unreadable } from "../storage/shelves.ts";
import { exportText, ImportRefused, importText, LARGEST_IMPORT } from "../storage/transfer.ts";
import { t, when } from "../words/index.ts";
import { openRecord } from "./after.ts";
import { receiptList } from "./receipt.ts";

function badge() {
  const count = badgeProgress();
  const text = t("badgeProgress", { count, all: BADGE_AT });
  return card(
    t("badgeTitle"),
    h("progress", { max: BADGE_AT, value: count, "aria-label": text }),
    hint(text),
    count === BADGE_AT && note("good", t("badgeEarned")),
  );
}

function checkItem(check: Check) {
  const { game, verdict, record, stated, checkedAt, importedAt } = check;
  const title = `${gameName(game)} #${record.scheme === "rhr" ? record.gameNo : record.nonce}`;
  const remove = async () => {
    if (!(await confirmed(t("confirmDeleteCheck"), t("delete")))) return;
    checks.remove(check);
    app.redraw();
  };
  const line = [t(`verdict.${verdict}`), when(checkedAt), importedAt && t("imported")].filter(Boolean).join(" · ");
  const again = () => openRecord(JSON.stringify(record), { source: importedAt ? "imported" : "saved", stated });
  return h(
    "li",
    { class: "row joined" },
    button([icon(TONES[verdict]), h("span", {}, h("strong", {}, title), h("span", { class: "hint" }, line))], again, {
      class: "entry",
    }),
    button("✕", remove, { class: "quiet", "aria-label": `${t("delete")}: ${title}` }),
  );
}

async function importFile(file: File): Promise<Child> {
  try {
    if (file.size > LARGEST_IMPORT) throw new ImportRefused("importDamaged");
    return note("good", t("importDone", { count: importText(await file.text()) }));
  } catch (error) {
    return error instanceof ImportRefused ? note("bad", t(error.message)) : failure(error);
  }
}

function backup() {
  const onchange = async () => {
    const [file] = picker.files ?? [];
    const outcome = file && (await importFile(file));
    app.redraw();
    const status = document.getElementById("import-status");
    status?.append(h("div", {}, outcome));
    if (status) bringIntoView(status);
  };
  const picker = h("input", { type: "file", id: "import", hidden: true, onchange });
  const save = () =>
    download(`faircheck-${new Date().toISOString().slice(0, 10)}.json`, "application/json", exportText());
  return card(
    t("backupTitle"),
    hint(t("backupWhy")),
    row(
      button(t("export"), save),
      button(t("import"), () => picker.click()),
      picker,
    ),
    h("div", { id: "import-status", class: "live" }),
  );
}

export function savedView(): Child {
  const commits = newestReceipts().sort(
    (a, b) => Number(Boolean(revealOf(a.commit))) - Number(Boolean(revealOf(b.commit))),
  );
  const [games, count] = [newestChecks(), unreadable().length];
  const gameList = paged("checks", games, 20, (page) => h("ul", { class: "list" }, page.map(checkItem)));
  return [
    count > 0 && note("open", t("unreadableEntries", { count })),
    badge(),
    card(t("receiptsTitle"), commits.length > 0 ? receiptList(commits) : hint(t("noneSaved"))),
    card(t("checksTitle"), games.length > 0 ? [hint(t("checksKept")), gameList] : hint(t("noneChecked"))),
    backup(),
  ];
}
