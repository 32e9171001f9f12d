// Lists a revealed pair's rounds, for a player who has no export.
import { type GameInfo, listRounds, type PairOutcome, type RoundsQuery } from "faircheck";
import { type Child, h, live, range } from "../dom.ts";
import { gameInfo } from "../engine.ts";
import { gameSelect, keyedInput, named, readKeys } from "../forms/common.ts";
import { sourceOf, typed } from "../forms/inputs.ts";
import { PAIR_FORM } from "../forms/pair.ts";
import { askedSettings, readSettings, settingId, settingInput } from "../forms/settings.ts";
import { attempt, bringIntoView, button, card, form, hint, note, paged, submit } from "../parts.ts";
import { draft } from "../storage/drafts.ts";
import { knowledge } from "../storage/receipts.ts";
import { t } from "../words/index.ts";
import { openForm } from "./after.ts";
import { noteRevealed } from "./seeds.ts";

const FORM = "rounds";
let listed = false;

const outcomeSettings = (game: GameInfo) =>
  askedSettings(game).filter(({ role, key }) => role === "outcome" || key === "difficulty");

function shown(game: GameInfo, outcome: PairOutcome): string {
  if (game.id === "dice512") return (Number(outcome) / 100).toFixed(2);
  if (game.result.kind === "hundredths") return Number(outcome).toFixed(2) + (game.id === "limbo" ? "×" : "");
  if (game.id === "plinko")
    return `${(outcome as number[]).map((turn) => "←→"[turn]).join("")} (${(outcome as number[]).filter(Boolean).length})`;
  return Array.isArray(outcome) ? outcome.join(" ") : String(outcome);
}

/** Carries over the seeds, the nonce and the settings. The result is the player's to enter. */
function checkInFull(game: GameInfo, nonce: bigint) {
  const keys = ["game", "serverSeed", "clientSeed"].map((key) => [`${PAIR_FORM}.${key}`, typed(`${FORM}.${key}`)]);
  const settings = outcomeSettings(game).map(({ key }) => [
    settingId(PAIR_FORM, game, key),
    draft(settingId(FORM, game, key), ""),
  ]);
  openForm(Object.fromEntries([...keys, ...settings, [`${PAIR_FORM}.nonce`, String(nonce)]]));
}

function roundList(game: GameInfo): Child {
  const from = typed(`${FORM}.from`) ?? (game.scheme === "house" ? "1" : "0");
  if (!/^\d+$/.test(from)) throw new Error(t("fromInDigits"));
  const to = typed(`${FORM}.to`) ?? BigInt(from) + 99n;
  const query = {
    ...named(game.id),
    ...readKeys(FORM, ["serverSeed", "clientSeed"]),
    ...readSettings(FORM, game, outcomeSettings(game)),
    from,
    to,
  } as RoundsQuery;
  const outcomes = listRounds(query, knowledge());
  const item = (index: number) => {
    const nonce = BigInt(from) + BigInt(index);
    return h(
      "li",
      {},
      button(
        [h("span", { class: "hint" }, `#${nonce}`), h("code", {}, shown(game, outcomes[index]))],
        () => checkInFull(game, nonce),
        { class: "entry" },
      ),
    );
  };
  return [
    note("info", t("roundsAreNoVerdict"), ["mines", "road", "plinko"].includes(game.id) && ` ${t("countedFromZero")}`),
    attempt(() => void noteRevealed(query.serverSeed)),
    paged("rounds", outcomes, 25, (page, first) =>
      h("ul", { class: "list tight" }, range(first, first + page.length - 1).map(item)),
    ),
  ];
}

export function roundsView() {
  const chosen = () => gameInfo(typed(`${FORM}.game`));
  const list = live(() => {
    const game = chosen();
    return listed && game && attempt(() => roundList(game));
  });
  const showList = (on: boolean) => {
    listed = on;
    list.update();
    bringIntoView(list);
  };
  const oninput = (event: Event) => {
    showList(false);
    if (sourceOf(event) === `${FORM}.game`) inputs.update();
  };
  const fields = (game: GameInfo) => [
    keyedInput(FORM, "serverSeed"),
    keyedInput(FORM, "clientSeed"),
    outcomeSettings(game).map((setting) => settingInput(FORM, game, setting)),
    h("div", { class: "columns" }, keyedInput(FORM, "from", "numeric"), keyedInput(FORM, "to", "numeric")),
    submit(t("listRounds")),
  ];
  const inputs = live(
    () =>
      form(
        () => showList(true),
        gameSelect(FORM, false),
        [chosen()].map((game) => game && fields(game)),
      ),
    { oninput },
  );
  return card(t("roundsTitle"), hint(t("roundsIntro")), inputs, list);
}
