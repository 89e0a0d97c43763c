// Stored data in the browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, profile, until } from "./support/game.js";
import { DIST, host } from "./support/host.js";

const BACKUP = new URL("../tests/saves/backup-version-3.json", DIST);
const scores = async (game) => (await game.stored("scores")).tables.campaign.entries.map((entry) => entry.score);

test("closing the tab in flight saves the run, and CONTINUE returns to it paused", async (t) => {
  const [{ url }, context] = [await host(), await profile(t)];
  const game = await open(t, url, context);
  await game.start();
  await game.press("Enter", "Play");
  await game.page.close({ runBeforeUnload: true });
  const again = await open(t, url, context);
  await again.press("Enter", "Paused");
  assert.ok((await again.savedSnapshot()).round.ticks > 0);
});

test("S2: damaged and newer data are reported, and their content is kept", async (t) => {
  const game = await open(t, (await host()).url);
  const [damaged, newer] = ['{"version":1,"da', '{"version":99,"data":"anything"}'];
  await game.page.evaluate((items) => Object.assign(localStorage, items), { "breakout/scores": damaged, "breakout/settings": newer });
  await game.load(game.page.url());
  await game.says("could not be read");
  await game.press("m");
  await game.start();
  const kept = await game.page.evaluate(() => [localStorage["breakout/scores-damaged-1"], localStorage["breakout/settings"]]);
  assert.deepEqual(kept, [damaged, newer]);
});

const OBSTACLES = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded.", "QuotaExceededError");
    };
  },
};
for (const [name, obstacle] of Object.entries(OBSTACLES)) {
  test(`S3: with storage ${name} the game plays, and says that it is not saving`, async (t) => {
    const context = await profile(t);
    await context.addInitScript(obstacle);
    const game = await open(t, (await host()).url, context);
    await game.start();
    await game.press("Enter", "Play");
    await game.press("p", "Paused");
    await game.says("not being saved");
  });
}

test("S4 and S5: two tabs that close at Game Over and at name entry both keep their score", async (t) => {
  const [{ url }, context] = [await host(), await profile(t)];
  const one = await open(t, url, context);
  await one.pausedWith(700);
  const other = await open(t, url, context);
  await other.pausedWith(900);
  await other.endRun();
  await other.page.close();
  await one.endRun();
  await one.leaveGameOver(() => one.press("Enter"));
  await one.load(url);
  assert.deepEqual(await scores(one), [900, 700]);
});

test("S8: a set that is larger than the browser's storage is refused at once", async (t) => {
  const game = await open(t, (await host()).url);
  const levels = readFileSync(new URL("../assets/levels/1-harbour.txt", DIST), "utf8").replace(/^[^]*?(?=Level:)/, "");
  await game.choose("LEVELS", "Levels");
  await game.pickFile(() => game.press("o"), "Large", levels.repeat(6e6 / levels.length));
  await game.says("Large: the storage has no room");
  assert.deepEqual(await game.page.evaluate(() => Object.keys(localStorage)), []);
});

test("S9: a backup is restored and written again, and the browser is asked to keep what came", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => void Object.assign(navigator.storage ?? {}, { persist: async () => (window.persists = true) }));
  const game = await open(t, (await host()).url, context);
  await game.choose("SETTINGS", "Settings");
  await game.choose("BACKUP");
  assert.equal(await game.page.evaluate(() => window.persists), undefined);
  const backup = readFileSync(BACKUP, "utf8").replace('"full_screen":true', '"full_screen":false');
  await game.pickFile(() => game.choose("RESTORE"), "backup.json", backup);
  await game.says("5 scores, 1 set and 2 runs.");
  await until(() => game.page.evaluate(() => window.persists));

  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("BACK UP")]);
  const documents = (text) => {
    const all = JSON.parse(text).breakout_backup;
    // The game writes its newest version, which has more fields.
    const [{ score, seed, level }, { keys, buttons }] = [all["run-campaign"].data.snapshot.run, all.settings.data];
    return [Object.keys(all), all["set-7"].data, score, seed, level, { ...keys, skill: null }, { ...buttons, skill: null }];
  };
  assert.deepEqual(documents(readFileSync(await download.path(), "utf8")), documents(backup));
});
