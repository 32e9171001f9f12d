// Starts the engine and draws the frame around the four views.
import { app, showTab, TABS } from "./app.ts";
import { h, live } from "./dom.ts";
import { startEngine } from "./engine.ts";
import { recordInLink } from "./link.ts";
import { bringIntoView, button, icon } from "./parts.ts";
import { BADGE_AT, badgeProgress } from "./storage/checks.ts";
import { afterView, openRecord } from "./views/after.ts";
import { beforeView } from "./views/before.ts";
import { historyView } from "./views/history.ts";
import { savedView } from "./views/saved.ts";
import { lang, switchLanguage, syncLanguage, t } from "./words/index.ts";

const VIEWS = { before: beforeView, after: afterView, history: historyView, saved: savedView };

function frame() {
  document.documentElement.lang = lang;
  // First, since checking a game may earn the badge.
  const view = VIEWS[app.tab]();
  const other = lang === "en" ? "ru" : "en";
  const translate = () => {
    switchLanguage(other);
    app.redraw();
  };
  const tabs = TABS.map((tab) =>
    button(t(`tab.${tab}`), () => showTab(tab), { id: `tab-${tab}`, "aria-current": tab === app.tab }),
  );
  return [
    h(
      "header",
      {},
      h("h1", {}, "Faircheck"),
      badgeProgress() === BADGE_AT && h("span", { class: "tag good" }, icon("good"), t("badge")),
      button({ en: "English", ru: "Русский" }[other], translate, { id: "language", lang: other, class: "quiet" }),
      h("p", {}, t("tagline")),
    ),
    h("nav", { "aria-label": t("sections") }, tabs),
    h("main", { class: "stack" }, view),
    h("footer", {}, t("footer")),
  ];
}

function openLink() {
  const record = recordInLink(location.hash);
  if (record === undefined) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  openRecord(record, { source: "link" });
}

async function start() {
  const unsupported = document.getElementById("unsupported");
  unsupported?.setAttribute("hidden", "");
  try {
    await startEngine();
  } catch {
    return unsupported?.removeAttribute("hidden");
  }
  openLink();
  const page = live(frame, { class: "page" });
  app.redraw = page.update;
  unsupported?.replaceWith(page);
  bringIntoView(page);
  addEventListener("hashchange", openLink);
  addEventListener("popstate", ({ state }) => TABS.includes(state) && showTab(state, true));
  addEventListener("storage", () => {
    syncLanguage();
    app.redraw();
  });
}

start();
