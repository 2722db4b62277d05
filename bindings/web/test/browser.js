// Serves the built page, and works it as a person would. It needs Chromium, on the path or named by CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 375 } };

export async function launch() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const server = await preview({ root, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  const url = server.resolvedUrls.local[0];
  return {
    /** Runs `use` on a new page, and fails if the page has an error or asks another host for anything. */
    async visit(options, use) {
      const [context, faults] = [await browser.newContext({ locale: "en-GB", ...options }), []];
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
      try {
        await use(await new Person(await context.newPage()).open(url));
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

export class Person {
  constructor(page) {
    this.page = page;
  }

  async open(url = this.page.url()) {
    await this.page.goto(url);
    await this.page.waitForSelector("#board button");
    return this;
  }

  async newGame({ kind, rules, level, side = "light", shuffled = false }) {
    const { page } = this;
    await page.click("#new");
    await page.check(`#setup [name=kind][value=${kind}]`);
    await page.selectOption("#rules", rules);
    if (kind === "chess") await page.setChecked("[name=shuffled]", shuffled);
    await page.check(`[name=opponent][value=${level ? "computer" : "friend"}]`);
    if (level) {
      await page.fill("#level", String(level));
      await page.check(`[name=side][value=${side}]`);
    }
    await page.click("#start");
    await page.waitForFunction((rules) => localStorage["plansza.game"]?.includes(`"rules":"${rules}"`), rules);
  }

  async paste(kind, record) {
    await this.page.click("#open-record");
    await this.page.check(`#record [name=kind][value=${kind}]`);
    await this.page.fill("#pasted", record);
    await this.page.click("#load");
    await this.page.waitForSelector("#record:not([open]), #record-error:not(:empty)", { state: "attached" });
  }

  spot(name) {
    return this.page.locator(`#board [data-spot="${name}"]`);
  }

  async centre(name) {
    const { x, y, width, height } = await this.spot(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async click(spots) {
    for (const name of spots.split(" ")) await this.page.mouse.click(...(await this.centre(name)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centre(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  async type(moves) {
    for (const move of moves.split(" ")) {
      await this.page.fill("#typed", move);
      await this.page.press("#typed", "Enter");
    }
  }

  /** Waits until the computer has done. */
  async wait() {
    await this.page.waitForSelector("#status:not(.busy)");
  }

  marked(mark) {
    return this.page.$$eval(`#board button.${mark}`, (buttons) => buttons.map((it) => it.dataset.spot).sort());
  }

  status() {
    return this.page.textContent("#status > :last-child");
  }

  notice() {
    return this.page.textContent("#notice");
  }

  async moves() {
    return (await this.page.locator("#moves .row button").allTextContents()).join(" ");
  }

  async download() {
    await this.page.click("#open-record");
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.page.click("#download")]);
    await this.page.keyboard.press("Escape");
    return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
  }
}
