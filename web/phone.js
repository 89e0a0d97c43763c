// A phone's habits: Back, a screen that stays on, and vibration.
/* global catchBack, keepScreenOn */
/* exported breakoutPhone */
"use strict";

/** What the game calls. */
const breakoutPhone = {
  catchBack,
  /** @param {boolean} wanted */
  keepAwake(wanted) {
    keepScreenOn("play", wanted);
  },
  /**
   * @param {number} milliseconds
   * @param {number} strength From 0 to 1. A phone has only one strength.
   * @param {boolean} onPad
   */
  vibrate(milliseconds, strength, onPad) {
    if (onPad) {
      const rumble = { duration: milliseconds, strongMagnitude: strength, weakMagnitude: strength };
      for (const pad of navigator.getGamepads?.() ?? []) pad?.vibrationActuator?.playEffect?.("dual-rumble", rumble).catch(() => {});
    } else if (navigator.userActivation?.hasBeenActive !== false) {
      // Before the first gesture a browser refuses, with an error in the console.
      navigator.vibrate?.(milliseconds);
    }
  },
  /** Whether the page is in another site's frame. Only then is the top page's address hidden from it. */
  isInFrame() {
    try {
      return !window.top?.location.href;
    } catch {
      return true;
    }
  },
};
Object.assign(globalThis, { breakoutPhone });
