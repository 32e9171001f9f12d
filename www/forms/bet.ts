// The form for one bet: a few inputs in view, and the rest folded. It is filled from a record, and read back as one.
import type { FieldInfo, GameInfo } from "faircheck";
import { type Child, h, live } from "../dom.ts";
import { casinoOf, gameOf } from "../engine.ts";
import { fold, hint } from "../parts/index.ts";
import { clearDrafts, draft, setDraft } from "../storage/drafts.ts";
import { t } from "../words/index.ts";
import { type Fields, foldOfInputs, keyedInput, readKeys, writeKeys } from "./common.ts";
import { sourceOf, typed } from "./inputs.ts";
import {
  askedSettings,
  hasStake,
  outcomeSettings,
  readSettings,
  settingId,
  settingInput,
  writeSetting,
} from "./settings.ts";
import { readTable, tableInputs, tableTerms, writeTable } from "./table.ts";

export const BET = "bet";
/** The record that the form was filled from, and how the form read just then. */
const [GIVEN, AS_FILLED] = [`${BET}.given`, `${BET}.asFilled`];
/** The game whose settings the form still holds, while the next one is being chosen. */
const LAST_GAME = `${BET}.lastGame`;

const SEED_KEYS = {
  pair: ["serverSeed", "serverSeedHash", "clientSeed", "nonce"],
  table: ["serverSeed", "serverSeedHash", "gameNo"],
  chain: ["gameHash", "gameNo"],
};
const ANY_SEED_KEY = Object.values(SEED_KEYS).flat();
const RARE_KEYS = ["playedAt", "currency", "decimals", "maxWin"];
const OTHER_KEYS = ["stake", "payout", ...RARE_KEYS];
/** What a `datetime-local` input holds: a time in the player's own zone. */
const LOCAL_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d$/;

export const chosenCasino = () => casinoOf(typed(`${BET}.scheme`));

const given = () => draft<Fields>(GIVEN, {});

/** A game hash says which of a casino's games is meant. */
export const chosenGame = () =>
  gameOf(typed(`${BET}.scheme`), typed(`${BET}.game`)) ??
  chosenCasino()?.games.find(({ protocol }) => protocol === "chain" && given().gameHash);

/** The hash of any later game, for a bet on a chain that came without its own. */
export const laterHash = () => typed(`${BET}.laterGame`);

/** Until a casino is chosen, the form asks for what most bets have. */
export function chosenProtocol(): keyof typeof SEED_KEYS {
  return chosenGame()?.protocol ?? chosenCasino()?.protocol ?? (given().gameHash ? "chain" : "pair");
}

/** A setting that is not asked for is still shown when a paste gave it, so that nothing counts unseen. */
function fieldsOf(game: GameInfo) {
  // On a chain, how a bet ended is known only from the casino's own record.
  const asked = askedSettings(game).filter(({ role }) => game.protocol !== "chain" || role !== "claim");
  const isShown = (field: FieldInfo) => asked.includes(field) || field.key in given();
  return [game.result, ...game.settings.filter(isShown)];
}

const isBlank = (value: unknown) =>
  value === undefined || value === null || value === "" || value === false || (Array.isArray(value) && !value.length);

function readInputs(): Fields {
  const [game, protocol] = [chosenGame(), chosenProtocol()];
  const inputs: Fields = {
    ...readKeys(BET, [...SEED_KEYS[protocol], ...OTHER_KEYS]),
    ...(protocol === "table" ? readTable(BET) : game && readSettings(BET, game, fieldsOf(game))),
  };
  if (LOCAL_TIME.test(String(inputs.playedAt))) inputs.playedAt = new Date(String(inputs.playedAt)).toJSON();
  return inputs;
}

/** The form as a record. An input that was not touched gives exactly the value that it was filled with. */
export function formRecord(): Fields {
  const [record, asFilled] = [{ ...given() }, draft<Fields>(AS_FILLED, {})];
  for (const [key, value] of Object.entries(readInputs())) {
    if (JSON.stringify(value) === JSON.stringify(asFilled[key])) continue;
    if (isBlank(value)) delete record[key];
    else record[key] = value;
  }
  return record;
}

/** A record with no empty keys, and its hash under the one name that the form knows. */
export function inFormsKeys({ commit, ...fields }: Fields): Fields {
  const entries = Object.entries({ ...fields, serverSeedHash: fields.serverSeedHash ?? commit });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined && value !== null));
}

/** Replaces all that the form holds. */
export function fillForm(fields: Fields) {
  const record = inFormsKeys(fields);
  clearDrafts(`${BET}.`);
  setDraft(GIVEN, record);
  writeKeys(BET, ["scheme", "game", ...ANY_SEED_KEY, ...OTHER_KEYS], record);
  const game = chosenGame();
  if (game?.protocol === "table") writeTable(BET, record);
  else if (game) for (const field of fieldsOf(game)) writeSetting(BET, game, field, record[field.key]);
  setDraft(AS_FILLED, readInputs());
}

/** Moves the bet to another casino or game. Its settings go unless the games look alike, or `keepAll` says so. */
export function changeGame(scheme: unknown, id: unknown, keepAll: boolean) {
  const [record, game] = [formRecord(), gameOf(scheme, id)];
  const old = chosenGame() ?? gameOf(...draft<[unknown, unknown]>(LAST_GAME, ["", ""]));
  // A game that we do not know may be any, so its result stays too.
  if (old && game && ![game.picture, "none"].includes(old.picture) && !keepAll) {
    for (const { key } of [old.result, ...old.settings]) delete record[key];
  }
  // A hash that was entered before the game was chosen moves to that game's input.
  const [from, to] = game?.protocol === "chain" ? ["serverSeedHash", "gameHash"] : ["gameHash", "serverSeedHash"];
  if (game && record[from] && !record[to]) Object.assign(record, { [to]: record[from], [from]: undefined });
  fillForm({ ...record, scheme, game: game?.id === id || keepAll ? id : undefined });
  if (old && !game) setDraft(LAST_GAME, [old.scheme, old.id]);
}

function seedInputs(): Child {
  const number = (key: "nonce" | "gameNo") => keyedInput(BET, key, "numeric");
  const seeds = [keyedInput(BET, "serverSeed"), keyedInput(BET, "serverSeedHash")];
  switch (chosenProtocol()) {
    case "pair":
      return [seeds, h("div", { class: "pair" }, keyedInput(BET, "clientSeed"), number("nonce"))];
    case "table":
      return [seeds, number("gameNo")];
    case "chain":
      return [
        keyedInput(BET, given().salt && !given().gameHash ? "laterGame" : "gameHash"),
        keyedInput(BET, "gameNo", "numeric", t("optional")),
      ];
  }
}

function rareInputs(): Child {
  const time = typed(`${BET}.playedAt`);
  const ids = RARE_KEYS.map((key) => `${BET}.${key}`);
  return foldOfInputs("bet-rare", t("rareDetails"), ids, [
    keyedInput(BET, "playedAt", !time || LOCAL_TIME.test(time) ? "datetime-local" : "seed"),
    h("div", { class: "columns" }, keyedInput(BET, "currency"), keyedInput(BET, "decimals", "numeric")),
    keyedInput(BET, "maxWin", "decimal"),
  ]);
}

function gameInputs(game?: GameInfo): Child {
  const needed = game ? outcomeSettings(game) : [];
  const others = game ? fieldsOf(game).filter((field) => !needed.includes(field)) : [];
  const claims = live(() => game && others.map((field) => settingInput(BET, game, field)));
  const oninput = (event: Event) => game && sourceOf(event) === settingId(BET, game, "tiles") && claims.update();
  const stake = (!game || hasStake(game)) && keyedInput(BET, "stake", "decimal");
  const money = h("div", { class: "columns" }, stake, keyedInput(BET, "payout", "decimal"));
  return h(
    "div",
    { class: "stack", oninput },
    game && needed.map((field) => settingInput(BET, game, field)),
    fold("bet-rest", t("restOfBet"), claims, money, hint(t("payoutHint")), rareInputs()),
  );
}

/** Everything under the casino and the game. */
export function betInputs(): Child {
  if (chosenProtocol() !== "table") return [seedInputs(), gameInputs(chosenGame())];
  const { seats, replay } = tableInputs(BET);
  const oninput = (event: Event) => sourceOf(event) !== `${BET}.actions` && replay.update();
  const rest = fold("bet-rest", t("restOfTable"), seats, replay, tableTerms(BET), rareInputs());
  return h("div", { class: "stack", oninput }, seedInputs(), rest);
}
