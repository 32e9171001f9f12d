// Adds the types that follow from the engine's own description of its operators to the package's declarations.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { operators } from "../js/node.js";
import { ROOT } from "./setup.js";

/** @typedef {ReturnType<typeof operators>[number]["games"][number]["result"]} Field */

/** @type {(types: string[]) => string} */
const union = (types) => [...new Set(types)].join(" | ");
/** @type {(words: string[]) => string} */
const oneOf = (words) => union(words.map((word) => JSON.stringify(word)));

/** What a record may hold for each kind of setting. Any other kind is text. @type {Record<string, string>} */
const WRITTEN_AS = {
  whole: "number",
  hundredths: "Decimal",
  decimal: "Decimal",
  flag: "boolean",
  numbers: "readonly number[]",
  actions: "readonly string[]",
  cards: "readonly string[]",
  zones: "readonly (readonly [Decimal, Decimal])[]",
  paytable: "readonly Decimal[]",
  pockets: "readonly WagerRecord[]",
  spots: "readonly WagerRecord[]",
};

/** @param {Field} field */
function typeOf({ kind, choices }) {
  if (kind !== "choice") return WRITTEN_AS[kind] ?? "string";
  return /^\d/.test(choices[0].id) ? "number" : oneOf(choices.map(({ id }) => id));
}

const games = operators().flatMap((operator) => operator.games);
const onPairs = games.filter((game) => game.protocol === "pair");
/** @param {string} protocol */
const schemesOf = (protocol) => oneOf(games.filter((game) => game.protocol === protocol).map((game) => game.scheme));
const settings = onPairs.flatMap((game) => game.settings);
/** @param {string} key */
const member = (key) => `  ${key}?: ${union(settings.filter((setting) => setting.key === key).map(typeOf))};\n`;

appendFileSync(
  join(ROOT, "pkg/faircheck.d.ts"),
  `
export type Scheme = ${oneOf(games.map((game) => game.scheme))};
export type PairScheme = ${schemesOf("pair")};
export type TableScheme = ${schemesOf("table")};
export type ChainScheme = ${schemesOf("chain")};
export type GameId = ${oneOf(games.map((game) => game.id))};
${operators()
  .filter((operator) => operator.games.length > 1)
  .map(
    ({ id, games }) => `export type ${id[0].toUpperCase()}${id.slice(1)}Game = ${oneOf(games.map((game) => game.id))};`,
  )
  .join("\n")}
export type FieldKind = ${oneOf(games.flatMap((game) => [...game.settings, game.result]).map((field) => field.kind))};

export interface BetSettings {
${[...new Set(settings.map((setting) => setting.key))].map(member).join("")}}
`,
);
