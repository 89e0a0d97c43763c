// Loads the game, and does for it what only a page can. `src/platform/browser/mod.rs` is the other half.
/* global breakoutPhone, download, field, focusGame, syncBack, wasm_bindgen */
/* global watchArrivals, watchBack, watchCopyDialog, watchField, watchFocus, watchKeys, watchPads, watchWakeLock */
/* exported start */
"use strict";

const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const reload = /** @type {HTMLElement} */ (document.getElementById("reload"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const fullScreen = /** @type {HTMLElement} */ (document.getElementById("full-screen"));

/** How long the last sound is left to ring out. */
const LONGEST_EFFECT_MS = 2000;
/** On a first visit the worker waits this long, because its unpacking would hold up the first frame. */
const START_UP_MS = 2000;

let hasFailed = false;
let hasBeenUsed = false;
let isSilent = false;
/** @type {number | undefined} */
let silenceTimer;
let wantsPointer = false;
/** How far a locked mouse has gone to the right since the game last asked, in CSS pixels. */
let lockedMotion = 0;
let wantsFullScreen = false;
/** The setting as the game last had it, so that its changes can be told from the browser's. */
let fullScreenSetting = false;
/** A browser allows full screen only just after a gesture, so a wish may have to wait for one. */
let owesFullScreen = false;
/** @type {AudioContext[]} */
const audioContexts = [];

/** What the game calls. */
const breakoutPage = {
  /** @param {string} words */
  announce(words) {
    // A screen reader already speaks what is typed in the input.
    if (document.activeElement === field && words === field.value) return;
    // A screen reader speaks only a change, so words that repeat get a space that it does not speak.
    announcer.textContent = announcer.textContent === words ? `${words}\u00a0` : words;
  },
  /** @param {string} detail */
  fail(detail) {
    console.error(detail);
    showFailure("@page-game-stopped@", detail);
  },
  showGame() {
    cover.hidden = !hasFailed;
    breakoutPage.offerFullScreen(true);
    canvas.focus();
  },
  /** @param {boolean} offered */
  offerFullScreen(offered) {
    fullScreen.hidden = !offered || !document.fullscreenEnabled;
  },
  /** @param {boolean} silent */
  restSound(silent) {
    if (silent) {
      silenceTimer ??= setTimeout(() => setSilent(true), LONGEST_EFFECT_MS);
    } else if (silenceTimer !== undefined) {
      clearTimeout(silenceTimer);
      silenceTimer = undefined;
      setSilent(false);
    }
  },
  canPlaySound() {
    // Some gestures, such as Escape, do not make the browser allow sound.
    const isAllowed = navigator.userActivation?.hasBeenActive !== false || audioContexts.some(({ state }) => state === "running");
    return hasBeenUsed && isAllowed;
  },
  prefersTouch: () => matchMedia("(pointer: coarse)").matches,
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  canFillScreen: () => Boolean(document.fullscreenEnabled),
  /**
   * Follows each change of the setting, and says what the setting should be now.
   * @param {boolean} wanted
   */
  fillScreen(wanted) {
    const isFull = Boolean(document.fullscreenElement);
    if (wanted !== fullScreenSetting) {
      [wantsFullScreen, owesFullScreen] = [wanted, wanted && !isFull];
      if (isFull && !wanted) void document.exitFullscreen();
    }
    if (owesFullScreen && document.fullscreenEnabled && navigator.userActivation?.isActive) {
      owesFullScreen = false;
      document.documentElement.requestFullscreen().catch(() => (wantsFullScreen = false));
    }
    fullScreenSetting = wantsFullScreen;
    return wantsFullScreen;
  },
  /**
   * Keeps the mouse in the game while it steers, and says whether that has worked.
   * @param {boolean} wanted
   */
  holdPointer(wanted) {
    const isLocked = document.pointerLockElement === canvas;
    if (wanted && !wantsPointer) lockPointer();
    if (!wanted && isLocked) document.exitPointerLock();
    if (wanted !== wantsPointer) canvas.classList.toggle("steering", wanted);
    wantsPointer = wanted;
    return isLocked;
  },
  takeMotion() {
    const motion = lockedMotion;
    lockedMotion = 0;
    return motion;
  },
  /** Asks the browser not to evict what is stored when it runs short of room. */
  keepStorage() {
    navigator.storage?.persist?.().catch(() => {});
  },
};
Object.assign(globalThis, { breakoutPage });

/**
 * @param {string} advice
 * @param {unknown} [detail]
 */
function showFailure(advice, detail = "") {
  if (hasFailed) return;
  hasFailed = true;
  message.textContent = `${advice}\n\n${detail}`;
  progress.hidden = true;
  cover.hidden = false;
  stage.inert = true;
  // It does not take the focus, or a player who is pressing Space would never see the message.
  reload.hidden = false;
  breakoutPage.holdPointer(false);
  breakoutPhone.catchBack(false);
  breakoutPhone.keepAwake(false);
  syncSound();
}

async function lockPointer() {
  try {
    await canvas.requestPointerLock();
  } catch {
    // Without a recent click, or in a strict frame, the paddle follows the free pointer.
  }
}

/** Sound runs from the first gesture on, while the game can be seen and has something to play. */
function syncSound() {
  const audible = hasBeenUsed && !document.hidden && !hasFailed && !isSilent;
  for (const context of audioContexts) void (audible ? context.resume() : context.suspend());
}

/** @param {boolean} silent */
function setSilent(silent) {
  isSilent = silent;
  syncSound();
}

function watchSound() {
  // The engine keeps its context to itself, so it is noted as it is made.
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      audioContexts.push(this);
    }
  };
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
    addEventListener(gesture, () => {
      hasBeenUsed = true;
      syncSound();
    }, { capture: true });
  }
  document.addEventListener("visibilitychange", syncSound);
}

function watchPointer() {
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", () => {
    if (wantsPointer && !document.pointerLockElement) lockPointer();
  });
  // The engine takes this for device pixels in Chromium, where it is CSS pixels too.
  canvas.addEventListener("pointermove", (event) => {
    if (document.pointerLockElement === canvas) lockedMotion += event.movementX;
  });
}

function watchButtons() {
  reload.addEventListener("click", () => location.reload());
  document.addEventListener("fullscreenchange", () => (wantsFullScreen = Boolean(document.fullscreenElement)));
  // The canvas keeps the focus, or the game would pause.
  fullScreen.addEventListener("mousedown", (event) => event.preventDefault());
  fullScreen.addEventListener("click", () => {
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    focusGame();
  });
}

/**
 * An emulated dense screen, as in the developer tools, reports device pixels that ignore its density,
 * and the pointer would then miss what it points at.
 */
function correctDevicePixels() {
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize")?.get;
  if (!reported) return;
  Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
    get() {
      const exact = reported.call(this);
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((side) => Math.round(side * devicePixelRatio));
      return Math.abs(exact[0].inlineSize - inlineSize) <= 1 ? exact : [{ inlineSize, blockSize }];
    },
  });
}

/** A hidden or closing tab gets no further frame in which the game could save. */
function saveOnLeaving() {
  const save = () => hasFailed || wasm_bindgen.save();
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", save);
}

async function workOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  try {
    const { serviceWorker } = navigator;
    const isUpdate = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      if (isUpdate && !hasBeenUsed) location.reload();
    });
    if (!isUpdate) await new Promise((resolve) => setTimeout(resolve, START_UP_MS));
    await serviceWorker.register("worker.js");
  } catch {
    // Plain HTTP and some frames allow no worker. The game then needs the network to start.
  }
}

/** @param {string} gameUrl */
async function start(gameUrl) {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return showFailure("@page-needs-webgl@");
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  canvas.addEventListener("webglcontextlost", () => {
    wasm_bindgen.save();
    showFailure("@page-graphics-lost@");
  });

  let module;
  try {
    module = await download(gameUrl);
  } catch (error) {
    showFailure("@page-download-failed@", error);
  }
  void workOffline();
  if (!module) return;
  try {
    await wasm_bindgen({ module_or_path: module });
    saveOnLeaving();
    watchArrivals();
    // A reload can start in a spare entry. In WebKit, leaving it any sooner would stop the download.
    syncBack();
  } catch (error) {
    breakoutPage.fail(String(error));
  }
}

// Before the bindings load, because they look `AudioContext` up once.
watchSound();
watchFocus();
watchKeys();
watchField();
watchCopyDialog();
watchPointer();
watchButtons();
watchPads();
watchBack();
watchWakeLock();
correctDevicePixels();
