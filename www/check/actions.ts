// What the player can do on the Check tab.
import { readPaste, readText, type Scheme } from "faircheck";
import { app } from "../app.ts";
import { BET, changeGame, chosenCasino, chosenProtocol, fillForm, formRecord } from "../forms/bet.ts";
import { auditFiles, closeAudit, isAuditing } from "../history/index.ts";
import { addSeed } from "../history/lacking.ts";
import { setFold } from "../parts/index.ts";
import { act } from "../parts/said.ts";
import { SAMPLES, sampleCommitOf } from "../samples.ts";
import { setDraft } from "../storage/drafts.ts";
import type { Stated } from "../storage/shelves.ts";
import { type Answer, answer, known, standingOriginal, walk, walkListener } from "./answer.ts";
import { boxWasRead, desk, isMine, setDesk, snapshot } from "./desk.ts";
import { storeAnswer } from "./keeping.ts";
import { checkBet, dropLink, openLink, showAnswer } from "./opening.ts";
import { emptyDesk, fillFrom, freshDesk, readOrNothing, seedOf, TAPPED_CASINO, takeText } from "./paste.ts";

/** A file up to this size may be one bet. The engine reads no longer record. */
const LONGEST_BET = 1 << 20;

/** Opens the fold that holds the input at fault, so that it can be seen. */
function showFault(found: Answer) {
  const inView = ["serverSeed", "serverSeedHash", "clientSeed", "nonce", "gameNo", "gameHash", "record"];
  if (found.kind === "error" && !inView.includes(found.error.field)) setFold("bet-rest", true);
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

const audit = (files: File[]) => auditFiles(files, { known, isMine: isMine(), checkBet });

/** Ends what the desk was showing from elsewhere, before it takes something new. */
function leaveDesk() {
  dropLink();
  closeAudit();
  walk.stop();
}

/** A seed goes to the history that is open. Anything else takes the desk over. */
function takeBox(text: string, typed: boolean) {
  const seed = desk.files && seedOf(readOrNothing(text));
  if (seed) {
    addSeed(seed);
    boxWasRead("");
    return;
  }
  leaveDesk();
  takeText(text, typed);
}

/** The box's text changed. A paste is checked at once, and typing is stored only when the player asks. */
export function textChanged(text: string, pasted: boolean) {
  // Until what is being typed reads as a bet, it must not wipe the form.
  if (!pasted && readOrNothing(text)?.kind !== "game") {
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
  boxWasRead(desk.text);
}

/** A whole answer or window pasted as the server seed gives up its seed. If that completes a paste, it is checked. */
export function seedPasted(text: string) {
  const pasted = readOrNothing(text);
  if (pasted?.kind === "seeds" && pasted.serverSeed) {
    setDraft(`${BET}.serverSeed`, pasted.serverSeed);
    desk.seeds = pasted;
    app.redraw();
  }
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

/** Says whether the page was opened by a link. */
export function startCheck(): boolean {
  app.snapshots.check = () => {
    const restore = snapshot();
    return () => {
      restore();
      if (desk.files && !isAuditing(desk.files)) audit(desk.files);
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
