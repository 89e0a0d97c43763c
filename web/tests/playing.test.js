// Whole games, and each way of steering.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, profile, until } from "./support/game.js";
import { host } from "./support/host.js";

/** Serves and hides the paddle until a run is lost. One that hit no brick does not qualify, so another follows. */
async function playToInitials(game, { start, confirm, hide }) {
  let side = 1;
  do {
    await start();
    do {
      // After a lost life, the serve waits a beat.
      await until(async () => game.hasLogged("Play") || void (await confirm()), "a serve");
      await game.reaches("Play");
      await hide((side = -side));
    } while ((await game.reaches("Serve", "GameOver")) === "Serve");
  } while ((await game.leaveGameOver(confirm)) === "Title");
}

test("a game by keyboard ends in the table, and a reload keeps the score", async (t) => {
  const { url } = await host();
  const game = await open(t, url);
  const { keyboard } = game.page;
  await game.says("Break every brick");
  await playToInitials(game, {
    start: () => game.start(),
    confirm: () => game.press("Space"),
    async hide(side) {
      await keyboard.up(side < 0 ? "ArrowRight" : "ArrowLeft");
      await keyboard.down(side < 0 ? "ArrowLeft" : "ArrowRight");
    },
  });
  await keyboard.type("web");
  await game.press("Enter", "HighScore");

  await game.load(url);
  await game.choose("HIGH SCORES", "HighScore");
  assert.match(await game.spoken(), /^HIGH SCORES\b[^]*\b1\W+WEB\W+[1-9]/);
});

test("a game by touch alone on the tall court goes from the title to a signed score", async (t) => {
  const phone = await profile(t, { ...PHONE, viewport: { width: 390, height: 844 } });
  const game = await open(t, (await host()).url, phone);
  await game.says("TAP TO CHOOSE");
  await playToInitials(game, {
    async start() {
      await game.tap(114, 368, "PaddleSelect");
      await game.tap(117, 341, "Serve");
      await game.tap(368, 20, "Paused");
      assert.deepEqual((await game.savedSnapshot()).court.size, [360, 640]);
      await game.tap(115, 370, "Running");
    },
    confirm: () => game.tap(195, 760),
    hide: (side) => game.drag(195 - 180 * side, 195 + 180 * side, 700),
  });
  for (const x of [58, 103, 149]) await game.tap(x, 371);
  await game.tap(279, 319, "HighScore");
  assert.equal((await game.stored("scores")).tables.campaign.entries[0].name, "ABC");
});

test("W5: a drag anywhere moves the paddle, and the page neither scrolls nor zooms", async (t) => {
  const game = await open(t, (await host()).url, await profile(t, PHONE));
  await game.start();
  await game.finger("Start", 100, 200);
  await game.finger("Move", 150, 120);
  await game.finger("Move", 200, 60);
  await game.frames(3);
  await game.finger("End");
  const snapshot = await game.pause();
  assert.deepEqual([snapshot.paddles[0].x, snapshot.round.phase], [420, "Serving"]);
  const view = await game.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())]);
  assert.deepEqual(view, [0, 0, 1, ""]);
});

test("a finger held on a practice button moves the paddle to that wall", async (t) => {
  const game = await open(t, (await host()).url, await profile(t, PHONE));
  await game.choose("PRACTICE", "Practice");
  await game.tap(60, 14, "Running");
  const paddleIsAt = async (x) => (await game.brightness(x, 333)) > 100;
  assert.ok(await paddleIsAt(321));
  for (const [button, wall] of [[40, 41], [600, 601]]) {
    await game.finger("Start", button, 290);
    await until(async () => (await paddleIsAt(wall)) && !(await paddleIsAt(wall < 320 ? 85 : 555)));
    await game.finger("End");
  }
});

test("I3: losing the focus pauses and lets go of a held key", async (t) => {
  const game = await open(t, (await host()).url);
  await game.start();
  await game.page.keyboard.down("ArrowLeft");
  await game.page.evaluate(() => document.activeElement.blur());
  await game.reaches("Paused");
  const [paddle] = (await game.savedSnapshot()).paddles;
  await game.page.focus("#game");
  await game.frames(5);
  assert.ok(!game.hasLogged("Running"));
  await game.press("p", "Running");
  await game.frames(10);
  assert.equal((await game.pause()).paddles[0].x, paddle.x);
});

test("I5: the mouse is held in play, and past the edge it takes the paddle to that wall", async (t) => {
  const game = await open(t, (await host()).url);
  const isLocked = () => game.page.evaluate(() => document.pointerLockElement !== null);
  await game.press("Enter", "PaddleSelect");
  await game.page.mouse.click(320, 20);
  await game.frames(4);
  assert.ok(!game.hasLogged("Serve"), "a click on the sky chose a paddle");
  await game.page.mouse.click(240, 165);
  await game.reaches("Serve");
  await until(isLocked);
  await game.page.mouse.move(900, 200, { steps: 4 });
  await game.frames(4);
  assert.equal((await game.pause()).paddles[0].x, 564);
  await until(async () => !(await isLocked()));
});

test("I11: on a dense display a locked mouse moves the paddle one to one", async (t) => {
  const game = await open(t, (await host()).url, await profile(t, { deviceScaleFactor: 2 }));
  await game.press("Enter", "PaddleSelect");
  await game.page.mouse.click(240, 165);
  await game.reaches("Serve");
  await game.page.waitForFunction(() => document.pointerLockElement);
  await game.frames(4);
  await game.page.mouse.move(340, 165, { steps: 4 });
  await game.frames(4);
  assert.equal((await game.pause()).paddles[0].x, 420);
});

test("W6: the browser keeps its own keys, and the game keeps those that would scroll", async (t) => {
  const game = await open(t, (await host()).url);
  const taken = await game.page.evaluate(() => {
    const keys = [{ code: "F5" }, { code: "F11" }, { code: "F12" }, { code: "KeyL", ctrlKey: true }, { code: "ArrowDown" }, { code: "Space" }];
    const send = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
    return keys.filter((key) => !send(key)).map((key) => key.code);
  });
  assert.deepEqual(taken, ["ArrowDown", "Space"]);
});

test("a gamepad that is plugged in late starts a game, and unplugging it pauses", async (t) => {
  const game = await open(t, (await host()).url);
  await game.plugInPad();
  await game.frames(4);
  for (const screen of ["PaddleSelect", "Serve"]) {
    await game.look();
    await game.push(0, 1);
    await game.reaches(screen);
    await game.push(0, 0);
    await game.frames(4);
  }
  await game.page.evaluate(() => (window.pads = []));
  await game.reaches("Paused");
});
