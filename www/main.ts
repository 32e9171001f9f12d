// Starts the engine, tests it, and hands the page over to the frame.
import { app, bringIntoView, startNavigation } from "./app.ts";
import { startCheck } from "./check/actions.ts";
import { listenOnCheck } from "./check/index.ts";
import { live } from "./dom.ts";
import { startEngine } from "./engine.ts";
import { frame } from "./frame.ts";
import { keepOffline } from "./hosting.ts";
import { note } from "./parts/index.ts";
import { hashesAreRight } from "./self-test.ts";
import { isOwnKey, storageWorks } from "./storage/store.ts";
import { syncLanguage, t } from "./words/index.ts";

/** Replaces whatever a browser saved with the page. Defining the element is what hides the notice in index.html. */
function show(content: Node) {
  document.querySelector("fair-check")?.replaceChildren(content);
  customElements.define("fair-check", class extends HTMLElement {});
}

async function start() {
  try {
    await startEngine();
  } catch {
    return;
  }
  if (!hashesAreRight()) return show(note("warn", t("wrongHashes")));
  const canStore = storageWorks();
  startNavigation();
  const hasLink = startCheck();
  const page = live(() => frame(canStore));
  app.redraw = page.update;
  show(page);
  listenOnCheck();
  if (hasLink) bringIntoView(document.getElementById("outcome"));
  addEventListener("storage", ({ key }) => {
    if (key && !isOwnKey(key)) return;
    syncLanguage();
    app.redraw();
  });
  keepOffline();
}

start();
