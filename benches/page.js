// The built page, timed as a player meets it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { playBet } from "../tests/support/operator.js";
import { seeded } from "../tests/support/random.js";

const PAGE = new URL("../dist/faircheck.html", import.meta.url);

/** Runs in the page: notes when a verdict is first painted, and the longest wait between two frames. */
function watch() {
  let last = performance.now();
  window.longestFrame = 0;
  requestAnimationFrame(function frame() {
    window.longestFrame = Math.max(window.longestFrame, performance.now() - last);
    last = performance.now();
    if (document.querySelector("[data-verdict], .verdict"))
      setTimeout(() => Object.assign(window, { verdictAt: performance.now() }));
    else requestAnimationFrame(frame);
  });
}

const verdictAt = async (page) =>
  (await page.waitForFunction(() => window.verdictAt, null, { polling: 500, timeout: 120000 })).jsonValue();

async function firstVerdict(browser, address, game) {
  const page = await browser.newPage();
  await page.addInitScript(watch);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${address}#record=${encodeURIComponent(JSON.stringify(playBet(seeded(1), game)))}`);
  const time = await verdictAt(page);
  await page.close();
  return time;
}

export async function timePage(browser, historyFile) {
  const pages = [PAGE, ...(process.env.PAGE_BEFORE ? [pathToFileURL(process.env.PAGE_BEFORE)] : [])];
  const sizes = pages.map(
    (page) => `${readFileSync(page).length} bytes, ${gzipSync(readFileSync(page)).length} gzipped`,
  );
  console.log(`The page: ${sizes.join("; before, ")}`);
  for (const game of ["limbo", "baccarat"]) {
    const times = pages.map(() => []);
    for (let turn = 0; turn < 5; turn++)
      for (const [at, page] of pages.entries()) times[at].push(await firstVerdict(browser, page, game));
    const medians = times.map((list) => `${list.sort((a, b) => a - b)[2].toFixed(0)} ms`);
    console.log(`First verdict after opening the file, ${game}, CPU slowed 4×: ${medians.join("; before, ")}`);
  }
  const page = await browser.newPage();
  await page.goto(String(PAGE));
  await page.waitForSelector("nav");
  await page.evaluate(watch);
  const start = await page.evaluate(() => performance.now());
  await page.setInputFiles("#files", historyFile);
  const [end, frame] = [await verdictAt(page), await page.evaluate(() => window.longestFrame)];
  console.log(`A million rows in the page: ${(end - start).toFixed(0)} ms, longest frame ${frame.toFixed(0)} ms`);
}
