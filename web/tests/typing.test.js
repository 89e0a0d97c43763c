// The input that lies over the game's text field.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PHONE, open, profile, until } from "./support/game.js";
import { host } from "./support/host.js";

const [PAD_A, PAD_B, PAD_DOWN, PAD_LEFT] = [0, 1, 13, 14];

/** A tab with the focus on ENTER A SEED. */
async function openBeforeSeed(t, options = CLIPBOARD) {
  const game = await open(t, (await host()).url, await profile(t, options));
  await game.choose("GAUNTLET", "Gauntlet");
  await game.moveTo("ENTER A SEED");
  return game;
}

async function openSeed(t, options) {
  const game = await openBeforeSeed(t, options);
  await game.press("Enter", "TextEntry");
  await game.focuses("field");
  return game;
}

async function openLevels(t) {
  const game = await open(t, (await host()).url, await profile(t, CLIPBOARD));
  await game.choose("LEVELS", "Levels");
  return game;
}

const value = (game) => game.page.inputValue("#field");

async function paste(game, text) {
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await game.press("Control+v");
}

async function pressPad(game, button) {
  for (const depth of [1, 0]) {
    await game.push(button, depth);
    await game.frames(3);
  }
}

test("a seed is edited with a caret and a selection, and Enter plays it", async (t) => {
  const game = await openSeed(t);
  assert.equal(await game.page.getByRole("textbox", { name: "SEED" }).getAttribute("inputmode"), "numeric");
  await game.page.keyboard.type("9471");
  for (const key of ["ArrowLeft", "1", "Home", "Shift+ArrowRight", "Delete", "Control+a", "Control+c"]) await game.press(key);
  assert.equal(await game.page.evaluate(() => navigator.clipboard.readText()), "4711");
  await game.press("Enter", "PaddleSelect");
  await game.focuses("game");
  assert.ok(await game.page.isHidden("#field"));
  await game.press("Enter", "Prepare");
  await game.says("SEED 4711");
});

test("a mistake keeps the text, and Escape goes back", async (t) => {
  const game = await openSeed(t);
  await game.page.keyboard.type("47l1");
  await game.press("Enter");
  await game.says("A seed is a whole number");
  assert.equal(await value(game), "47l1");
  await game.focuses("field");
  await game.press("Escape", "Gauntlet");
  await game.focuses("game");
});

test("the live region does not repeat what is typed", async (t) => {
  const game = await openSeed(t);
  await game.press("4");
  await game.frames(3);
  assert.equal(await game.lastLine(), "SEED, text field");
});

test("a pasted summary becomes its seed, and does not start a run", async (t) => {
  const game = await openSeed(t);
  await paste(game, "Breakout gauntlet · seed 4711 · http://127.0.0.1/#gauntlet=4711");
  await until(async () => (await value(game)) === "4711");
  assert.doesNotMatch(await game.spoken(), /paste it in LEVELS/);
  assert.ok(!game.hasLogged("Prepare"));
});

test("PASTE CODE asks in the game's own field, where line breaks become spaces", async (t) => {
  const game = await openLevels(t);
  await game.press("v", "TextEntry");
  await game.focuses("field");
  assert.equal(await game.page.getAttribute("#field", "inputmode"), "text");
  await paste(game, "one\r\ntwo\nthree");
  assert.equal(await value(game), "one two three");
});

test("a dead key makes its letter, and Enter belongs to the composition", async (t) => {
  const game = await openLevels(t);
  await game.press("f", "TextEntry");
  await game.focuses("field");
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await game.frames(3);
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter" });
  await devtools.send("Input.insertText", { text: "é" });
  await game.frames(3);
  assert.equal(await value(game), "é");
  assert.ok(!game.hasLogged("Levels"));
});

test("the key that opens the field is not typed, whether it is held or pressed twice", async (t) => {
  const game = await openLevels(t);
  const devtools = await game.page.context().newCDPSession(game.page);
  const start = Date.now() / 1000;
  // Each event carries its own time, so that slow frames do not part the two presses.
  const send = (type, seconds, autoRepeat) => devtools.send("Input.dispatchKeyEvent", { type, key: "f", code: "KeyF", text: "f", timestamp: start + seconds, autoRepeat });
  await send("keyDown", 0);
  await game.focuses("field");
  await send("keyUp", 0.05);
  await send("keyDown", 0.15);
  await send("keyDown", 0.7, true);
  await send("keyUp", 0.75);
  assert.equal(await value(game), "");
  await send("keyDown", 0.9);
  assert.equal(await value(game), "f");
});

test("a held Enter presses neither the field that it opens nor the screen after it", async (t) => {
  const game = await openBeforeSeed(t);
  const { keyboard } = game.page;
  async function holdEnter(focusedId) {
    await game.look();
    await keyboard.down("Enter");
    await game.focuses(focusedId);
    for (let repeat = 0; repeat < 5; repeat++) {
      await keyboard.down("Enter");
      await game.frames(2);
    }
    await keyboard.up("Enter");
  }
  await holdEnter("field");
  assert.doesNotMatch(await game.spoken(), /A seed is a whole number/);
  await keyboard.type("7");
  await holdEnter("game");
  await game.reaches("PaddleSelect");
  assert.ok(!game.hasLogged("Serve"));
});

test("Tab and the arrows move between the field and the buttons, and a click in it types nothing", async (t) => {
  const game = await openSeed(t);
  await game.page.keyboard.type("12");
  for (const [away, back] of [["Tab", "Shift+Tab"], ["ArrowDown", "ArrowUp"]]) {
    await game.press(away);
    await game.focuses("game");
    await game.press(back);
    await game.focuses("field");
  }
  await game.press("Tab");
  await game.focuses("game");
  await game.page.click("#field");
  await until(() => game.isOn("SEED"));
  await game.focuses("field");
  assert.equal(await value(game), "12");
});

test("the first click on DONE counts", async (t) => {
  const game = await openSeed(t);
  await game.page.keyboard.type("7");
  const field = await game.page.locator("#field").boundingBox();
  const done = [field.x + field.width / 3, field.y + field.height + 34];
  await game.page.click("#field");
  await game.focuses("field");
  await game.page.mouse.click(...done);
  await game.reaches("PaddleSelect");
});

test("a gamepad works while the input has the focus, and what it picks shows there", async (t) => {
  const game = await openSeed(t);
  await game.plugInPad();
  await game.frames(4);
  await pressPad(game, PAD_DOWN);
  await game.focuses("game");
  // That press went to DONE, and brought up the digits.
  await until(async () => (await game.isOn("9")) || (await pressPad(game, PAD_LEFT)), "a digit");
  await pressPad(game, PAD_A);
  assert.match(await value(game), /^\d$/);
  await pressPad(game, PAD_B);
  await game.reaches("Gauntlet");
});

test("on a phone the input covers the field, and its font is too large to zoom in on", async (t) => {
  const game = await openSeed(t, { ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
  // Upright at this width, one CSS pixel is one of the interface's. The field is 290 wide with its border.
  const { x, width } = await game.page.locator("#field").boundingBox();
  assert.deepEqual([Math.round(x), Math.round(width)], [36, 288]);
  assert.equal(await game.page.$eval("#field", (field) => getComputedStyle(field).fontSize), "16px");
  assert.equal(await game.page.evaluate(async () => (await document.fonts.load("16px Game")).length), 1);
});
