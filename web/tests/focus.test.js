// The focus on its way through the game and the page, and what a screen reader hears of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, until } from "./support/game.js";
import { host } from "./support/host.js";

const TITLE_MENU = ["START", "HIGH SCORES", "GAUNTLET", "LEVELS", "MAP", "PRACTICE", "SETTINGS", "HELP"];

/** The game in a frame of a long page, between two links. */
async function openFramed(t) {
  const { url, files } = await host();
  const frame = '<iframe src="./" width="480" height="270"></iframe>';
  const links = `<a id="before" href="#">Before</a>${frame}<a id="after" href="#">After</a>`;
  files.set("frame.html", `<link rel="icon" href="data:,"><body style="height: 5000px">${links}`);
  return open(t, `${url}frame.html`);
}

test("Tab goes through the controls and out of the game, and Shift+Tab comes back through them", async (t) => {
  const game = await open(t, (await host()).url);
  for (const name of TITLE_MENU) {
    await until(() => game.isOn(name), name);
    await game.press("Tab");
  }
  await game.focuses("full-screen");
  // Shift goes down outside the game, and stays down.
  await game.page.keyboard.down("Shift");
  for (const name of TITLE_MENU.toReversed()) {
    await game.page.keyboard.press("Tab");
    await game.focuses("game");
    await until(() => game.isOn(name), name);
  }
});

test("in a frame, Tab leaves at both ends and enters at the nearer one", async (t) => {
  const game = await openFramed(t);
  const says = (name) => game.page.frameLocator("iframe").locator("#announcer", { hasText: `${name}, button` }).waitFor();
  await game.press("Shift+Tab");
  await game.focuses("before");
  await game.page.focus("#after");
  // The first stop is the full-screen button.
  await game.press("Shift+Tab");
  await game.press("Shift+Tab");
  await says("HELP");
  await game.press("Tab");
  await game.press("Tab");
  await game.focuses("after");
  await game.page.focus("#before");
  await game.press("Tab");
  await says("START");
});

test("in play Tab leaves the game, which pauses", async (t) => {
  const game = await open(t, (await host()).url);
  await game.start();
  await game.press("Enter", "Play");
  await game.press("Tab", "Paused");
  await game.focuses("full-screen");
});

test("a menu's keys bring the focus back from elsewhere in the page, and act", async (t) => {
  const game = await open(t, (await host()).url);
  await game.page.focus("#full-screen");
  // The game drops the keys of the frame in which it loses the focus.
  await game.frames(2);
  await game.press("ArrowDown");
  await until(() => game.isOn("HIGH SCORES"));
  await game.focuses("game");
  await game.page.evaluate(() => document.activeElement.blur());
  await game.frames(2);
  await game.press("Enter", "HighScore");
});

test("the keys of lists do not scroll a host page", async (t) => {
  const game = await openFramed(t);
  for (const key of ["Home", "PageUp", "End", "PageDown"]) await game.press(key);
  await game.frames(10);
  assert.equal(await game.page.evaluate(() => scrollY), 0);
});

test("the keys that open Firefox's quick find are kept from the browser", async (t) => {
  const game = await open(t, (await host()).url);
  const taken = await game.page.evaluate(() => {
    const keys = [{ key: "'" }, { key: "/" }, { key: "/", ctrlKey: true }, { key: "PageDown", ctrlKey: true }];
    const send = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
    return keys.filter((key) => !send(key));
  });
  assert.deepEqual(taken, [{ key: "'" }, { key: "/" }]);
});

test("a screen reader hears a page's text, then its control, and no state's name", async (t) => {
  const game = await open(t, (await host()).url);
  await game.says("Break every brick");
  assert.match(await game.lastLine(), /^START, button\. \w/);
  await game.press("Enter", "PaddleSelect");
  assert.doesNotMatch(await game.spoken(), /PaddleSelect/);
});

test("a screen reader hears a control's role and value, and then only each new value", async (t) => {
  const game = await open(t, (await host()).url);
  await game.choose("SETTINGS", "Settings");
  await game.choose("SOUND");
  await game.moveTo("MUSIC");
  const before = /^MUSIC, slider, (\d+)%\./.exec(await game.lastLine())[1];
  await game.press("ArrowLeft");
  const after = /^(\d+)%$/.exec(await game.spoken())[1];
  assert.ok(Number(after) < Number(before));
  await game.moveTo("MUTE");
  assert.match(await game.lastLine(), /^MUTE, switch, off\./);
  await game.press("Enter");
  assert.match(await game.spoken(), /^on$/m);
});

test("the same words twice in a row change the live region twice", async (t) => {
  const game = await open(t, (await host()).url);
  const [first, second] = await game.page.evaluate(() => [1, 2].map(() => {
    window.breakoutPage.announce("Copied.");
    return document.getElementById("announcer").textContent;
  }));
  assert.notEqual(second, first);
  assert.equal(second.trim(), first);
});
