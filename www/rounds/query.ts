// The inputs that say which rounds to list, and the engine's query that they make.
import { type GameInfo, type Reveal, type RoundsQuery, verifyReveal } from "faircheck";
import { app } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { casinoOf, casinos, gameOf } from "../engine.ts";
import { casinoChooser, gameChooser } from "../forms/casino.ts";
import { keyedInput, writeKeys } from "../forms/common.ts";
import { typed } from "../forms/inputs.ts";
import { outcomeSettings, readSettings, settingInput, writeSetting } from "../forms/settings.ts";
import { draft, setDraft } from "../storage/drafts.ts";
import { lang, Refusal, t } from "../words/index.ts";
import type { Screen } from "./screen.ts";

/** Where the list ends, until the player says. */
const USUAL_LAST = 100n;
/** The engine's limit on one list. Only a page is computed for showing, so that needs none. */
const MOST_ROUNDS = 1_000_000n;

/** A game with this setting shows only the prize that came up, so a list of it needs what decides the prizes. */
export const PRIZE = "landedOn";

export type Query = RoundsQuery & { from: string; to: string };

/** A pair and a range that can be listed. */
export interface Listed {
  game: GameInfo;
  query: Query;
  /** How the seed stands against a hash that the player saved or gave. */
  reveal: Reveal;
}

const onPairs = (games: GameInfo[]) => games.filter((game) => game.protocol === "pair" && game.picture !== "none");

function chosenCasino(screen: Screen) {
  const casino = casinoOf(typed(screen.id("scheme")));
  return casino && { ...casino, games: onPairs(casino.games) };
}

export function chosenGame(screen: Screen) {
  const game = gameOf(typed(screen.id("scheme")), typed(screen.id("game")));
  return game && onPairs([game])[0];
}

/** Digits, perhaps in groups of three. */
export function nonceIn(text: unknown): bigint | undefined {
  const digits = String(text ?? "").replace(/^#|[\s.,](?=\d{3}\b)/g, "");
  return /^\d{1,20}$/.test(digits) ? BigInt(digits) : undefined;
}

const firstNonce = (screen: Screen) => BigInt(chosenCasino(screen)?.firstNonce ?? 0);

export function fillQuery(screen: Screen) {
  const { given, form } = screen;
  const nonce = nonceIn(given.nonce);
  const to = given.to ?? (nonce && nonce > USUAL_LAST ? nonce : USUAL_LAST);
  const keys = ["scheme", "game", "serverSeed", "serverSeedHash", "clientSeed", "stake", "from", "to"];
  writeKeys(form, keys, { ...given, to });
  screen.marked = nonce;
  if (nonce !== undefined && nonce < firstNonce(screen)) setDraft(screen.id("from"), String(nonce));
  const game = chosenGame(screen);
  if (game) for (const field of game.settings) writeSetting(form, game, field, given[field.key]);
}

/** A history gives these settings as the engine names them, and a player as the game does. */
export function outcomeFields({ given }: Screen, game: GameInfo) {
  const [asked, own] = [outcomeSettings(game), game.settings.filter(({ role }) => role === "outcome")];
  const areGiven = (fields: typeof own) => fields.every(({ key }) => given[key] !== undefined);
  const hasPrizes = game.settings.some(({ key }) => key === PRIZE);
  const prizeFields = game.settings.filter(({ role }) => hasPrizes && role === "payout");
  return [...(areGiven(own) && !areGiven(asked) ? own : asked), ...prizeFields];
}

export function pairInputs(screen: Screen): Child {
  const choose = (key: string) => (value: string) => {
    setDraft(screen.id(key), value);
    app.redraw();
  };
  const offered = casinos().filter((casino) => onPairs(casino.games).length > 0);
  const casino = chosenCasino(screen);
  return [
    casinoChooser("rounds-casino", casino?.id, choose("scheme"), offered),
    gameChooser("rounds-game", casino, chosenGame(screen)?.id, choose("game")),
    (["serverSeed", "serverSeedHash", "clientSeed"] as const).map((key) => keyedInput(screen.form, key)),
  ];
}

export function rangeInputs(screen: Screen): Child {
  const game = chosenGame(screen);
  const bound = (key: "from" | "to", usual: bigint) => keyedInput(screen.form, key, "numeric", String(usual));
  return [
    game && outcomeFields(screen, game).map((field) => settingInput(screen.form, game, field)),
    h("div", { class: "columns" }, bound("from", firstNonce(screen)), bound("to", USUAL_LAST)),
  ];
}

function readRange(screen: Screen) {
  const from = nonceIn(typed(screen.id("from")) ?? firstNonce(screen));
  const to = nonceIn(typed(screen.id("to")) ?? USUAL_LAST);
  if (from === undefined || to === undefined) throw new Refusal(() => t("nonceInDigits"));
  return from <= to ? { from: `${from}`, to: `${to}` } : { from: `${to}`, to: `${from}` };
}

/** Space around a client seed may be real if it came with the record, and is a slip if it was typed. */
function readClientSeed({ id, given }: Screen) {
  return draft(id("clientSeed"), "") === given.clientSeed ? String(given.clientSeed) : typed(id("clientSeed"));
}

/** Nothing while the game or a seed is lacking. */
export function readQuery(screen: Screen): Listed | undefined {
  const [game, serverSeed, clientSeed] = [chosenGame(screen), typed(screen.id("serverSeed")), readClientSeed(screen)];
  if (!game || !serverSeed || clientSeed === undefined) return undefined;
  const [{ scheme, id }, commit] = [game, typed(screen.id("serverSeedHash"))];
  const reveal = verifyReveal(serverSeed, { ...screen.context.known(), lang, scheme, commit });
  const serverSeedHash = reveal.status === "pass" ? reveal.hash : commit;
  const settings = readSettings(screen.form, game, outcomeFields(screen, game));
  const query = { scheme, game: id, serverSeed, serverSeedHash, clientSeed, ...settings, ...readRange(screen) };
  return { game, query: query as Query, reveal };
}

export const lengthOf = ({ from, to }: Query) => BigInt(to) - BigInt(from) + 1n;

export const isTooMany = (query: Query) => lengthOf(query) > MOST_ROUNDS;

/** For whatever goes through every round of the range. */
export function refuseTooMany(query: Query) {
  if (isTooMany(query)) throw new Refusal(() => t("tooManyRounds"));
}
