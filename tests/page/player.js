// A player at the built file. Any request, script error or policy violation fails the test.
import { test as base, expect } from "@playwright/test";

export const PAGE = new URL("../../dist/faircheck.html", import.meta.url).href;

export class Player {
  constructor(page) {
    this.page = page;
    this.verdict = page.locator(".verdict > h2").first();
    this.faults = [];
    page.on(
      "request",
      (request) =>
        request.url().startsWith(PAGE) || request.url().startsWith("blob:") || this.faults.push(request.url()),
    );
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
  }

  async open(url = PAGE) {
    await this.page.goto(url);
    await this.page.locator("nav").waitFor();
    return this;
  }

  at = (id) => this.page.locator(`[id="${id}"]`);
  tap = (name) => this.page.getByRole("button", { name, exact: true }).click();
  tab = (tab) => this.at(`tab-${tab}`).click();
  sees = (text) => expect(this.page.getByText(text).first()).toBeVisible();
  stored = () => this.page.evaluate(() => ({ ...localStorage }));
  keys = async (kind) => Object.keys(await this.stored()).filter((key) => key.startsWith(`faircheck:1:${kind}:`));

  async save(scheme, text) {
    await this.tab("before");
    await this.at(`scheme-${scheme}`).click();
    await this.at("commit").fill(text);
  }

  saveFor = (record) => this.save(record.scheme, record.serverSeedHash ?? record.commit);

  async paste(record) {
    await this.tab("after");
    await this.at("mode-paste").click();
    await this.at("record").fill(typeof record === "string" ? record : JSON.stringify(record));
    await this.at("record").locator("xpath=ancestor::form").locator(".primary").click();
  }

  async gets(record, verdict) {
    await this.paste(record);
    await expect(this.verdict).toHaveText(verdict);
  }

  async upload(id, text) {
    await this.at(id).setInputFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(button)]);
    return String(Buffer.concat(await (await download.createReadStream()).toArray()));
  }
}

export const test = base.extend({
  player: async ({ page }, use) => {
    const player = await new Player(page).open();
    await use(player);
    expect(player.faults).toEqual([]);
  },
});

export { expect };
