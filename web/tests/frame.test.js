// The game in another site's frame, and the address that a publisher gives for it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, open, profile } from "./support/game.js";
import { DIST, host } from "./support/host.js";

const ROOT = fileURLToPath(new URL("..", DIST));

/** The game in a frame that is allowed nothing, in a page of another origin. */
async function openInFrame(t, site, context) {
  const portal = await host();
  portal.files.set("index.html", `<link rel="icon" href="data:,"><iframe src="${site.url}" width="480" height="270"></iframe>`);
  const game = await open(t, portal.url, context);
  const frame = game.page.frames()[1];
  await frame.focus("#game");
  await game.frames(2);
  return { game, frame };
}

/** Notes each close watcher, so that a test can do what Android's Back does. */
function noteCloseWatchers() {
  window.CloseWatcher = class extends window.CloseWatcher {
    constructor() {
      super();
      window.lastCloseWatcher = this;
    }
  };
}

test("W11: in another site's frame the game warns about saves, has no address, and catches Android's Back without the host's history", async (t) => {
  const context = await profile(t, PHONE);
  await context.addInitScript(noteCloseWatchers);
  const { game, frame } = await openInFrame(t, await host(), context);
  await frame.locator("#announcer", { hasText: "BACK UP" }).waitFor({ state: "attached" });
  assert.equal(await frame.evaluate(() => window.breakoutExchange.pageAddress()), undefined);

  const entries = () => game.page.evaluate(() => history.length);
  const before = await entries();
  for (const state of ["PaddleSelect", "Serve"]) await game.press("Enter", state);
  await frame.evaluate(() => window.lastCloseWatcher.requestClose());
  await game.reaches("Paused");
  await game.press("Escape", "Running");
  await game.frames(4);
  assert.ok(!game.hasLogged("Paused"), "Escape counted twice");
  await frame.evaluate(() => window.lastCloseWatcher.requestClose());
  await game.reaches("Paused");
  assert.equal(await entries(), before);
});

test("W11: the publisher's address reaches a frame as it was given", async (t) => {
  const address = "https://games.example/a&b/?q=\"'></script>@script@";
  const program = "import sys, bundle; print(bundle.address_link(bundle.web_address(sys.argv[1])))";
  const link = execFileSync("python3", ["-B", "-c", program, address], { cwd: `${ROOT}scripts/lib`, encoding: "utf8" });
  const site = await host();
  site.files.set("index.html", String(site.files.get("index.html")).replace("</head>", `${link}</head>`));
  const { frame } = await openInFrame(t, site);
  assert.equal(await frame.evaluate(() => window.breakoutExchange.pageAddress()), address);
});

test("an address that would make no link is refused before anything is built", () => {
  const faults = {
    "games.example/breakout": "whole http",
    "ftp://games.example/": "whole http",
    "https://": "whole http",
    "https://games.example/my game/": "no spaces",
    "https://games.example/#play": "no #",
    "https://me:secret@games.example/": "no user name",
  };
  for (const [address, fault] of Object.entries(faults)) {
    const { status, stderr } = spawnSync(`${ROOT}scripts/bundle-web`, ["--address", address], { encoding: "utf8" });
    assert.ok(status !== 0 && stderr.includes(fault), stderr);
  }
});
