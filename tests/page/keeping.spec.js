// The hosted copy, saved copies, and browsers that cannot be trusted to run the page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/setup.js";
import { playBet } from "../support/operator.js";
import { seeded } from "../support/random.js";
import { expect, PAGE, Player, test } from "./player.js";

test("the hosted copy can be installed, reloads with its server gone, and offers the one file", async ({ page }) => {
  const server = spawn(process.execPath, ["scripts/serve.js"], { cwd: ROOT, env: { ...process.env, PORT: "0" } });
  try {
    const [home] = /http\S+/.exec(await once(server.stdout, "data"));
    const player = await new Player(page, home).open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
      "Page.getInstallabilityErrors",
    );
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await player.unfold("about");
    await player.sees(`About Faircheck ${JSON.parse(readFileSync(`${ROOT}/package.json`)).version}`);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link").click()]);
    expect(readFileSync(await download.path()).equals(readFileSync(new URL(PAGE)))).toBe(true);
    server.kill();
    await once(server, "exit");
    await page.reload();
    await player.gets(playBet(seeded(111), "dice"), "unproven");
    expect(player.faults).toEqual([]);
  } finally {
    server.kill();
  }
});

test("a copy saved by the browser works, or says that it cannot", async ({ player, page, browser }) => {
  const { data } = await (await page.context().newCDPSession(page)).send("Page.captureSnapshot");
  const [whole, archive] = [test.info().outputPath("whole.html"), test.info().outputPath("archive.mhtml")];
  writeFileSync(whole, await player.page.content());
  writeFileSync(archive, data);
  const copy = await new Player(await browser.newPage(), pathToFileURL(whole).href).open();
  await copy.gets(playBet(seeded(112), "dice"), "unproven");
  await copy.page.goto(pathToFileURL(archive).href);
  await copy.sees("The checker cannot run here");
  await expect(copy.page.locator("nav")).toBeHidden();
});

test("a browser that cannot run the wasm gets a clear message", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE);
  await expect(page.getByText("The checker cannot run here")).toBeVisible();
});

/** Runs in the page: flips one bit of a round constant wherever the wasm holds it. */
function miscompile(constant) {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (buffer, imports) => {
    const bytes = new Uint8Array(buffer);
    for (let at = 0; at < bytes.length; at++) if (constant.every((byte, i) => bytes[at + i] === byte)) bytes[at] ^= 1;
    return instantiate(bytes, imports);
  };
}

for (const [hash, constant] of [
  ["SHA-256", "982f8a4291443771"],
  ["SHA-512", "22ae28d7982f8a42"],
]) {
  test(`a browser that gets ${hash} wrong gives no verdict`, async ({ page }) => {
    await page.addInitScript(miscompile, [...Buffer.from(constant, "hex")]);
    await page.goto(PAGE);
    await expect(page.getByText("gets a known hash wrong")).toBeVisible();
    await expect(page.locator("#box")).toHaveCount(0);
  });
}
