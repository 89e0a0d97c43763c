// Keeps one whole version of the game for offline play.
/* global unpacked */
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const GAME = "@game@";
const PAGE = "index.html";
const FILES = [PAGE, GAME, "manifest.json", "icon-192.png", "icon-512.png"];
// Other copies of the game on this host have caches of their own.
const FAMILY = `breakout ${worker.registration.scope} `;
const CACHE = `${FAMILY}@version@`;

/** @param {string} file */
async function fetchFresh(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: the server answered ${response.status}`);
  // A copy, because a response that was redirected may not answer a navigation.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** A host in the middle of an upload can answer 200 with an old page, or with its error page. */
async function install() {
  const responses = await Promise.all(FILES.map(fetchFresh));
  const [page, game] = responses.map((response) => response.clone());
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await game.arrayBuffer()));
  const hex = Array.from(digest.slice(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!GAME.includes(hex) || !(await page.text()).includes(GAME)) throw new Error("the files are of different versions");

  const cache = await caches.open(CACHE);
  // The module is kept unpacked, so that later visits start sooner.
  await Promise.all(FILES.map((file, index) => cache.put(file, file === GAME ? unpacked(responses[index]) : responses[index])));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isFolder = request.url.split(/[?#]/)[0] === worker.registration.scope;
  const cached = await caches.match(isFolder ? PAGE : request, { cacheName: CACHE, ignoreSearch: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
