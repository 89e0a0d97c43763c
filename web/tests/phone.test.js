// A phone's habits: its notch, its screen, its vibration and its share sheet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PHONE, open, profile, tab, until } from "./support/game.js";
import { host } from "./support/host.js";

test("W10: everything keeps clear of a notch and a home bar, and taps and the input still line up", async (t) => {
  const [{ url }, insets] = [await host(), { left: 50, top: 20, right: 30, bottom: 24 }];
  const safeArea = { x: 50, y: 20, width: 640, height: 360 };
  const game = await tab(t, await profile(t, { ...PHONE, viewport: { width: 720, height: 404 } }));
  const devtools = await game.page.context().newCDPSession(game.page);
  const box = (id) => game.page.locator(`#${id}`).boundingBox();
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await game.page.goto(url);
  await game.reaches("Title");
  assert.match(await game.page.getAttribute("meta[name=viewport]", "content"), /viewport-fit=cover/);
  assert.deepEqual(await box("game"), safeArea);
  assert.deepEqual(await box("full-screen"), { ...safeArea, width: 44, height: 44 });

  await game.choose("GAUNTLET", "Gauntlet");
  await game.choose("ENTER A SEED", "TextEntry");
  await game.focuses("field");
  await game.page.keyboard.type("7");
  const field = await box("field");
  assert.ok(Math.abs(field.x + field.width / 2 - (safeArea.x + safeArea.width / 2)) <= 1, "the input is off centre");
  // DONE is under the field.
  await game.tap(field.x + field.width / 3, field.y + field.height + 34, "PaddleSelect");

  await game.page.evaluate(() => window.offerToCopy("B1"));
  const dialog = await box("copy-dialog");
  assert.deepEqual([dialog.x + dialog.width / 2, dialog.y + dialog.height / 2].map(Math.round), [370, 200]);
  await game.page.evaluate(() => window.showFailure("Stopped"));
  assert.deepEqual(await box("cover"), safeArea);
});

test("W10: the screen stays on in play, also after the tab was hidden, and may sleep in a pause", async (t) => {
  const game = await open(t, (await host()).url);
  await game.page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const holds = (count) => game.page.waitForFunction((count) => window.locks === count, count);
  await game.start();
  await holds(1);
  await game.pause();
  await holds(0);

  // A hidden tab pauses the game, so the game's wish is given here.
  await game.page.evaluate(() => window.breakoutPhone.keepAwake(true));
  await game.setHidden(true);
  await holds(0);
  await game.setHidden(false);
  await holds(1);

  await game.page.evaluate(() => {
    navigator.wakeLock.request = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
    for (const wanted of [false, true, false]) window.breakoutPhone.keepAwake(wanted);
    delete Navigator.prototype.wakeLock;
    window.breakoutPhone.keepAwake(true);
  });
});

test("a lost life shakes the phone, and a pad rumbles in its place", async (t) => {
  const game = await open(t, (await host()).url, await profile(t, PHONE));
  await game.page.evaluate(() => {
    window.shakes = [];
    navigator.vibrate = (milliseconds) => window.shakes.push(milliseconds);
  });
  await game.start();
  await game.tap(320, 250, "Play");
  await game.drag(620, 20, 250);
  await game.reaches("Serve");
  assert.ok((await until(() => game.page.evaluate(() => window.shakes.at(-1)))) > 0);
  await game.pause();

  await game.plugInPad();
  const felt = await game.page.evaluate(() => {
    window.shakes = [];
    const playEffect = async (kind, { duration, strongMagnitude }) => window.shakes.push([kind, duration, strongMagnitude]);
    const { getGamepads } = navigator;
    navigator.getGamepads = () => [null, {}, { vibrationActuator: { playEffect } }];
    window.breakoutPhone.vibrate(40, 0.5, true);
    Object.assign(navigator, { getGamepads, vibrate: undefined });
    window.breakoutPhone.vibrate(40, 0.5, false);
    return window.shakes;
  });
  assert.deepEqual(felt, [["dual-rumble", 40, 0.5]]);
});

/** A share sheet that ends as `window.sheetError` says, and a clipboard that notes what it is given. */
function fakeShareSheet() {
  window.sent = [];
  navigator.canShare = () => true;
  navigator.share = async ({ text }) => {
    window.sent.push(["sheet", text]);
    if (window.sheetError) throw new DOMException("", window.sheetError);
  };
  navigator.clipboard.writeText = async (text) => window.sent.push(["clipboard", text]);
}

test("M1: a phone shares through its sheet, says nothing if that is cancelled, and copies if it is refused", async (t) => {
  const { url } = await host();
  const game = await open(t, url, await profile(t, { ...PHONE, ...CLIPBOARD }));
  await game.page.evaluate(fakeShareSheet);
  await game.choose("LEVELS", "Levels");
  await game.press("n", "Editor");
  await game.press("Space");

  async function share(sheetError) {
    await game.page.evaluate((sheetError) => void Object.assign(window, { sheetError, sent: [] }), sheetError);
    await game.press("Escape");
    await game.choose("SHARE LEVEL");
    await game.page.waitForFunction(() => window.sent.length > 0);
    await game.frames(4);
    const sent = await game.page.evaluate(() => window.sent);
    for (const [, text] of sent) assert.ok(text.startsWith(`${url}#level=B1-`), text);
    return sent.map(([way]) => way);
  }
  for (const ending of [undefined, "AbortError"]) {
    assert.deepEqual(await share(ending), ["sheet"]);
    assert.doesNotMatch(await game.spoken(), /copied/i);
  }
  assert.deepEqual(await share("NotAllowedError"), ["sheet", "clipboard"]);
  await game.says("Copied.");

  const hasShareSheet = () => game.page.evaluate(() => window.breakoutExchange.hasShareSheet());
  assert.equal(await hasShareSheet(), true);
  await game.page.evaluate(() => void (window.breakoutPage.prefersTouch = () => false));
  assert.equal(await hasShareSheet(), false);
});
