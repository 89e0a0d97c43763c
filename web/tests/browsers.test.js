// The game in the browsers that are not Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { BROWSERS, launch } from "./support/browsers.js";
import { host } from "./support/host.js";
import { until } from "./support/until.js";

/** WebDriver cannot read every browser's console, so the page keeps the game's states and errors. */
function record() {
  const seen = (window.seen = { states: [], errors: [] });
  console.log = (line) => seen.states.push(/state: (\w+)/.exec(line)?.[1]);
  console.error = (line) => seen.errors.push(String(line));
  addEventListener("error", (event) => seen.errors.push(event.message));
}

for (const [name, options] of Object.entries(BROWSERS)) {
  test(`W8: in ${name} the game reaches Play, Back pauses, and a reload finds the run`, async (t) => {
    const { url, files } = await host();
    files.set("index.html", String(files.get("index.html")).replace("<script>", `<script>(${record})()</script><script>`));
    const browser = await launch(t, options);
    const frame = () => browser.executeAsyncScript((done) => requestAnimationFrame(() => done()));
    const spoken = () => browser.executeScript(() => document.getElementById("announcer").textContent);

    async function reaches(state) {
      await until(async () => {
        const { states, errors } = await browser.executeScript(() => window.seen);
        assert.deepEqual(errors, []);
        return states.includes(state);
      }, state);
      await frame();
      await frame();
    }

    /** Shift keeps two presses from being a double press. */
    async function confirm(state) {
      await browser.actions().keyDown(Key.SHIFT).keyUp(Key.SHIFT).sendKeys(Key.RETURN).perform();
      await reaches(state);
    }

    await browser.get(url);
    await reaches("Title");
    for (const state of ["PaddleSelect", "Serve", "Play"]) await confirm(state);
    await browser.executeScript(() => history.back());
    await reaches("Paused");

    await browser.navigate().refresh();
    await reaches("Title");
    await until(async () => (await spoken()).includes("CONTINUE, button"), "CONTINUE");
    await confirm("Paused");
    const saved = await browser.executeScript(() => localStorage.getItem("breakout/run-campaign"));
    assert.equal(JSON.parse(saved).data.snapshot.run.level, 1);
  });
}
