// Blackjack, Baccarat, Video Poker and Hi-Lo.
import { type Child, classes, h, range } from "../dom.ts";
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

/** Where the player has no actions, the hands are Player and Banker. Otherwise the dealer's is last. */
function nameOf({ game, scene }: Round<string[]>, hand: number) {
  const has = (setting: string) => game.settings.some(({ key }) => key === setting);
  if (hand === scene.hands.length - 1) return t(has("actions") ? "dealer" : "banker");
  return has("seats") ? t("seatNamed", { seat: hand + 1 }) : t("player");
}

function titled(round: Round<string[]>, title: Child, places: number[], name = "") {
  const cards = places.map((place) => dealt(round, place));
  return h("div", { class: name }, h("p", {}, title), h("div", { class: "hand" }, cards));
}

/** The first half of the cards is the hand, and the second replaces those thrown away. */
export function pokerHand(round: Round<string[]>): Picture {
  const half = round.outcome.length / 2;
  const hand = titled(round, t("firstHand"), range(0, half - 1));
  const replacements = titled(round, t("replacements"), range(half, 2 * half - 1));
  return { drawing: h("div", { class: "hands" }, hand, replacements), marks: [] };
}

export function cardTable(round: Round<string[]>): Picture {
  const { hands } = round.scene;
  const later = range(0, round.outcome.length - 1).filter((place) => !hands.some(({ cards }) => cards.includes(place)));
  const held = hands.map(({ cards, total }, index) =>
    titled(round, [nameOf(round, index), ": ", h("strong", {}, total)], cards),
  );
  return {
    drawing: h(
      "div",
      { class: classes({ hands: true, crowded: hands.length > 2 }) },
      held,
      later.length > 0 && titled(round, t("laterCards"), later, "later"),
    ),
    marks: [],
  };
}

function smallHand(cards: string[], total?: Child) {
  const faces = cards.map((card) => playingCard(card));
  return h("span", { class: "hand" }, faces, total);
}

/** The hands without their names, for a list. */
export function smallHands({ scene, outcome }: Round<string[]>) {
  const cardAt = (place: number) => outcome[place];
  return scene.hands.map(({ cards, total }) => smallHand(cards.map(cardAt), h("strong", {}, total)));
}

export const smallCards = ({ outcome }: Round<string[]>) => smallHand(outcome);

export function ladder(round: Round<string[]>): Picture {
  const { startCard, actions = [] } = round.record;
  const guesses = round.game.settings.find((setting) => setting.key === "actions")?.choices;
  const turned = round.outcome.map((_, place) =>
    dealt(round, place, guesses?.find((guess) => guess.id === actions[place])?.label, place === round.scene.fatal),
  );
  return {
    drawing: h(
      "div",
      { class: classes({ hand: true, crowded: turned.length > 9 }) },
      startCard && h("span", { class: "dealt" }, playingCard(startCard), t("start")),
      turned,
    ),
    marks: [],
  };
}
