// What the player can do on the Check tab. Only these store anything.
import { readPaste, readText, type Scheme } from "faircheck";
import { app, showScreen, showTab } from "../app.ts";
import { BET, changeGame, chosenCasino, chosenProtocol, fillForm, formRecord } from "../forms/bet.ts";
import type { Fields } from "../forms/common.ts";
import { auditFiles, closeAudit } from "../history/index.ts";
import { addSeed } from "../history/lacking.ts";
import { act, bringIntoView, setFold } from "../parts.ts";
import { openRounds } from "../rounds/index.ts";
import { SAMPLES, sampleCommitOf } from "../samples.ts";
import { standingOf } from "../storage/checks.ts";
import { setDraft } from "../storage/drafts.ts";
import type { Check, Stated } from "../storage/shelves.ts";
import { type Answer, answer, known, standingOriginal, walk, walkListener } from "./answer.ts";
import { desk, isMine, setDesk, snapshot } from "./desk.ts";
import { storeAnswer } from "./keeping.ts";
import { emptyDesk, fillFrom, freshDesk, readsAsBet, seedIn, TAPPED_CASINO, takeText } from "./paste.ts";

/** A file up to this size may be one bet. The engine reads no longer record. */
const LONGEST_BET = 1 << 20;

/** Opens the fold that holds the input at fault, so that it can be seen. */
function showFault(found: Answer) {
  const inView = ["serverSeed", "serverSeedHash", "clientSeed", "nonce", "gameNo", "gameHash", "record"];
  if (found.kind === "error" && !inView.includes(found.error.field)) setFold("bet-rest", true);
}

function showAnswer(found: Answer) {
  const place = desk.unreadable || found.kind === "needs" ? "prompt" : "outcome";
  bringIntoView(document.getElementById(place));
}

/** The player asked for the answer: it is stored, if it is theirs, and brought into view. */
export function check() {
  if (desk.isUnread) takeBox(desk.text, true);
  const found = answer();
  desk.asked = true;
  if (desk.files) audit(desk.files);
  else if (!desk.unreadable) desk.said = act(() => storeAnswer(found));
  showFault(found);
  app.redraw();
  showAnswer(found);
}

let audited: File[] | undefined;

function audit(files: File[]) {
  audited = files;
  auditFiles(files, { known, isMine: isMine(), checkBet });
}

/** Ends what the desk was showing from elsewhere, before it takes something new. */
function leaveDesk() {
  dropLink();
  closeAudit();
  walk.stop();
  audited = undefined;
}

/** The address keeps a link only for as long as that link's bet is showing. */
function dropLink() {
  if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
}

/** A seed goes to the history that is open. Anything else takes the desk over. */
function takeBox(text: string, typed: boolean) {
  const seed = desk.files && seedIn(text);
  if (seed) {
    addSeed(seed);
    Object.assign(desk, { text: "", isUnread: false, unreadable: undefined });
    return;
  }
  leaveDesk();
  takeText(text, typed);
}

/** The box's text changed. A paste is checked at once, and typing is stored only when the player asks. */
export function textChanged(text: string, pasted: boolean) {
  if (!pasted && !readsAsBet(text)) {
    Object.assign(desk, { text, isUnread: text.trim() !== "", unreadable: undefined });
    return;
  }
  takeBox(text, !pasted);
  if (pasted) check();
}

/** An input of the form changed: what the player vouched for no longer holds. */
export function formChanged(id?: string) {
  walk.stop();
  const isSample = desk.source === "sample" && sampleCommitOf(formRecord()) !== undefined;
  const stated = id === `${BET}.serverSeed` ? undefined : desk.stated;
  const source = isSample || desk.source === "link" ? desk.source : "own";
  setDesk({ ...desk, source, stated, confirmed: false, asked: false, said: undefined });
  // The form is what the player is working on now, whatever the box holds.
  Object.assign(desk, { unreadable: undefined, isUnread: false });
}

/** A whole answer or window pasted as the server seed gives up its seed. If that completes a paste, it is checked. */
export function seedPasted(text: string) {
  act(() => {
    const pasted = readPaste(text);
    if (pasted.kind !== "seeds" || !pasted.serverSeed) return undefined;
    setDraft(`${BET}.serverSeed`, pasted.serverSeed);
    desk.seeds = pasted;
    app.redraw();
    return undefined;
  });
  if (standingOriginal()) check();
}

function choose(scheme: unknown, game: unknown) {
  const was = answer().kind;
  // A paste's values were not entered for any game, so a wrong tap must not lose them.
  const { record } = standingOriginal() ?? {};
  changeGame(scheme, game, record !== undefined && (record.game ?? game) === game);
  formChanged();
  const isWhole = was === "hash" ? chosenProtocol() === "chain" : was === "needs" && standingOriginal();
  if (isWhole) check();
  else app.redraw();
}

export function chooseCasino(scheme: Scheme) {
  if (isMine()) setDraft(TAPPED_CASINO, scheme);
  choose(scheme, formRecord().game);
}

export const chooseGame = (game: string) => choose(chosenCasino()?.id, game || undefined);

export function setStrangers(isStrangers: boolean) {
  setDesk({ ...desk, isStrangers, stated: undefined, said: undefined });
  if (desk.files) audit(desk.files);
  app.redraw();
}

function vouch(word: { stated?: Stated } | { confirmed: true }) {
  const source = desk.source === "saved" || desk.source === "imported" ? "own" : desk.source;
  setDesk({ ...desk, source, ...word });
  check();
}

export const stateHash = (stated?: Stated) => vouch({ stated });

export const confirmValues = () => vouch({ confirmed: true });

export function useNonce(nonce: string) {
  setDraft(`${BET}.nonce`, nonce);
  formChanged();
  check();
}

/** Takes the player to the folded inputs for the result, the amount and the payout. */
export function openRestOfBet(isForPayout: boolean) {
  setFold("bet-rest", true);
  app.redraw();
  document.getElementById("bet-rest-title")?.focus({ preventScroll: true });
  document.getElementById("bet-rest")?.scrollIntoView({ block: "start" });
  // A board of tiles may fill the screen above the amounts.
  if (isForPayout) document.getElementById(`${BET}.payout`)?.scrollIntoView({ block: "center" });
}

/** A lone value that was taken for a hash is a revealed seed. */
export function takeAsSeed() {
  const { serverSeedHash, ...rest } = formRecord();
  fillForm({ ...rest, serverSeed: serverSeedHash });
  check();
}

export function clear() {
  leaveDesk();
  emptyDesk();
  setFold("bet-rest", false);
  app.redraw();
  document.getElementById("box")?.focus();
}

export async function takeFiles(files: File[]) {
  if (files.length === 0) return;
  leaveDesk();
  emptyDesk();
  try {
    const isSmall = files.length === 1 && files[0].size <= LONGEST_BET;
    const text = isSmall ? readText(await files[0].arrayBuffer()) : "";
    if (text && readPaste(text).kind !== "history") takeText(text, false);
    else desk.files = files;
  } catch {
    // The audit names what is wrong with a file, line by line.
    desk.files = files;
  }
  check();
}

export function openSample(scheme: string) {
  const { text } = SAMPLES[scheme];
  const pasted = readPaste(text);
  leaveDesk();
  setDesk({ ...freshDesk(text), source: "sample" });
  fillFrom(text, pasted.kind === "game" ? { ...pasted.record } : {}, true);
  check();
}

/** Opens the Check tab on something that `fill` puts there. Back returns to what it held before. */
function open(fill: () => void) {
  showTab("check", () => {
    dropLink();
    fill();
  });
  showAnswer(answer());
}

/** Opens the form on a bet of which only the seeds and some settings are known. */
export function checkBet(record: Fields, stated?: Stated) {
  open(() => {
    setDesk({ ...freshDesk(""), stated });
    fillForm(record);
    setFold("bet-rest", true);
  });
}

export function openCheck(saved: Check) {
  const { typed = true, confirmed } = standingOf(saved);
  open(() => {
    const source = saved.importedAt ? "imported" : "saved";
    setDesk({ text: "", source, isStrangers: false, stated: saved.stated, confirmed });
    fillFrom(JSON.stringify(saved.record), { ...saved.record }, typed);
  });
}

/** Starts a pair's list of rounds, and gives the screen that shows it. */
export const roundsScreen = (query: Fields) => openRounds(query, { known, checkBet });

export const showRounds = (query: Fields) => showScreen(roundsScreen(query));

function openLink(): boolean {
  if (!location.hash.startsWith("#record=") || app.step.restore) return false;
  setDesk({ text: "", source: "link", isStrangers: true });
  fillForm({});
  takeText(location.hash, false);
  desk.text = "";
  return true;
}

/** Says whether the page was opened by a link. */
export function startCheck(): boolean {
  app.snapshots.check = () => {
    const restore = snapshot();
    return () => {
      restore();
      if (desk.files && desk.files !== audited) audit(desk.files);
    };
  };
  walkListener.changed = () => (desk.asked && walk.value ? check() : app.redraw());
  addEventListener("hashchange", () => {
    if (!openLink()) return;
    app.redraw();
    showAnswer(answer());
  });
  return openLink();
}
