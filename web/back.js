// Gives the browser's Back to the game, except at the title.
//
// The page adds history entries of its own, so that Back has somewhere to go. Each entry's state is its depth:
// 0 for the entry that the player came by, and one more for each that follows.
/* global copyDialog, focusGame, wasm_bindgen */
/* exported catchBack, syncBack, watchBack */
"use strict";

/** Two, so that a second Back that comes before the first is undone also stays in the page. */
const SPARE_ENTRIES = 2;

/** A frame shares its history with its host, so it leaves that alone. */
const ownsHistory = window.top === window;

let wantsBack = false;
let depth = 0;
/** The depth of the last entry that is known to be this page's. */
let lastDepth = 0;
/** @type {number | undefined} The depth to which the page itself has asked the browser to go. */
let movingTo;
/** @type {{ destroy(): void } | undefined} */
let closeWatcher;

/** @param {boolean} wanted */
function catchBack(wanted) {
  wantsBack = wanted;
  syncBack();
}

function syncBack() {
  if (ownsHistory) syncHistory();
  else syncCloseWatcher();
}

function goBackInGame() {
  if (copyDialog.open) focusGame();
  else wasm_bindgen.goBack();
}

/** @param {number} target */
function goToDepth(target) {
  if (target === depth) return;
  movingTo = target;
  history.go(target - depth);
}

/** Goes to the last spare entry while the game wants Back, and otherwise to the first entry. */
function syncHistory() {
  if (movingTo !== undefined) return;
  if (!wantsBack) return goToDepth(0);
  // A browser's Back skips entries that were added without a gesture. So old ones are used again, and new ones wait.
  if (lastDepth >= SPARE_ENTRIES) return goToDepth(lastDepth);
  if (navigator.userActivation?.hasBeenActive === false) return;
  while (depth < SPARE_ENTRIES) history.pushState(++depth, "");
  lastDepth = depth;
}

/** Reads the depth of an entry that the page has just been loaded or restored in. What follows it may be another site. */
function enterHistory() {
  depth = lastDepth = history.state ?? 0;
  movingTo = undefined;
  history.replaceState(depth, "");
}

function followHistory() {
  // A link to this page, such as `#level=`, makes an entry with no state.
  if (history.state === null) {
    lastDepth = depth + 1;
    history.replaceState(lastDepth, "");
  }
  const isOwnMove = history.state === movingTo;
  const isBack = !isOwnMove && history.state < depth;
  const wasMoving = movingTo !== undefined;
  depth = history.state;
  movingTo = undefined;
  if (isBack && wantsBack) goBackInGame();
  // At the title, Forward or a link can leave the player among the page's entries. Back then passes them all.
  if (isBack && !wantsBack) history.go(-depth - 1);
  else if (wantsBack || wasMoving) syncHistory();
}

/** In a frame, this catches Android's Back without an entry in the history. */
function syncCloseWatcher() {
  const CloseWatcher = Reflect.get(globalThis, "CloseWatcher");
  closeWatcher?.destroy();
  closeWatcher = undefined;
  if (!wantsBack || !CloseWatcher) return;
  closeWatcher = Object.assign(new CloseWatcher(), {
    onclose() {
      goBackInGame();
      syncCloseWatcher();
    },
  });
}

function watchBack() {
  if (!ownsHistory) {
    // Escape would also reach the close watcher, and go back twice.
    addEventListener("keydown", (event) => closeWatcher && event.key === "Escape" && event.preventDefault(), { capture: true });
    return;
  }
  enterHistory();
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    enterHistory();
    syncHistory();
  });
  addEventListener("popstate", followHistory);
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => wantsBack && syncHistory());
}
