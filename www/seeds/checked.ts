// The checked games, each with its verdict under the hashes that are saved now, and the badge.
import type { Verdict } from "faircheck";
import { app } from "../app.ts";
import { openCheck } from "../check/opening.ts";
import { type Child, h, live } from "../dom.ts";
import { titleOf } from "../engine.ts";
import type { Fields } from "../forms/common.ts";
import { select, textInput, typed } from "../forms/inputs.ts";
import { confirmed } from "../parts/dialog.ts";
import { button, card, dotted, hint, icon, TONES } from "../parts/index.ts";
import { firstPage, paged } from "../parts/paging.ts";
import { BADGE_AT, badgeProgress, currentVerdicts, newestChecks } from "../storage/checks.ts";
import { type Check, checks, VERDICTS } from "../storage/shelves.ts";
import { day, t } from "../words/index.ts";

const [SEARCH, VERDICT] = ["checked.search", "checked.verdict"];

function badge() {
  const count = badgeProgress();
  const text = count === BADGE_AT ? t("badgeEarned", { count }) : t("badgeProgress", { count, all: BADGE_AT });
  return h(
    "p",
    { id: "badge", class: "row joined hint" },
    icon(count === BADGE_AT ? "good" : "open"),
    h("span", {}, text),
  );
}

function describe({ record, game }: Check) {
  const { nonce, gameNo, stake, currency, bets, serverSeedHash, commit, gameHash, clientSeed }: Fields = { ...record };
  const number = nonce ?? gameNo;
  const staked = stake ?? (Array.isArray(bets) ? bets.map((bet) => bet?.amount).join(" + ") : undefined);
  const hash = serverSeedHash ?? commit ?? gameHash;
  return {
    title: `${titleOf(String(record.scheme), game)}${number === undefined ? "" : ` #${number}`}`,
    stake: staked !== undefined && `${t("bet")}\u00a0${staked} ${currency ?? ""}`.trim(),
    pair: dotted(typeof hash === "string" && `${hash.slice(0, 8)}…`, typeof clientSeed === "string" && clientSeed),
    hash: String(hash ?? ""),
  };
}

function checkItem(check: Check, verdict: Verdict) {
  const { title, stake, pair } = describe(check);
  const remove = async () => {
    if (!(await confirmed(t("confirmDeleteCheck"), t("delete")))) return;
    checks.remove(check);
    app.redraw();
  };
  const lines = [
    h("strong", {}, title),
    h(
      "span",
      { class: "hint" },
      dotted(t(`verdict.${verdict}`), stake, day(check.checkedAt), check.importedAt && t("imported")),
    ),
    h("code", { class: "hint" }, pair),
  ];
  return h(
    "li",
    { class: "row joined", "data-verdict": verdict },
    button([icon(TONES[verdict]), h("span", {}, lines)], () => openCheck(check), {
      id: `check-${check.id}`,
      class: "entry",
    }),
    button("✕", remove, { class: "quiet remove", "aria-label": `${t("delete")}: ${title}` }),
  );
}

function filtered(games: Check[]): Child {
  const verdictOf = currentVerdicts();
  const [words, verdict] = [typed(SEARCH)?.toLowerCase().split(/\s+/) ?? [], typed(VERDICT)];
  const fits = (check: Check) => {
    const text = Object.values(describe(check)).join(" ").toLowerCase();
    return words.every((word) => text.includes(word)) && (!verdict || verdictOf(check) === verdict);
  };
  const found = games.filter(fits);
  const items = (page: Check[]) => page.map((check) => checkItem(check, verdictOf(check)));
  if (found.length === 0) return hint(t("noneFound"));
  return paged("checked", found, 10, (page) => h("ul", { id: "checked", class: "list" }, items(page)));
}

export function checkedGames(): Child {
  const games = newestChecks();
  if (games.length === 0) return card(t("checkedTitle"), hint(t("noneChecked")), badge());
  const list = live(() => filtered(games));
  const oninput = () => {
    firstPage("checked");
    list.update();
  };
  const verdicts = [{ id: "", label: t("anyVerdict") }, ...VERDICTS.map((id) => ({ id, label: t(`verdict.${id}`) }))];
  const filters = h(
    "div",
    { class: "columns", oninput },
    textInput(SEARCH, { label: t("find"), empty: t("findEmpty") }, "words"),
    select(VERDICT, { label: t("verdict") }, verdicts),
  );
  return card(t("checkedTitle"), badge(), filters, list, hint(t("checksKept")));
}
