// Which tab is showing, and how a view asks for the page to be drawn again.
import { draft, setDraft } from "./storage/drafts.ts";

export const TABS = ["before", "after", "history", "saved"] as const;
export type Tab = (typeof TABS)[number];

const remembered = draft<Tab>("tab", "before");

export const app = {
  tab: TABS.includes(remembered) ? remembered : "before",
  /** Draws everything again from storage and each view's state. */
  redraw() {},
};

/** Each tab is a step in the browser's history, so that a phone's Back gesture does not leave the page. */
export function showTab(tab: Tab, fromHistory = false) {
  if (!fromHistory && tab !== app.tab) {
    history.replaceState(app.tab, "");
    history.pushState(tab, "");
  }
  app.tab = tab;
  setDraft("tab", tab);
  app.redraw();
  document.getElementById(`tab-${tab}`)?.focus();
  scrollTo(0, 0);
}
