// The header, the two places, and About.
import { app, showTab, TABS } from "./app.ts";
import { checkView } from "./check/index.ts";
import { type Child, h } from "./dom.ts";
import { casinos } from "./engine.ts";
import { downloadAddress } from "./hosting.ts";
import { bullets, button, fold, hint, mark, note, row } from "./parts/index.ts";
import { seedsView } from "./seeds/index.ts";
import { lang, switchLanguage, t } from "./words/index.ts";

declare const VERSION: string;

const VIEWS = { check: checkView, seeds: seedsView };

function header() {
  const other = lang === "en" ? "ru" : "en";
  const translate = () => {
    switchLanguage(other);
    app.redraw();
  };
  const tabs = TABS.map((tab) =>
    button(t(`tab.${tab}`), () => showTab(tab), { id: `tab-${tab}`, "aria-current": tab === app.step.tab }),
  );
  return h(
    "header",
    { class: "top" },
    h("h1", { class: "brand" }, mark(), "Faircheck"),
    h("nav", { "aria-label": t("sections") }, tabs),
    button({ en: "English", ru: "Русский" }[other], translate, { id: "language", lang: other, class: "quiet" }),
  );
}

function supported() {
  const full = casinos().filter((casino) => casino.trust === "full");
  const others = casinos().filter((casino) => casino.trust === "secondHand");
  return [
    full.map(({ name, games }) => h("p", {}, h("strong", {}, name), `: ${games.map((game) => game.name).join(", ")}`)),
    others.length > 0 && h("p", {}, t("secondHand", { names: others.map((casino) => casino.name).join(", ") })),
  ];
}

function about() {
  const download =
    downloadAddress && h("a", { class: "button", href: downloadAddress, download: "faircheck.html" }, t("download"));
  return fold(
    "about",
    t("about", { version: VERSION }),
    h("p", {}, t(download ? "oneFile" : "thisIsTheFile")),
    download && row(download),
    h("h2", {}, t("supported")),
    supported(),
    h("h2", {}, t("limitsTitle")),
    bullets(t("limits")),
  );
}

export function frame(canStore: boolean): Child {
  document.documentElement.lang = lang;
  const { tab, screen } = app.step;
  const back = button(`← ${t("back")}`, () => history.back(), { id: "back", class: "quiet" });
  const view = screen ? h("div", { class: "screen stack" }, row(back), screen()) : VIEWS[tab]();
  return [
    header(),
    h("main", { id: "main", class: "stack", tabindex: -1 }, !canStore && note("warn", t("storageBlocked")), view),
    h("footer", {}, hint(t("footer")), about()),
  ];
}
