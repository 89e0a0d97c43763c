// The game in a tab of Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { PATIENCE, until } from "./until.js";

export { until };

/** One CSS pixel to a court unit, which is also small enough for a software renderer. */
export const COURT = { width: 640, height: 360 };
export const PHONE = { hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
  });
});
after(() => browser.close());

/** A browser profile that lasts as long as the test. */
export async function profile(test, options = {}) {
  const context = await browser.newContext({ viewport: COURT, ...options });
  context.setDefaultTimeout(PATIENCE);
  test.after(() => context.close());
  return context;
}

/** A tab that fails the test on an error in the console, a blocking dialog, or a request to another origin. */
export async function tab(test, context) {
  const game = new Game(await (context ?? (await profile(test))).newPage());
  test.after(() => assert.deepEqual(game.errors, []));
  return game;
}

/** A tab at the title. */
export async function open(test, url, context) {
  const game = await tab(test, context);
  await game.load(url);
  return game;
}

class Game {
  errors = [];
  #states = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("dialog", (dialog) => {
      this.errors.push(`${dialog.type()}() blocked the page`);
      void dialog.dismiss();
    });
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
      const state = /state: (\w+)/.exec(message.text())?.[1];
      if (state) this.#states.push(state);
    });
    page.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && hostname !== "127.0.0.1") this.errors.push(request.url());
    });
  }

  async load(url) {
    await this.page.goto("about:blank");
    this.#states = [];
    await this.page.goto(url);
    await this.reaches("Title");
  }

  /** Waits until one of these states is logged, and says which. */
  async reaches(...wanted) {
    const state = await until(() => {
      const index = this.#states.findIndex((state) => wanted.includes(state));
      return this.#states.splice(0, index + 1).at(-1);
    }, `${wanted} (errors so far: ${this.errors})`);
    await this.frames(2);
    return state;
  }

  hasLogged(state) {
    return this.#states.includes(state);
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Another key between two presses keeps them from being a double press, however slow the frames are. */
  look() {
    return this.page.keyboard.press("Shift");
  }

  async press(key, state) {
    await this.look();
    await this.page.keyboard.press(key);
    await (state ? this.reaches(state) : this.frames(2));
  }

  /** Presses a key until the control with this name has the focus, as a user of a screen reader would. */
  async moveTo(name, key = "ArrowDown") {
    await until(async () => (await this.isOn(name)) || (await this.press(key)), name);
  }

  async choose(name, state) {
    await this.moveTo(name);
    await this.press("Enter", state);
  }

  async tap(x, y, state) {
    await this.look();
    await this.page.touchscreen.tap(x, y);
    await (state ? this.reaches(state) : this.frames(3));
  }

  /** Puts a finger down, moves it or lifts it, as `type` says: "Start", "Move" or "End". */
  async finger(type, x, y) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints: type === "End" ? [] : [{ x, y }] });
    await this.frames(2);
  }

  async drag(from, to, y) {
    await this.finger("Start", from, y);
    await this.finger("Move", (from + to) / 2, y);
    await this.finger("Move", to, y);
    await this.finger("End");
  }

  /** Does something that opens the file picker, and gives it this file. */
  async pickFile(open, name, text) {
    const opened = this.page.waitForEvent("filechooser");
    await this.frames(2);
    await open();
    await (await opened).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  plugInPad() {
    return this.page.evaluate(() => {
      const like = (type, fields) => Object.defineProperties(Object.create(type.prototype), Object.getOwnPropertyDescriptors(fields));
      const buttons = Array.from({ length: 17 }, () => like(GamepadButton, { pressed: false, touched: false, value: 0 }));
      window.pads = [like(Gamepad, { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons })];
      navigator.getGamepads = () => window.pads;
      dispatchEvent(new Event("gamepadconnected"));
    });
  }

  /** Pushes one of the pad's buttons this far in, from 0 to 1. */
  push(button, value) {
    return this.page.evaluate(([button, value]) => void Object.assign(window.pads[0].buttons[button], { pressed: value > 0, value }), [button, value]);
  }

  /** From the title to the first serve, past CONTINUE if that is there. */
  async start() {
    await this.choose("START", "PaddleSelect");
    await this.press("Enter");
    if ((await this.reaches("Serve", "ReplaceRun")) === "ReplaceRun") await this.choose("START A NEW RUN", "Serve");
  }

  /** Game Over ignores input at first, for half a second of the game's time. */
  async leaveGameOver(confirm) {
    await until(async () => {
      await this.frames(10);
      return this.hasLogged("EnterHighScore") || this.hasLogged("Title") || (await confirm());
    });
    return this.reaches("EnterHighScore", "Title");
  }

  /** The brightest channel of the picture at a point, from 0 to 255. */
  async brightness(x, y) {
    const png = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return this.page.evaluate(async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return Math.max(...context.getImageData(0, 0, 1, 1).data.slice(0, 3));
    }, [...png]);
  }

  /** What a screen reader was last told. */
  async spoken() {
    return (await this.page.textContent("#announcer")).trim();
  }

  /** The last line of that. After a move of the focus, it describes the focused control. */
  async lastLine() {
    return (await this.spoken()).split("\n").at(-1);
  }

  /** Whether the control with this name was announced last. A toolbar button's name is followed by its key. */
  async isOn(name) {
    const line = await this.lastLine();
    return line.startsWith(`${name}, `) || line.startsWith(`${name} [`);
  }

  /** Waits until the page's focus is on the element with this id. The body's is empty. */
  focuses(id) {
    return this.page.waitForFunction((id) => document.activeElement.id === id, id);
  }

  says(words) {
    return until(async () => (await this.spoken()).includes(words), words);
  }

  stored(name) {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, `breakout/${name}`);
  }

  /** The snapshot of the run that was saved last. */
  async savedSnapshot() {
    return (await this.stored(`run-${(await this.stored("scores")).unfinished[0]}`)).snapshot;
  }

  /** Pauses, which saves the run, and gives its snapshot. */
  async pause() {
    await this.press("p", "Paused");
    return this.savedSnapshot();
  }

  /** Playwright keeps every page visible, so the page is told what the browser would tell it. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** From the title to a paused run that already has this score. */
  async pausedWith(score) {
    await this.start();
    await this.pause();
    await this.page.evaluate((score) => {
      localStorage["breakout/run-campaign"] = localStorage["breakout/run-campaign"].replace('"score":0', `"score":${score}`);
    }, score);
    await this.load(this.page.url());
    await this.press("Enter", "Paused");
  }

  /** Takes a gauntlet's safer level and its first offer. Each page waits for a pause in the presses. */
  async prepare() {
    for (const words of ["SAFER", "TAKE AN UPGRADE"]) {
      await this.says(words);
      await this.frames(45);
      await this.press("Enter");
    }
    await this.reaches("Serve");
  }

  /** Chooses END THIS RUN in the pause menu. */
  async endRun() {
    await this.choose("END THIS RUN", "Ending");
    await this.choose("END IT", "GameOver");
  }
}
