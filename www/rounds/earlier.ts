// The crash games before one hash. A hash leads only backwards, so there is no list of later ones.
import type { EarlierGame, Report } from "faircheck";
import { app, showScreen } from "../app.ts";
import { inWorker, mapped } from "../background.ts";
import { type Child, h } from "../dom.ts";
import { passes, titleOf } from "../engine.ts";
import type { Fields } from "../forms/common.ts";
import { button, card, entry, hint, shortHash } from "../parts/index.ts";
import { lang, t } from "../words/index.ts";
import { Work } from "../work.ts";

const AT_A_TIME = 25;

type CheckBet = (record: Fields) => void;

function earlierScreen({ scheme, game, record, number }: Report, checkBet: CheckBet): () => Child {
  const start = { gameNo: number, gameHash: "gameHash" in record ? record.gameHash : undefined };
  const games: EarlierGame[] = [];
  const work = new Work<number>("earlier", () => document.getElementById("earlier-games") && app.redraw());
  let wanted = AT_A_TIME;
  const fetchMore = () =>
    work.follow(wanted, (tell) => {
      const { gameNo, gameHash } = games.at(-1) ?? start;
      const latest = JSON.stringify({ scheme, game, gameNo, gameHash });
      return mapped(inWorker("earlierGames", [latest, AT_A_TIME, { lang }], tell), (found) => games.push(...found));
    });
  const more = () => {
    wanted = games.length + AT_A_TIME;
    app.redraw();
  };
  const row = ({ gameNo, gameHash, shown }: EarlierGame) => {
    const content = [h("span", { class: "hint" }, `#${gameNo}`), h("span", { class: "shown" }, shown)];
    const open = () => checkBet({ scheme, game, gameNo, gameHash });
    return h("li", {}, entry(`earlier-${gameNo}`, open, content, shortHash(gameHash)));
  };
  // It has the id of Cancel, which stands in its place meanwhile, so that it keeps the focus.
  const moreButton = () => button(t("moreGames"), more, { id: "earlier-cancel" });
  return () => {
    fetchMore();
    return card(
      t("earlierTitle", { game: titleOf(scheme, game), number: `${number}` }),
      hint(t("onlyEarlier")),
      h("ul", { id: "earlier-games", class: "list tight rounds" }, games.map(row)),
      work.view((count) => (count < wanted ? hint(t("chainStarts")) : moreButton())),
    );
  };
}

/** For a result card. Nothing, unless the game is on a known chain. */
export function earlierButton(report: Report, checkBet: CheckBet): Child {
  const isOnChain = report.protocol === "chain" && passes(report, "commit");
  const open = () => showScreen(earlierScreen(report, checkBet));
  return isOnChain && button(t("earlierGames"), open, { id: "earlier" });
}
