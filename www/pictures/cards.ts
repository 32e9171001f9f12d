// Blackjack, Baccarat and Hi-Lo.
import { type Child, classes, h, range } from "../dom.ts";
import { gameOf } from "../engine.ts";
import { t } from "../words/index.ts";
import type { Picture, Round } from "./frame.ts";

export const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** The selector after the sign asks for text, where phones would draw an emoji. */
const faceOf = ([rank, suit]: string) => [rank === "T" ? "10" : rank, `${SUITS[suit as "S"]}\ufe0e`];

export const playingCard = (name: string, flags: Record<string, unknown> = {}) =>
  h(
    "span",
    { class: classes({ "playing-card": true, [name[1]]: true, ...flags }) },
    faceOf(name).map((part) => h("span", {}, part)),
  );

function dealt({ outcome, wrong }: Round<string[]>, place: number, caption?: Child, fatal?: boolean) {
  const recorded = wrong?.[place];
  const differs = recorded !== undefined && recorded !== outcome[place];
  return h(
    "span",
    { class: "dealt" },
    playingCard(outcome[place], { differs, fatal }),
    caption,
    differs && h("s", {}, faceOf(recorded)),
  );
}

function table(round: Round<string[]>, nameOf: (hand: number, last: boolean) => string): Picture {
  const { hands } = round.scene;
  const hand = (title: Child, places: number[], name = "") =>
    h(
      "div",
      { class: name },
      h("p", {}, title),
      h(
        "div",
        { class: "hand" },
        places.map((place) => dealt(round, place)),
      ),
    );
  const later = range(0, round.outcome.length - 1).filter((place) => !hands.some(({ cards }) => cards.includes(place)));
  const held = hands.map(({ cards, total }, index) =>
    hand([nameOf(index, index === hands.length - 1), ": ", h("strong", {}, total)], cards),
  );
  return {
    drawing: h("div", { class: "hands" }, held, later.length > 0 && hand(t("laterCards"), later, "later")),
    marks: [],
  };
}

export const blackjack = (round: Round<string[]>) =>
  table(round, (hand, last) => (last ? t("dealer") : t("seatNamed", { seat: hand + 1 })));

export const baccarat = (round: Round<string[]>) => table(round, (_, last) => t(last ? "banker" : "player"));

export function hilo(round: Round<string[]>): Picture {
  const { startCard, actions = [] } = round.record;
  const guesses = gameOf("house", "hilo")?.settings.find((setting) => setting.key === "actions")?.choices;
  const turned = round.outcome.map((_, place) =>
    dealt(round, place, guesses?.find((guess) => guess.id === actions[place])?.label, place === round.scene.fatal),
  );
  return {
    drawing: h(
      "div",
      { class: "hand" },
      startCard && h("span", { class: "dealt" }, playingCard(startCard), t("start")),
      turned,
    ),
    marks: [],
  };
}
