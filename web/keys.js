// Decides which key presses the browser and the game may act on.
/* global canvas, field */
/* exported watchKeys */
"use strict";

const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Home", "End", "PageUp", "PageDown"];
/** These open Firefox's quick find. */
const QUICK_FIND_KEYS = ["'", "/"];
/** These only move the focus, so two quick presses both count. */
const MOVEMENT_KEYS = ["Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
/** The same as `DOUBLE_KEY_TIME` in `src/input/double_press.rs`. */
const DOUBLE_PRESS_MS = 300;

/** @type {{ code: string, timeStamp: number, wasInField: boolean } | undefined} */
let lastPress;

/**
 * Drops the repeats and the double press of a key that has moved the focus into or out of the text field.
 * @param {KeyboardEvent} event
 */
function dropCarriedKey(event) {
  if (event.target !== canvas && event.target !== field) return;
  const { code, timeStamp } = event;
  const isInField = event.target === field;
  if (lastPress?.code === code && lastPress.wasInField !== isInField) {
    const isDouble = timeStamp - lastPress.timeStamp < DOUBLE_PRESS_MS && !MOVEMENT_KEYS.includes(event.key);
    if (event.repeat || isDouble) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
  }
  if (!event.repeat) lastPress = { code, timeStamp, wasInField: isInField };
}

/** @param {KeyboardEvent} event */
function isBrowserShortcut(event) {
  const switchesTabs = event.ctrlKey && event.key.startsWith("Page");
  return event.altKey || event.metaKey || switchesTabs;
}

function watchKeys() {
  addEventListener("keydown", dropCarriedKey, { capture: true });
  canvas.addEventListener("keydown", (event) => {
    // On the number pad, only `key` says that it is Home or an arrow.
    const scrolls = SCROLLING_KEYS.includes(event.code) || SCROLLING_KEYS.includes(event.key);
    const finds = QUICK_FIND_KEYS.includes(event.key) && !event.ctrlKey;
    if ((scrolls || finds) && !isBrowserShortcut(event)) event.preventDefault();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key.startsWith("Page") && !event.isComposing && !isBrowserShortcut(event)) event.preventDefault();
  });
}
