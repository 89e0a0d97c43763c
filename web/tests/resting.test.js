// At rest the game runs no frames, and the page wakes it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { open, until } from "./support/game.js";
import { host } from "./support/host.js";

/** Longer than any poll that a window has. */
const QUIET_MS = 1500;

/** The game tells the page about its sound once in each frame. */
function countFrames() {
  const { restSound } = window.breakoutPage;
  window.frameCount = 0;
  window.breakoutPage.restSound = (silent) => {
    window.frameCount++;
    restSound(silent);
  };
}

const frameCount = (game) => game.page.evaluate(() => window.frameCount);

async function comesToRest(game) {
  await until(async () => (await frameCount(game)) === (await sleep(QUIET_MS).then(() => frameCount(game))), "rest");
}

async function openAtRest(t) {
  const game = await open(t, (await host()).url);
  await game.page.evaluate(countFrames);
  await game.press("ArrowDown");
  await comesToRest(game);
  assert.ok((await frameCount(game)) > 0);
  return game;
}

test("a link wakes a game that is at rest", async (t) => {
  const game = await openAtRest(t);
  await game.page.evaluate(() => (location.hash = "gauntlet=4711"));
  await game.says("SEED 4711");
});

test("with a gamepad the game rests, even if a stick trembles, and a trigger or a button wakes it", async (t) => {
  const [A, LT] = [0, 6];
  const game = await openAtRest(t);
  await game.plugInPad();
  await game.page.evaluate(() => setInterval(() => (window.pads[0].axes[0] = window.pads[0].axes[0] > 0 ? -0.01 : 0.01), 30));
  await game.push(LT, 0.3);
  await comesToRest(game);
  const before = await frameCount(game);
  await game.push(LT, 1);
  await until(async () => (await frameCount(game)) > before);
  await game.push(LT, 0);
  await comesToRest(game);
  await game.push(A, 1);
  await game.reaches("HighScore");
});
