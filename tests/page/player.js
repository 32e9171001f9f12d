// A player at the built file. Any request, script error or policy violation fails the test.
import AxeBuilder from "@axe-core/playwright";
import { test as base, devices, expect } from "@playwright/test";

export const PAGE = new URL("../../dist/faircheck.html", import.meta.url).href;

const asText = (record) => (typeof record === "string" ? record : JSON.stringify(record));

/** A record as labelled lines, the way a casino's window is copied. */
export const asLines = (record) =>
  Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${[value].flat().join(" ")}`)
    .join("\n");

/** Counts what a finger does: a list counts twice, to open it and to pick. */
function countTaps() {
  window.taps = 0;
  addEventListener("click", ({ isTrusted }) => isTrusted && window.taps++, true);
  addEventListener(
    "change",
    ({ target }) => {
      window.taps += target.matches("select") ? 2 : 0;
    },
    true,
  );
}

export class Player {
  constructor(page, home = PAGE) {
    this.page = page;
    this.home = home;
    this.verdict = page.locator(".verdict > h2").first();
    this.faults = [];
    const isOwn = (url) => url.startsWith(home) || /^(blob|data):/.test(url);
    page.on("request", (request) => isOwn(request.url()) || this.faults.push(request.url()));
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
  }

  async open(url = this.home) {
    await this.page.goto(url);
    await this.page.locator("nav").waitFor();
    return this;
  }

  at = (id) => this.page.locator(`[id="${id}"]`);
  tap = (name) => this.page.getByRole("button", { name, exact: true }).last().click();
  tab = (tab) => this.at(`tab-${tab}`).click();
  unfold = (id) => this.at(id).evaluate((fold) => fold.open || fold.firstChild.click());
  sees = (text) => expect(this.page.getByText(text).locator("visible=true").first()).toBeVisible();
  stored = () => this.page.evaluate(() => ({ ...localStorage }));

  async entries(kind) {
    const own = Object.entries(await this.stored()).filter(([key]) => key.startsWith(`faircheck:1:${kind}:`));
    return own.map(([, value]) => JSON.parse(value));
  }

  keys = async (kind) => Object.keys(await this.stored()).filter((key) => key.startsWith(`faircheck:1:${kind}:`));

  /** How many taps `actions` takes, not counting pastes. */
  async tapsFor(actions) {
    await this.page.evaluate(countTaps);
    await actions();
    return this.page.evaluate(() => window.taps);
  }

  /** Opens a tab unless it is showing. */
  async goTo(tab, box) {
    if (!(await this.at(box).count())) await this.tab(tab);
  }

  async save(scheme, text) {
    await this.goTo("seeds", "hash");
    await this.at(`save-${scheme}`).click();
    await this.at("hash").fill(asText(text));
  }

  saveFor = (record) => this.save(record.scheme, record.serverSeedHash ?? record.commit);

  async paste(record) {
    await this.goTo("check", "box");
    await this.at("box").fill("");
    await this.at("box").fill(asText(record));
  }

  /** `verdict` is the engine's word for it. */
  shows = (verdict) => expect(this.page.locator(".result")).toHaveAttribute("data-verdict", verdict);

  async gets(record, verdict) {
    await this.paste(record);
    await this.shows(verdict);
  }

  async upload(id, text) {
    await this.at(id).setInputFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(button)]);
    return String(Buffer.concat(await (await download.createReadStream()).toArray()));
  }
}

/** Runs in the page: the words that a line break cuts, and the controls too small for a finger. */
function layoutFaults() {
  const faults = [];
  const walker = document.createTreeWalker(document.querySelector("fair-check"), NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { 0: word, index } of node.data.matchAll(/[а-яё]{2,}/gi)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...others] = range.getClientRects();
      const box = node.parentElement.closest("button")?.getBoundingClientRect();
      if (others.some(({ top }) => top > first.top) || first?.right > box?.right) faults.push(`broken: ${word}`);
    }
  }
  for (const control of document.querySelectorAll("button, a, summary, select, textarea, input")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    // A board keeps its game's columns, however narrow the screen.
    const isNarrow = width < 43.5 && !control.closest(".taps");
    if (height > 0 && (height < 43.5 || isNarrow)) faults.push(`small: ${control.outerHTML.slice(0, 80)}`);
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("scrolls sideways");
  return faults;
}

/** With every fold open: axe finds nothing, no word is broken, no target is small and nothing scrolls sideways. */
export async function expectAccessible(page, where) {
  await page.evaluate(() => {
    for (const fold of document.querySelectorAll("details:not(#about)")) fold.open = true;
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect([...found, ...(await page.evaluate(layoutFaults))], where).toEqual([]);
}

export const test = base.extend({
  player: async ({ page }, use) => {
    const player = await new Player(page).open();
    await use(player);
    expect(player.faults).toEqual([]);
  },
});

/** Declares the same tests on a 320 px iPhone in Russian and dark, and on an Android in English and light. */
export function onPhones(declare) {
  for (const [phone, locale, colorScheme] of [
    ["iPhone SE", "ru", "dark"],
    ["Pixel 7", "en", "light"],
  ]) {
    test.describe(phone, () => {
      const { defaultBrowserType: _, ...device } = devices[phone];
      test.use({ ...device, locale, colorScheme });
      declare();
    });
  }
}

export { expect };
