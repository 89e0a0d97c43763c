// Levels, seeds and games that travel between players and platforms.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { CLIPBOARD, open, profile, tab, until } from "./support/game.js";
import { DIST, host } from "./support/host.js";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, DIST));

async function openLevels(t, url) {
  const game = await open(t, url, await profile(t, CLIPBOARD));
  await game.choose("LEVELS", "Levels");
  return game;
}

/** In the editor, shares the level while the clipboard refuses it. */
async function shareWithoutClipboard(game) {
  await game.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await game.press("Escape");
  await game.choose("SHARE LEVEL");
  await game.focuses("copy-text");
}

test("a level is painted, exported and shared, and its link plays in a fresh profile", async (t) => {
  const { url } = await host({ folder: "/arcade/" });
  const maker = await openLevels(t, url);
  const { mouse } = maker.page;
  await maker.press("n", "Editor");
  assert.ok(await maker.page.isHidden("#full-screen"), "the button covers the grid");
  for (const act of [() => mouse.move(140, 90), () => mouse.down(), () => mouse.move(300, 90), () => mouse.up()]) {
    await act();
    await maker.frames(2);
  }
  await maker.press("Escape");
  const [download] = await Promise.all([maker.page.waitForEvent("download"), maker.choose("EXPORT THE SET")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^\.\.ddddd\.{7}$/m);
  await maker.press("Escape");
  await maker.choose("SHARE LEVEL");
  const link = await until(() => maker.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${url}#level=B1-`), link);
  await maker.says("Copied.");
  await maker.page.close();

  const friend = await tab(t);
  await friend.page.goto(`${link}.`);
  await friend.reaches("Serve");
  await friend.press("Enter", "Play");
  assert.equal((await friend.pause()).bricks.length, 5);
  await friend.page.goto(link.slice(0, -5));
  await friend.says("cut short or mistyped");
});

test("the file picker opens a set, and a name in it stays text", async (t) => {
  const game = await openLevels(t, (await host()).url);
  const text = readFileSync(fromRoot("assets/levels/1-harbour.txt"), "utf8").replace("Maiden Voyage", "<b>Bold</b>");
  const opened = game.page.waitForEvent("filechooser");
  await game.pickFile(() => game.press("o"), "Mine.txt", text);
  // iOS can discard an input that is not in the page.
  assert.ok(await (await opened).element().evaluate((input) => input.isConnected));
  await game.reaches("Serve");
  await game.says("<B>BOLD</B>");
});

test("M1, I13: a refused copy is not called a copy, and a paste leaves a maker in the editor", async (t) => {
  const game = await openLevels(t, (await host()).url);
  await game.press("n", "Editor");
  await game.press("Space");
  await game.page.evaluate(() => navigator.clipboard.writeText("#gauntlet=7"));
  await game.press("Control+v");
  await game.says("paste it in LEVELS");

  await shareWithoutClipboard(game);
  assert.match(await game.page.inputValue("#copy-text"), /#level=B1-/);
  await game.frames(4);
  assert.doesNotMatch(await game.spoken(), /Copied/);
});

const WAYS_TO_CLOSE = {
  "its button": (game) => game.page.getByRole("button", { name: "CLOSE" }).click(),
  "Escape": (game) => game.press("Escape"),
  "a gamepad": async (game) => {
    await game.plugInPad();
    await game.frames(4);
    await game.push(13, 1);
  },
};
for (const [way, close] of Object.entries(WAYS_TO_CLOSE)) {
  test(`a refused copy is shown selected, and ${way} returns to the game`, async (t) => {
    const game = await openLevels(t, (await host()).url);
    await game.press("n", "Editor");
    await game.press("Space");
    await shareWithoutClipboard(game);
    await game.press("Control+c");
    assert.match(await game.page.evaluate(() => navigator.clipboard.readText()), /^http.*#level=B1-/);
    await close(game);
    await game.focuses("game");
    assert.ok(await game.page.isHidden("#copy-dialog"));
  });
}

test("a gauntlet's link starts its seed", async (t) => {
  const game = await tab(t);
  await game.page.goto(`${(await host()).url}#gauntlet=4711`);
  await game.says("SEED 4711");
});

test("a challenge's link brings its tier and its score to beat", async (t) => {
  const game = await tab(t);
  await game.page.goto(`${(await host()).url}#gauntlet=4711&tier=2&beat=9000`);
  await game.says("SEED 4711 · TIER 2");
  await game.says("SCORE TO BEAT IS 9,000");
});

test("one seed and one list of intents end in the same state here and natively", async (t) => {
  // The paddle sweeps the court so quickly that it meets most balls.
  const intents = Array.from({ length: 30_000 }, (_, tick) => ({ steer: { To: (tick * 67.3) % 640 }, launch: tick % 40 === 0, fire: true }));
  const upgrades = ["Mitosis", "Twins", "Tractor", "Homing", "Conductor", "Powder", "Net", "Wings", "Prospector", "Medic", "Medic"];
  const recording = JSON.stringify({ seed: 20270131, upgrades, intents });
  const native = execFileSync(fromRoot("scripts/play"), ["replay"], { input: recording, encoding: "utf8", stdio: "pipe" }).trim();
  assert.ok(JSON.parse(native).run.level >= 3, "the recording gets nowhere");
  const game = await open(t, (await host()).url);
  assert.equal(await game.page.evaluate(`wasm_bindgen.replay(${JSON.stringify(recording)})`), native);
});

test("movers, foes, bosses and skills end in the same state here and natively", async (t) => {
  const levelsOf = (/** @type {string} */ file) => readFileSync(fromRoot(`assets/levels/${file}.txt`), "utf8").split(/^(?=Level:)/m).slice(1);
  const movers = ["slide A1:D2 by 3,1", "sway F3:I4 by 2,0", "circle C6:F7 by 2,1", "descend K1:N3 by 0,5 in 2", "floe H11:J11"];
  const others = ["tide A17:N18", "vine H6:M9", "belt A14:C14", "well K13", "gull B16:M16", "bee D13:J15", "piston N12:N16", "icicle A9", "saucer B2:M8"];
  const everything = `Level:\nBricks:\n${"dbdddbddd*ddbd\n".repeat(4)}.\n..dddd.c\n..dddd\n.\n.\n.\n.......ccc\nBonus:\nExtras:\n${[...movers, ...others].join("\n")}`;
  const game = await open(t, (await host()).url);
  for (const [index, level] of [everything, ...levelsOf("bosses")].entries()) {
    const [court, skill] = [["wide", "tall"][index % 2], ["shield", "slow", "pull", "smash"][index % 4]];
    const recording = JSON.stringify({ seed: 7, court, skill, level, intents: [], autopilot_ticks: 6000 });
    const native = execFileSync(fromRoot("scripts/play"), ["replay"], { input: recording, encoding: "utf8", stdio: "pipe" }).trim();
    assert.ok(JSON.parse(native).run.score >= 1500, `level ${index} gets nowhere`);
    assert.equal(await game.page.evaluate(`wasm_bindgen.replay(${JSON.stringify(recording)})`), native);
  }
});
