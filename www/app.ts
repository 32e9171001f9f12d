// Where the player is, and how a view asks for the page to be drawn again.
import type { Child } from "./dom.ts";

export const TABS = ["check", "seeds"] as const;
export type Tab = (typeof TABS)[number];

/** One step in the browser's history: a tab, or a screen that was opened over it. */
interface Step {
  tab: Tab;
  screen?: () => Child;
  scroll?: number;
  focus?: string;
  /** Puts back what the tab held when the player left this step. */
  restore?: () => void;
}

const steps = new Map<number, Step>();

/** A reload forgets the screens, and leaves each step its tab. */
function currentStep(): Step {
  if (!TABS.includes(history.state?.tab)) history.replaceState({ tab: "check", key: Math.random() }, "");
  const { key, tab } = history.state;
  const step = steps.get(key) ?? { tab };
  steps.set(key, step);
  return step;
}

export const app = {
  step: { tab: "check" } as Step,
  /** Draws everything again from storage and each view's state. */
  redraw() {},
  /** For a tab whose content is replaced from elsewhere: copies it, and gives the function that puts it back. */
  snapshots: {} as Partial<Record<Tab, () => () => void>>,
};

function noteThePlace() {
  const restore = app.step.screen ? undefined : app.snapshots[app.step.tab]?.();
  Object.assign(app.step, { scroll: scrollY, focus: document.activeElement?.id, restore });
}

function arrive() {
  app.step = currentStep();
  app.step.restore?.();
  app.redraw();
  document.getElementById(app.step.focus || "main")?.focus({ preventScroll: true });
  scrollTo(0, app.step.scroll ?? 0);
}

function go(step: Step, how: "pushState" | "replaceState", prepare?: () => void) {
  const key = Math.random();
  noteThePlace();
  steps.set(key, step);
  history[how]({ tab: step.tab, key }, "");
  prepare?.();
  arrive();
}

/** `prepare` changes what the tab holds, once the step that is being left has been noted. */
export function showTab(tab: Tab, prepare?: () => void) {
  const isShowing = tab === app.step.tab && !app.step.screen;
  go({ tab }, isShowing && !prepare ? "replaceState" : "pushState", prepare);
}

/** Opens a screen over the tab. Back closes it, and returns to the same scroll and focus. */
export const showScreen = (screen: () => Child) => go({ tab: app.step.tab, screen }, "pushState");

/** Puts a screen in place of one that is finished, so that Back does not return to it. */
export const replaceScreen = (screen: () => Child) => go({ tab: app.step.tab, screen }, "replaceState");

export function startNavigation() {
  history.scrollRestoration = "manual";
  app.step = currentStep();
  addEventListener("popstate", () => {
    noteThePlace();
    arrive();
  });
}

/** Moves to the answer inside `part`. It takes focus, so that a screen reader says it. */
export function bringIntoView(part: Element | null) {
  const target = part?.querySelector<HTMLElement>(".result, .verdict, .note, .card");
  if (!target) return;
  target.setAttribute("tabindex", "-1");
  target.focus({ preventScroll: true });
  scrollToAnswer(target);
  // When a paste ends, the browser scrolls back to the box that took it.
  requestAnimationFrame(() => document.activeElement === target && scrollToAnswer(target));
}

function scrollToAnswer(target: Element) {
  const { top, bottom } = target.getBoundingClientRect();
  // A note keeps room beneath it for whatever it asks about.
  if (top >= 0 && bottom <= innerHeight * (target.matches(".note") ? 0.7 : 1)) return;
  target.scrollIntoView({ block: target.matches(".note") ? "center" : "start" });
}
