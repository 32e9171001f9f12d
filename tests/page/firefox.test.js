// One walk through the built page in the system's Firefox. Playwright drives only its own build, so this speaks WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { browsers } from "../../scripts/setup.js";
import { asCsv, playHistory } from "../support/operator.js";
import { seeded } from "../support/random.js";

const PAGE = new URL("../../dist/faircheck.html", import.meta.url).href;

async function startFirefox(t) {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  let address = `http://${/Listening on (\S+)/.exec(await once(driver.stdout, "data"))[1]}/session`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (
      await fetch(address + path, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      })
    ).json();
    assert.equal(value?.error, undefined, `${JSON.stringify(body)}: ${value?.message}`);
    return value;
  };
  t.after(() => send("", undefined, "DELETE").finally(() => driver.kill()));
  const options = { binary: browsers().FIREFOX, args: ["-headless"], prefs: { "intl.accept_languages": "en" } };
  const { sessionId } = await send("", {
    capabilities: { alwaysMatch: { timeouts: { implicit: 30000 }, "moz:firefoxOptions": options } },
  });
  address += `/${sessionId}`;
  const act = async (selector, action, body) => {
    const [element] = Object.values(await send("/element", { using: "css selector", value: selector }));
    return send(`/element/${element}/${action}`, body);
  };
  return { send, act, click: (selector) => act(selector, "click", {}) };
}

test("Firefox: a commit survives a reload, and verifies a game and a history", async (t) => {
  const { records } = playHistory(seeded(51), "mines", 3);
  const { send, act, click } = await startFirefox(t);
  const verdictOn = async (text, box) => {
    await act("#record", "clear", {});
    await act("#record", "value", { text });
    await click(".primary");
    return act(`${box} .verdict > h2`, "text");
  };
  await send("/url", { url: PAGE });
  await click("#scheme-house");
  await act("#commit", "value", { text: records[0].serverSeedHash });
  await click(".primary");
  await send("/refresh", {});
  await click("#tab-after");
  assert.equal(await verdictOn(JSON.stringify(records[0]), "#outcome"), "Verified");
  assert.equal(await verdictOn(JSON.stringify({ ...records[1], payout: "9" }), "#outcome"), "Failed");
  assert.equal(await verdictOn(asCsv(records), "#audit"), "Verified");
});
