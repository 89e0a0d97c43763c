// Keeps the screen on while there is a reason to.
/* exported keepScreenOn, watchWakeLock */
"use strict";

/** In a frame that is not allowed the lock, Chromium answers a request with an error in the console. */
const mayKeepScreenOn = Reflect.get(document, "featurePolicy")?.allowsFeature("screen-wake-lock") ?? true;
/** @type {Set<string>} */
const reasonsToStayOn = new Set();
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * @param {"play" | "pad"} reason
 * @param {boolean} wanted
 */
function keepScreenOn(reason, wanted) {
  if (wanted) reasonsToStayOn.add(reason);
  else reasonsToStayOn.delete(reason);
  syncWakeLock();
}

function syncWakeLock() {
  if (mayKeepScreenOn && reasonsToStayOn.size > 0 && !document.hidden) {
    // A browser may refuse, as on a low battery or before a gesture. The next tap then asks again.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => (wakeLock = undefined));
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** A hidden tab loses its lock, and must ask again when it is shown. */
function watchWakeLock() {
  document.addEventListener("visibilitychange", syncWakeLock);
  addEventListener("pointerup", syncWakeLock);
}
