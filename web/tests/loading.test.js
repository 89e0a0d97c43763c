// How the game arrives: from odd hosts, from the cache, from disk, or not at all.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { open, profile, tab, until } from "./support/game.js";
import { DIST, host } from "./support/host.js";

const ROOT = fileURLToPath(new URL("..", DIST));

test("W7: a progress bar shows the download, and a stall is told until bytes come again", async (t) => {
  const { url, files, module } = await host();
  const [game, bytes] = [await tab(t), files.get(module)];
  const half = Math.floor(bytes.length / 2);
  let download;
  files.set(module, (response) => {
    download = response;
    download.write(bytes.subarray(0, half));
    files.set(module, bytes);
  });
  await game.page.goto(url);
  await game.page.waitForFunction(() => Math.abs(document.querySelector("progress").position - 0.5) < 0.01);
  assert.ok(await game.page.isVisible("progress"));
  assert.ok(await game.page.isHidden("#reload"));
  await game.page.getByText("The download has stalled").waitFor();
  assert.ok(await game.page.isVisible("#reload"));
  download.write(bytes.subarray(half, half + 1000));
  await game.page.waitForSelector("#reload", { state: "hidden" });
  assert.equal(await game.page.textContent("#message"), "");
  download.end(bytes.subarray(half + 1000));
  await game.reaches("Title");
  await game.page.waitForSelector("#cover", { state: "hidden" });
});

for (const missing of [200, 403]) {
  test(`W2: it plays in an iframe, from a sub-folder of a host that answers ${missing} for missing files`, async (t) => {
    const { url, files } = await host({ folder: "/games/my%20breakout/", missing });
    files.set("frame.html", '<link rel="icon" href="data:,"><iframe src="./" width="480" height="270"></iframe>');
    const game = await open(t, `${url}frame.html`);
    await game.press("Enter", "PaddleSelect");
  });
}

test("the single file plays from disk", async (t) => {
  const game = await open(t, new URL("breakout.html", DIST).href);
  await game.start();
  await game.press("Enter", "Play");
});

test("the bundle holds no path of the machine that built it", async () => {
  const { files, module } = await host();
  files.set(module, execFileSync("xz", ["--decompress"], { input: files.get(module), maxBuffer: Infinity }));
  for (const [name, bytes] of files) assert.ok(!bytes.includes(ROOT) && !bytes.includes(`${homedir()}/`), name);
});

test("the folder and the single file carry the licences of all that is in them", async () => {
  const { files } = await host();
  const parts = ["Breakout (", "The Rust standard library", "wasm-bindgen's JavaScript glue", "xz-decompress", "walloc", "xz-embedded"];
  const crates = ["bevy_ecs", "wgpu", "winit", "kira", "taffy", "symphonia-core", "wasm-bindgen"];
  const texts = ["Permission is hereby granted", "Apache License", "Mozilla Public License Version 2.0", "UNICODE LICENSE V3"];
  for (const notices of [String(files.get("NOTICES.txt")), readFileSync(new URL("breakout.html", DIST), "utf8")]) {
    for (const words of [...parts, ...texts]) assert.ok(notices.includes(words), words);
    for (const crate of crates) assert.ok(new RegExp(`^${crate} \\d`, "m").test(notices), crate);
    assert.ok(!/^(clap|proptest) \d/m.test(notices), "a crate that is not in this build");
  }
  // A player does not download them to start.
  assert.ok(!files.get("index.html").includes("Apache License"));
  assert.ok(!files.get("worker.js").includes("NOTICES"));
});

test("after one visit it starts offline, and an update is taken whole or not at all", async (t) => {
  const { url, files, module, stop } = await host();
  const game = await open(t, url);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await game.page.context().newCDPSession(game.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  const update = () => game.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) await new Promise((changed) => (installing.onstatechange = changed));
    return installing.state;
  });
  await game.press("ArrowDown");
  const whole = files.get(module);
  files.set("index.html", String(files.get("index.html")).replace("<title>", "<title>New "));
  files.set("worker.js", String(files.get("worker.js")).replace("${FAMILY}", "${FAMILY}new "));
  files.set(module, whole.subarray(0, 1000));
  assert.equal(await update(), "redundant");
  assert.ok(!(await game.page.evaluate(async () => (await fetch("./")).text())).includes("<title>New "));
  files.set(module, whole);
  assert.equal(await update(), "activated");

  stop();
  await game.load(url);
  assert.equal(await game.page.title(), "New Breakout");
  assert.equal((await game.page.evaluate(() => caches.keys())).length, 1);
  await game.start();
});

const FAILURES = [
  ["no WebGL", "WebGL 2", (context) => context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null))],
  ["a missing module", "could not be downloaded", (_, { files, module }) => files.delete(module)],
  ["half a module", "could not be downloaded", (_, { files, module }) => files.set(module, files.get(module).subarray(0, 1_000_000))],
];
for (const [failure, words, sabotage] of FAILURES) {
  test(`W7: ${failure} gets a readable message`, async (t) => {
    const [site, context] = [await host({ missing: 200 }), await profile(t)];
    await sabotage(context, site);
    const page = await context.newPage();
    await page.goto(site.url);
    await page.getByText(words).waitFor();
  });
}

test("the failure page has a button that reloads", async (t) => {
  const { url, files, module } = await host({ missing: 200 });
  const [game, bytes] = [await tab(t), files.get(module)];
  files.delete(module);
  await game.page.goto(url);
  await game.page.getByRole("button", { name: "RELOAD" }).waitFor();
  files.set(module, bytes);
  await game.page.keyboard.press("Tab");
  await game.page.keyboard.press("Enter");
  await game.reaches("Title");
});

test("the page and its manifest have their words from the catalogue", async () => {
  const { files } = await host();
  for (const name of ["index.html", "manifest.json"]) {
    assert.match(String(files.get(name)), /"Break every brick\./, name);
    assert.doesNotMatch(String(files.get(name)), /@page-/, name);
  }
});

test("W7: a panic gets a readable message", async (t) => {
  const game = await open(t, (await host()).url);
  await game.press("Enter", "PaddleSelect");
  // A run cannot start without a source of randomness.
  await game.page.evaluate(() => (crypto.getRandomValues = null));
  await game.press("Enter");
  await game.page.getByText("The game has stopped").waitFor();
  await game.page.close();
  assert.match(game.errors.splice(0).join(), /randomness/);
});

test("cargo run builds the game for the browser, serves it and prints its address", async (t) => {
  // First, so that it is also closed before its server.
  const game = await tab(t);
  const runner = spawn("scripts/play", ["--web"], {
    cwd: ROOT,
    env: { ...process.env, BREAKOUT_PORT: "0" },
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
  });
  t.after(() => process.kill(-runner.pid));
  let printed = "";
  runner.stdout.on("data", (text) => (printed += text));
  await game.load(await until(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(printed)?.[0]));
  await game.start();
});
