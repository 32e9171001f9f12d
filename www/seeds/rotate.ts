// Rotating a pair: the next hash, a fresh client seed, the revealed seed, and then that pair's rounds.
import { readPaste, verifyReveal } from "faircheck";
import { app, bringIntoView, replaceScreen } from "../app.ts";
import { checkBet, roundsScreen } from "../check/opening.ts";
import { type Child, h, live } from "../dom.ts";
import { pasteBox } from "../forms/inputs.ts";
import { copyable } from "../parts/clipboard.ts";
import { button, form, hint, icon, note, row, shortHash, submit } from "../parts/index.ts";
import { act, type Said } from "../parts/said.ts";
import { draft, setDraft } from "../storage/drafts.ts";
import { addDetails, successorsOf } from "../storage/receipts.ts";
import { rememberReveal } from "../storage/reveals.ts";
import { type SavedReceipt, savedReceipt } from "../storage/shelves.ts";
import { lang, Refusal, t, type WordKey } from "../words/index.ts";
import { idOf, receiptTitle } from "./details.ts";
import { announcedIn, saveHash, saveNext, saveSeeds } from "./saving.ts";

/** Kept in the drafts, since a phone may reload the page while the player is in the casino's tab. */
interface Progress {
  clientSeed: string;
  hasNoNext?: boolean;
  isRotated?: boolean;
}

const randomSeed = () =>
  [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

function read(text: string) {
  const pasted = readPaste(text, { lang });
  if (pasted.kind !== "value" && pasted.kind !== "seeds") throw new Refusal(() => t("onlyTheValue"));
  return pasted;
}

class Rotation {
  text = "";
  said?: Said;

  constructor(readonly pair: SavedReceipt) {
    this.advance({});
  }

  get progress() {
    return draft<Progress>(`${idOf(this.pair)}.rotation`, { clientSeed: randomSeed() });
  }

  get next(): SavedReceipt | undefined {
    return successorsOf(this.pair.scheme, this.pair.commit)[0];
  }

  /** Only a client seed kept with the next hash shows that the casino made it active. */
  get isNextActive() {
    return this.next?.clientSeed !== undefined;
  }

  advance(changes: Partial<Progress>) {
    setDraft(`${idOf(this.pair)}.rotation`, { ...this.progress, ...changes });
  }

  /** Runs a step. What was pasted stays in its box unless the step worked. */
  attempt(step: () => Said | undefined) {
    this.said = act(() => {
      const said = step();
      if (!said) this.text = "";
      return said;
    });
    app.redraw();
    if (this.said) bringIntoView(document.querySelector(".walk"));
  }

  takeNext(): undefined {
    const [pasted, { scheme, commit }] = [read(this.text), this.pair];
    const next = pasted.kind === "value" ? pasted.value.toLowerCase() : pasted.nextCommit;
    if (!next || next === commit) throw new Refusal(() => t("notTheNext"));
    const active = (pasted.kind === "seeds" && (pasted.activeCommit ?? pasted.commit)) || commit;
    const { clientSeed, lastNonce, follows = commit } = savedReceipt(scheme, next) ?? {};
    const isInUse = clientSeed !== undefined || lastNonce !== undefined || follows !== commit;
    if (active !== commit || isInUse) throw new Refusal(() => t("anotherPair"));
    if (pasted.kind === "seeds") saveSeeds(pasted, scheme);
    saveNext(scheme, next, commit);
  }

  /** Where no next hash is announced, the new one can be saved only now. */
  takeNew(): undefined {
    const [pasted, { scheme, game }] = [read(this.text), this.pair];
    if (pasted.kind === "value" && pasted.value.toLowerCase() === this.pair.commit)
      throw new Refusal(() => t("stillTheOld"));
    if (pasted.kind === "value") saveHash(scheme, pasted.value, { game });
    else saveSeeds(pasted, scheme);
    this.advance({ isRotated: true });
  }

  keepClientSeed(): undefined {
    if (this.next) addDetails(this.next, { clientSeed: this.progress.clientSeed });
    this.advance({ isRotated: true });
  }

  takeRevealed(): Said | undefined {
    const [pasted, { scheme, game, commit }] = [read(this.text), this.pair];
    const serverSeed = pasted.kind === "value" ? pasted.value : pasted.serverSeed;
    if (!serverSeed) throw new Refusal(() => t("noSeedFound"));
    const saved = savedReceipt(scheme, commit)?.clientSeed;
    const clientSeed = saved ?? (pasted.kind === "seeds" ? pasted.clientSeed : null) ?? undefined;
    const query = { scheme, game, serverSeed, clientSeed };
    if (verifyReveal(serverSeed, { lang, scheme, commit }).status !== "pass") {
      const checkIt = () => button(t("checkAgainstIt"), () => checkBet(query, { commit }), { id: "rotate-check" });
      return () => note("warn", t("doesNotOpen"), row(checkIt()));
    }
    rememberReveal(commit, serverSeed);
    const hasHashes = pasted.kind === "seeds" && announcedIn(pasted).length > 0;
    const announced = hasHashes ? act(() => saveSeeds(pasted, scheme)) : undefined;
    const [rounds, isReady] = [roundsScreen({ ...query, serverSeedHash: commit }), this.isNextActive];
    const done = () => note("good", t("rotated"), isReady && ` ${t("nextIsActive")}`);
    replaceScreen(() => [done(), announced?.(), rounds()]);
    return undefined;
  }
}

function box(rotation: Rotation, label: WordKey, take: () => Said | undefined) {
  const input = pasteBox("rotate-box", { label: t(label) }, rotation.text, (text, pasted) => {
    [rotation.text, rotation.said] = [text, undefined];
    if (pasted) rotation.attempt(take);
    else go.update();
  });
  const go = live(() => rotation.text !== "" && !rotation.said && submit(t("next")));
  return form(() => rotation.attempt(take), input, go);
}

function skip(rotation: Rotation, label: WordKey, changes: Partial<Progress>) {
  const advance = () => rotation.attempt(() => void rotation.advance(changes));
  return row(button(t(label), advance, { id: "rotate-skip", class: "quiet" }));
}

const nextStep = (rotation: Rotation) => [
  h("p", {}, t("nextStepHow"), " ", shortHash(rotation.pair.commit)),
  box(rotation, "nextHashBox", () => rotation.takeNext()),
  skip(rotation, "noNextHash", { hasNoNext: true }),
];

function clientSeedStep(rotation: Rotation): Child {
  const { next, progress } = rotation;
  const suggestion = [h("p", {}, t("clientSeedHow")), copyable(t("freshSeed"), progress.clientSeed)];
  if (!next)
    return [
      suggestion,
      box(rotation, "newHashBox", () => rotation.takeNew()),
      skip(rotation, "skipStep", { isRotated: true }),
    ];
  const keep = () => rotation.attempt(() => rotation.keepClientSeed());
  return [
    suggestion,
    hint(t("shouldShow"), " ", shortHash(next.commit)),
    button(t("gameShowsBoth"), keep, { id: "rotate-keep", class: "primary" }),
    skip(rotation, "usedAnother", { isRotated: true }),
  ];
}

const revealStep = (rotation: Rotation) => [
  h("p", {}, t("revealHow")),
  box(rotation, "revealedBox", () => rotation.takeRevealed()),
];

/** The place of the step that the player is at. */
function currentStep({ next, progress, isNextActive }: Rotation) {
  if (progress.isRotated || isNextActive) return 2;
  return next || progress.hasNoNext ? 1 : 0;
}

function draw(rotation: Rotation): Child {
  const [{ next }, current] = [rotation, currentStep(rotation)];
  const steps = [
    {
      title: t("nextHash"),
      body: nextStep,
      done: next && hint(shortHash(next.commit), current < 2 && ` ${t("notActiveYet")}`),
    },
    { title: t("freshSeed"), body: clientSeedStep },
    { title: t("revealedSeed"), body: revealStep },
  ];
  const items = steps.map(({ title, body, done }, place) =>
    h(
      "li",
      { "aria-current": place === current && "step" },
      place < current ? icon("good") : h("span", { class: "step" }, place + 1),
      h("div", { class: "stack" }, h("h3", {}, title), place === current ? [body(rotation), rotation.said?.()] : done),
    ),
  );
  return h(
    "section",
    { class: "card" },
    h("div", {}, h("h2", {}, t("rotateTitle")), hint(receiptTitle(rotation.pair))),
    h("ol", { class: "walk plain" }, items),
  );
}

export function rotateScreen(pair: SavedReceipt) {
  const rotation = new Rotation(pair);
  return () => draw(rotation);
}
