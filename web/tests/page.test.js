// The page around the game: size, visibility and sound.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, profile, until } from "./support/game.js";
import { host } from "./support/host.js";

/** Counts the sounds that the game hands to the browser, and notes its audio context. */
function listen(settings) {
  if (location.protocol === "about:") return;
  localStorage["breakout/settings"] = JSON.stringify({ version: 1, data: settings });
  window.heard = { loud: 0, peak: 0 };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.heard.context = this.context;
    const peak = Math.max(...this.buffer.getChannelData(0));
    window.heard.loud += peak > 0.001;
    window.heard.peak = Math.max(peak, window.heard.peak);
    start.apply(this, when);
  };
}

async function openListening(t, settings = {}) {
  const context = await profile(t);
  await context.addInitScript(listen, settings);
  const game = await open(t, (await host()).url, context);
  const heard = () => game.page.evaluate(() => ({ state: window.heard.context?.state, loud: window.heard.loud }));
  return { game, heard };
}

test("W1: sound waits for the first gesture, and then runs", async (t) => {
  const { game, heard } = await openListening(t);
  await game.frames(10);
  assert.deepEqual(await heard(), { state: "suspended", loud: 0 });
  await game.press("ArrowDown");
  await until(async () => (await heard()).state === "running" && (await heard()).loud > 10);
});

test("sounds from hovering before the first gesture are not played after it", async (t) => {
  const { game, heard } = await openListening(t, { music_volume: 0 });
  const hovered = new Set();
  for (let y = 150; y < 330; y += 15) {
    await game.page.mouse.move(320, y);
    await game.frames(3);
    hovered.add(await game.lastLine());
  }
  assert.ok(hovered.size > 2, "the mouse missed the menu");
  await game.press("x");
  await until(async () => (await heard()).state === "running");
  await game.frames(20);
  assert.equal((await heard()).loud, 0);
});

test("with no music the sound rests when the game does, and wakes for the next effect", async (t) => {
  const { game, heard } = await openListening(t, { music_volume: 0 });
  await game.press("ArrowDown");
  await until(async () => (await heard()).loud > 0 && (await heard()).state === "suspended");
  const before = (await heard()).loud;
  await game.press("ArrowDown");
  await until(async () => (await heard()).loud > before);
});

test("W3: a hidden tab is paused, silent and saved", async (t) => {
  const { game, heard } = await openListening(t);
  await game.start();
  await game.press("Enter", "Play");
  await game.setHidden(true);
  assert.equal((await game.savedSnapshot()).round.phase, "InFlight");
  await until(async () => (await heard()).state === "suspended");
  await game.setHidden(false);
  await game.reaches("Paused");
  await until(async () => (await heard()).state === "running");
  assert.ok(!game.hasLogged("Running"));
});

test("W4: on a dense display the canvas fits each size, and full screen, and then stays put", async (t) => {
  const game = await open(t, (await host()).url, await profile(t, { deviceScaleFactor: 2 }));
  const sizes = () => game.page.$eval("#game", (it) => [it.clientWidth, it.clientHeight].join());
  const pixelsDrawn = () => game.page.$eval("#game", (it) => it.width * it.height);
  for (const [width, height] of [[320, 640], [901, 233], [60, 40], [480, 270]]) {
    await game.page.setViewportSize({ width, height });
    const expected = [width, height].join();
    await until(async () => (await sizes()) === expected, expected);
    await game.frames(5);
    const drawn = await pixelsDrawn();
    assert.ok(drawn <= width * height * 4, "it draws more pixels than the screen has");
    await game.frames(5);
    assert.deepEqual([await sizes(), await pixelsDrawn()], [expected, drawn]);
  }
  await game.page.click("#full-screen");
  await until(async () => (await game.stored("settings"))?.full_screen);
  await game.load(game.page.url());
  await game.start();
  await game.page.waitForFunction(() => document.fullscreenElement);
});

test("the music's volume reaches the speakers", async (t) => {
  const peaks = [];
  for (const music_volume of [100, 50]) {
    const { game, heard } = await openListening(t, { music_volume });
    await game.press("x");
    await until(async () => (await heard()).loud > 40);
    peaks.push(await game.page.evaluate(() => window.heard.peak));
    await game.page.close();
  }
  assert.ok(peaks[1] < peaks[0] * 0.4, String(peaks));
});

test("reduced motion starts from the system's preference", async (t) => {
  const game = await open(t, (await host()).url, await profile(t, { reducedMotion: "reduce" }));
  assert.equal((await game.stored("settings")).reduced_motion, true);
});

test("M1: full screen goes back to OFF when the browser refuses it", async (t) => {
  const game = await open(t, (await host()).url);
  await game.page.evaluate(() => {
    Element.prototype.requestFullscreen = () => Promise.reject((window.refused = new Error("refused")));
  });
  await game.choose("SETTINGS", "Settings");
  await game.choose("PICTURE");
  await game.press("Enter");
  await until(async () => (await game.page.evaluate(() => Boolean(window.refused))) && !(await game.stored("settings"))?.full_screen);
});

test("D4: a gamepad keeps the screen on", async (t) => {
  const game = await open(t, (await host()).url);
  await game.page.evaluate(() => {
    navigator.wakeLock.request = async (kind) => ({ kind: (window.keptOn = kind) });
  });
  await game.plugInPad();
  await game.push(13, 1);
  assert.equal(await until(() => game.page.evaluate(() => window.keptOn)), "screen");
});
