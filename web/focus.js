// Moves the page's focus into and out of the game. `src/platform/browser/focus.rs` is the other half.
/* global canvas, cover, field, fieldHasFocus, fullScreen, wasm_bindgen */
/* exported focusGame, isFocusBesideGame, watchFocus */
"use strict";

/** Tab stops on both sides of the game. The one that gets the focus shows which way the player came in. */
const beforeGame = /** @type {HTMLElement} */ (document.getElementById("before-game"));
const afterGame = /** @type {HTMLElement} */ (document.getElementById("after-game"));

/** These bring the focus back to the game, and so does any key that types a character. */
const MENU_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown", "Enter", "Escape"];
const BUTTON_KEYS = ["Enter", " "];

let hasNextControl = false;
let hasPreviousControl = false;
let isLeavingGame = false;

/** What the game calls. */
const breakoutFocus = {
  /**
   * @param {boolean} hasPrevious
   * @param {boolean} hasNext
   */
  setNeighbours(hasPrevious, hasNext) {
    hasPreviousControl = hasPrevious;
    hasNextControl = hasNext;
  },
};
Object.assign(globalThis, { breakoutFocus });

function focusGame() {
  (fieldHasFocus ? field : canvas).focus();
}

/** Whether the game is showing and the focus is in this page, but not in the game. */
function isFocusBesideGame() {
  return cover.hidden && document.hasFocus() && document.activeElement !== canvas && document.activeElement !== field;
}

/**
 * The engine is not given this key, because it misses a Shift that went down outside the canvas.
 * @param {KeyboardEvent} event
 */
function handleTab(event) {
  if (event.key !== "Tab" || event.ctrlKey || event.altKey || event.metaKey) return;
  event.stopImmediatePropagation();
  if (event.isComposing) return event.preventDefault();
  if (event.shiftKey ? hasPreviousControl : hasNextControl) {
    event.preventDefault();
    if (event.target === canvas || !event.repeat) wasm_bindgen.pressAction(event.shiftKey ? "Previous" : "Next");
    return;
  }
  // The browser then moves the focus on from that stop.
  isLeavingGame = true;
  (event.shiftKey ? beforeGame : afterGame).focus();
  isLeavingGame = false;
}

/** @param {FocusEvent} event */
function enterGame(event) {
  if (isLeavingGame) return;
  canvas.focus();
  if (cover.hidden) wasm_bindgen.enterControls(event.target === afterGame);
}

/**
 * Gives the game a key that would otherwise do nothing, and the focus with it.
 * @param {KeyboardEvent} event
 */
function redirectKey(event) {
  const isUnused = event.target === document.body || (event.target === fullScreen && !BUTTON_KEYS.includes(event.key));
  const isForGame = MENU_KEYS.includes(event.key) || event.key?.length === 1;
  if (!cover.hidden || !isUnused || !isForGame || event.ctrlKey || event.altKey || event.metaKey) return;
  event.stopImmediatePropagation();
  focusGame();
  if (!document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
}

function watchFocus() {
  for (const element of [canvas, /** @type {HTMLElement} */ (field)]) element.addEventListener("keydown", handleTab);
  for (const stop of [beforeGame, afterGame]) stop.addEventListener("focus", enterGame);
  addEventListener("keydown", redirectKey, { capture: true });
  // The game ignores a click that gives it the focus, so the focus comes back before the click.
  canvas.addEventListener("pointermove", () => {
    if (isFocusBesideGame() && !document.activeElement?.closest("dialog")) canvas.focus();
  });
  canvas.addEventListener("pointerdown", () => {
    if (document.activeElement !== field) canvas.focus();
  });
  // The field keeps the focus until the game moves it, or a phone's keyboard would close and open again.
  canvas.addEventListener("mousedown", (event) => {
    if (document.activeElement === field) event.preventDefault();
  });
}
