// Turns what was pasted into a desk and a filled form.
import { type Options, type Pasted, readPaste, readReceipt, verifyReveal } from "faircheck";
import { casinos } from "../engine.ts";
import { chosenCasino, chosenGame, chosenProtocol, fillForm, formRecord, inFormsKeys } from "../forms/bet.ts";
import type { Fields } from "../forms/common.ts";
import { attempt, failure } from "../parts/said.ts";
import { type PastedSeeds, schemeOfSeeds } from "../seeds/saving.ts";
import { draft } from "../storage/drafts.ts";
import { lang, t } from "../words/index.ts";
import { known } from "./answer.ts";
import { boxWasRead, type Desk, desk, setDesk } from "./desk.ts";

/** The casino that the player last tapped. One that was only read from a paste does not carry over to the next. */
export const TAPPED_CASINO = "check.casino";

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const readOrNothing = (text: string) => orNothing(() => readPaste(text));

const isHash = (commit: string) =>
  orNothing(() => readReceipt({ scheme: casinos()[0].id, commit, savedAt: new Date().toISOString() })) !== undefined;

function opens(seed: string, { serverSeedHash: commit, scheme, gameNo }: Fields) {
  const status = () => verifyReveal(seed, { commit, scheme, gameNo } as Options).status;
  return commit !== undefined && orNothing(status) === "pass";
}

/** The saved hash that a record belongs to, if there is exactly one. */
function receiptOf({ serverSeed, serverSeedHash }: Fields) {
  const options = known();
  const opened = serverSeed && orNothing(() => verifyReveal(String(serverSeed), options).hash);
  const fitting = options.receipts?.filter(({ commit }) => commit === opened || commit === serverSeedHash) ?? [];
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Fills the form. A casino that the text does not name is the one that its hash was saved under, or the one tapped. */
function fill(record: Fields) {
  const receipt = receiptOf(record);
  const scheme = record.scheme ?? receipt?.scheme ?? draft(TAPPED_CASINO, undefined);
  fillForm({ ...record, scheme, game: record.game ?? (receipt?.scheme === scheme ? receipt?.game : undefined) });
}

/** Fills the form from a text that goes on standing for it. */
export function fillFrom(text: string, fields: Fields, typed: boolean) {
  desk.original = { text, typed, record: inFormsKeys(fields) };
  fill(desk.original.record);
}

function fillFromSeed(serverSeed: string, rest: Fields = {}) {
  const receipt = receiptOf({ serverSeed });
  fill({
    ...rest,
    serverSeed,
    clientSeed: rest.clientSeed ?? receipt?.clientSeed,
    gameNo: rest.gameNo ?? receipt?.gameNo,
  });
}

function fillFromSeeds(seeds: PastedSeeds) {
  const { serverSeed, commit, clientSeed, gameNo } = seeds;
  const scheme = schemeOfSeeds(seeds);
  desk.seeds = seeds;
  if (serverSeed) return fillFromSeed(serverSeed, { scheme, serverSeedHash: commit, clientSeed, gameNo });
  const serverSeedHash = commit ?? seeds.activeCommit ?? seeds.nextCommit;
  fill({ scheme, serverSeedHash, clientSeed: clientSeed ?? seeds.activeClientSeed, gameNo });
}

/** A lone value is the chosen crash game's hash. Else one that could be either is a hash, unless it opens a saved one. */
function fillFromValue(value: string) {
  if (chosenProtocol() === "chain") fillForm({ scheme: chosenCasino()?.id, game: chosenGame()?.id, gameHash: value });
  else if (!isHash(value) || receiptOf({ serverSeed: value })) fillFromSeed(value);
  else fill({ serverSeedHash: value });
}

/** What may be a revealed seed, in a text that holds no bet. */
export function seedOf(pasted?: Pasted) {
  if (pasted?.kind === "value") return pasted.value;
  return pasted?.kind === "seeds" ? pasted.serverSeed : undefined;
}

/** A seed that opens the hash of the bet in the form completes that bet. */
function completesBet(pasted: Pasted): boolean {
  const record = formRecord();
  const seed = seedOf(pasted);
  if (!seed || record.serverSeed || !opens(seed, record)) return false;
  fillForm({ ...record, serverSeed: seed });
  if (pasted.kind === "seeds") desk.seeds = pasted;
  return true;
}

/** The switch stays as the player set it. One that a link turned on goes off with the link. */
export const freshDesk = (text: string): Desk => ({
  text,
  source: "own",
  isStrangers: desk.isStrangers && desk.source !== "link",
});

function takeLink(text: string, record: string, commit: string | null) {
  setDesk({ text, source: "link", isStrangers: true, senderCommit: commit ?? undefined });
  const linked = readPaste(record, { lang });
  // Whoever opens a link has compared nothing with the casino's screen.
  fillFrom(record, linked.kind === "game" ? { ...linked.record } : {}, true);
}

/** A sample or a link stays one while it is tinkered with. */
function editedDesk(text: string, { serverSeed }: Fields): Desk {
  const { source, isStrangers, senderCommit } = desk;
  const staysOne = (source === "sample" || source === "link") && serverSeed === formRecord().serverSeed;
  return staysOne ? { text, source, isStrangers, senderCommit } : freshDesk(text);
}

export function emptyDesk() {
  setDesk(freshDesk(""));
  fill({});
}

function takeHistory(text: string) {
  emptyDesk();
  // The box is drawn again and again, which a long text would make slow.
  Object.assign(desk, { text: text.length < 20_000 ? text : "", files: [new File([text], t("pastedHistory"))] });
}

function take(text: string, pasted: Pasted, typed: boolean) {
  if (completesBet(pasted)) return boxWasRead(text);
  if (pasted.kind === "link") return takeLink(text, pasted.record, pasted.commit);
  if (pasted.kind === "history") return takeHistory(text);
  setDesk(typed && pasted.kind === "game" ? editedDesk(text, { ...pasted.record }) : freshDesk(text));
  if (pasted.kind === "game") fillFrom(text, { ...pasted.record }, typed);
  else if (pasted.kind === "seeds") fillFromSeeds(pasted);
  else fillFromValue(pasted.value);
}

/** `typed` says that the text was edited by hand. A text that cannot be read leaves the form as it is. */
export function takeText(text: string, typed: boolean) {
  try {
    take(text, readPaste(text, { lang }), typed);
  } catch (error) {
    // Reading the text again gives its refusal in the language that the page has by then.
    boxWasRead(text, () => attempt(() => readPaste(text, { lang }) && failure(error)));
  }
}
