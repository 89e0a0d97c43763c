// What a gamepad needs of the page.
/* global cover, focusGame, isFocusBesideGame, keepScreenOn, wasm_bindgen */
/* exported watchPads */
"use strict";

/** Shorter than the quickest press of a button. */
const PAD_POLL_MS = 50;
/** After this long without the gamepad, the player has left, and the screen may sleep. */
const PAD_PATIENCE_MS = 120_000;

/** @type {number | undefined} */
let padPatienceTimer;

/** The system does not count a gamepad as activity, and would turn the screen off. */
function notePadActivity() {
  keepScreenOn("pad", true);
  clearTimeout(padPatienceTimer);
  padPatienceTimer = setTimeout(() => keepScreenOn("pad", false), PAD_PATIENCE_MS);
}

/** A gamepad's buttons send no events, so while one is plugged in the page looks at it for the game. */
function watchPads() {
  /** @type {number | undefined} */
  let timer;
  let seen = "";
  /** Whether, at the last look, no button was down and the game lacked the focus. */
  let awaitsPress = false;
  function look() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    // Rounded, so that a trembling stick wakes nothing. A trigger is `pressed` sooner than the game counts it.
    const positions = pads.flatMap(({ axes, buttons }) => [...axes, ...buttons.map((button) => button.value)]);
    const state = positions.map((position) => Math.trunc(position * 20)).join();
    if (state !== seen && cover.hidden) {
      wasm_bindgen.wake();
      notePadActivity();
    }
    seen = state;
    // The game ignores a pad while it lacks the focus, so a new press brings that back.
    const isPressed = pads.some(({ buttons }) => buttons.some((button) => button.pressed));
    if (awaitsPress && isPressed && isFocusBesideGame()) focusGame();
    awaitsPress = !isPressed && isFocusBesideGame();
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(look, PAD_POLL_MS);
  }
  addEventListener("gamepadconnected", look);
}
