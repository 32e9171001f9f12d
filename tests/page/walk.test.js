// One walk through the built page in the system's Firefox and WebKit. Playwright drives only its own builds of
// those, so this speaks WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { browsers, buildTools, wasmTestTools, webkitTools } from "../../scripts/setup.js";
import { asCsv, playHistory } from "../support/operator.js";
import { seeded } from "../support/random.js";

const PAGE = new URL("../../dist/faircheck.html", import.meta.url).href;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries again until it works, for at most half a minute. */
async function eventually(action) {
  for (const end = Date.now() + 30000; ; await pause(50)) {
    try {
      return await action();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Starts a driver in a process group of its own, so that its browser and display end with it. */
async function startBrowser(t, commandFor, capabilities) {
  const port = await freePort();
  const [command, ...args] = commandFor(port);
  const driver = spawn(command, args, { stdio: "ignore", detached: true, env: { ...process.env, LANG: "C.UTF-8" } });
  let address = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const headers = { "content-type": "application/json" };
    const { value } = await (await fetch(address + path, { method, headers, body: JSON.stringify(body) })).json();
    assert.equal(value?.error, undefined, `${JSON.stringify(body)}: ${value?.message}`);
    return value;
  };
  t.after(() =>
    send("", undefined, "DELETE").finally(() => process.kill(process.platform === "win32" ? driver.pid : -driver.pid)),
  );
  await eventually(() => send("/status"));
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  address += `/session/${sessionId}`;
  const act = async (selector, action, body) => {
    const found = await eventually(() => send("/element", { using: "css selector", value: selector }));
    // WebKit's driver does not scroll to an element that touches the window's edge.
    await send("/execute/sync", { script: "arguments[0].scrollIntoView({ block: 'center' })", args: [found] });
    return send(`/element/${Object.values(found)[0]}/${action}`, body);
  };
  return { send, act, click: (selector) => act(selector, "click", {}) };
}

async function walk({ send, act, click }) {
  const { records } = playHistory(seeded(51), "mines", 3);
  const press = (key) => {
    const keys = [process.platform === "darwin" ? "\uE03D" : "\uE009", key];
    const actions = ["keyDown", "keyUp"].flatMap((type) => keys.map((value) => ({ type, value })));
    return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  // Through the real clipboard, by way of a box that is not the page's.
  const paste = async (selector, text) => {
    const script = `const box = document.body.appendChild(document.createElement("textarea"));
      Object.assign(box, { value: arguments[0], onblur: () => box.remove() }).focus();
      box.select();`;
    await send("/execute/sync", { script, args: [text] });
    await press("c");
    await click(selector);
    await press("v");
  };
  const gets = async (text, verdict) => {
    await paste("#box", text);
    await eventually(async () => assert.equal(await act("#outcome .verdict > h2", "text"), verdict));
  };
  await send("/url", { url: PAGE });
  await click("#tab-seeds");
  await click("#save-house");
  await paste("#hash", records[0].serverSeedHash);
  await click(".question button");
  await eventually(async () => assert.doesNotMatch(await act("main", "text"), /No bets yet/));
  await send("/refresh", {});
  await click("#tab-check");
  await gets(JSON.stringify(records[0]), "Verified");
  await gets(JSON.stringify({ ...records[1], payout: "9" }), "Failed");
  await gets(asCsv(records), "Verified");
  await click("#tab-seeds");
  await click("#as-text-title");
  await click("#copy-backup");
  const { receipts, checks } = JSON.parse(await act("#backup-status textarea", "property/value"));
  assert.deepEqual([receipts[0].commit, receipts[0].fresh, checks.length], [records[0].serverSeedHash, true, 2]);
}

test("Firefox: save, reload, check, a history, export", async (t) => {
  buildTools();
  wasmTestTools();
  const options = { binary: browsers().FIREFOX, args: ["-headless"], prefs: { "intl.accept_languages": "en" } };
  const command = (port) => ["geckodriver", "--port", port, "--websocket-port", "0"];
  await walk(await startBrowser(t, command, { "moz:firefoxOptions": options }));
});

test("WebKit: save, reload, check, a history, export", async (t) => {
  const tools = webkitTools();
  if (!tools)
    return t.skip("WebKitWebDriver is not to be had here. On Debian: apt-get install webkit2gtk-driver xvfb xauth");
  await walk(await startBrowser(t, (port) => [tools.display, "-a", tools.driver, `--port=${port}`], {}));
});
