// The browser's Back, which the game has everywhere but at the title.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, until } from "./support/game.js";
import { host } from "./support/host.js";

/** The game in a tab whose last page was blank, and that tab's history. */
async function openWithHistory(t) {
  const game = await open(t, (await host()).url);
  const devtools = await game.page.context().newCDPSession(game.page);
  const read = () => devtools.send("Page.getNavigationHistory");
  const first = (await read()).currentIndex;
  const history = {
    /** Waits until this many of the page's own entries are behind the current one. */
    settlesAt: (depth) => until(async () => (await read()).currentIndex === first + depth, `entry ${depth}`),
    async go(steps) {
      const { entries, currentIndex } = await read();
      await devtools.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex + steps].id });
    },
    async backLeaves() {
      await history.go(-1);
      await game.page.waitForURL("about:blank");
    },
  };
  return { game, history };
}

test("W9: Back goes one screen back each time, with no new entry, and leaves from the title", async (t) => {
  const { game, history } = await openWithHistory(t);
  await game.choose("GAUNTLET", "Gauntlet");
  await game.choose("ENTER A SEED", "TextEntry");
  // Chrome's Back button would skip the page after an entry that no gesture came before.
  await game.page.evaluate(() => void (window.history.pushState = () => console.error("an entry was added")));
  await history.go(-1);
  await game.reaches("Gauntlet");
  await history.settlesAt(2);
  // Two presses that come before the page can answer the first.
  await history.go(-2);
  await game.reaches("Title");
  await history.settlesAt(0);

  await game.choose("SETTINGS", "Settings");
  await history.settlesAt(2);
  await game.press("Escape", "Title");
  await history.settlesAt(0);
  await history.backLeaves();
});

test("W9: Back pauses, Back again leaves the run for the title, and the run can be continued", async (t) => {
  const game = await open(t, (await host()).url);
  await game.start();
  for (const state of ["Paused", "Title"]) {
    await game.page.evaluate(() => history.back());
    await game.reaches(state);
  }
  await game.choose("CONTINUE", "Paused");
});

test("W9: Back pauses, and after a reload one Back leaves", async (t) => {
  const { game, history } = await openWithHistory(t);
  await game.start();
  await game.press("Enter", "Play");
  await history.go(-1);
  await game.reaches("Paused");
  await history.settlesAt(2);
  await game.page.reload();
  await game.reaches("Title");
  await history.settlesAt(0);
  await history.backLeaves();
});

test("W9: after a link and after Forward, one Back still leaves from the title", async (t) => {
  const { game, history } = await openWithHistory(t);
  await game.page.evaluate(() => (location.hash = "gauntlet=4711"));
  await game.reaches("Prepare");
  await game.prepare();
  await history.settlesAt(2);
  await history.go(-1);
  await game.reaches("Paused");
  await history.settlesAt(2);
  await game.endRun();
  await game.leaveGameOver(() => game.press("Enter"));
  await history.settlesAt(0);

  await history.go(2);
  await game.page.waitForFunction(() => window.history.state === 2);
  await history.backLeaves();
});

test("Back closes the copy dialog, and leaves a game that has stopped", async (t) => {
  const { game, history } = await openWithHistory(t);
  await game.press("Enter", "PaddleSelect");
  await game.page.evaluate(() => window.offerToCopy("B1"));
  await history.go(-1);
  await game.page.waitForSelector("#copy-dialog", { state: "hidden" });
  await history.settlesAt(2);
  await game.frames(4);
  assert.ok(!game.hasLogged("Title"));

  await game.page.evaluate(() => void document.getElementById("game").dispatchEvent(new Event("webglcontextlost")));
  await history.settlesAt(0);
  await history.backLeaves();
});
