// Downloads the game, and shows on the cover how that is going.
/* global hasFailed, isUnpacked, message, progress, reload, unpacked */
/* exported download */
"use strict";

/** A download that brings no byte for this long has stalled. */
const STALL_MS = 8000;

/** @type {number | undefined} */
let stallTimer;

/** @param {boolean} isStalled */
function showStall(isStalled) {
  if (hasFailed) return;
  message.textContent = isStalled ? "@page-download-stalled@" : "";
  reload.hidden = !isStalled;
}

function stopStallTimer() {
  clearTimeout(stallTimer);
  showStall(false);
}

function restartStallTimer() {
  stopStallTimer();
  stallTimer = setTimeout(() => showStall(true), STALL_MS);
}

/** A stream that counts the bytes that pass through it. */
function byteCounter() {
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counter = {
    transform(chunk, output) {
      progress.value += chunk.byteLength;
      restartStallTimer();
      output.enqueue(chunk);
    },
    flush: stopStallTimer,
  };
  // It takes bytes as fast as they come, so that slow unpacking does not look like a stall.
  return new TransformStream(counter, undefined, { highWaterMark: Infinity });
}

/**
 * Fetches, unpacks and compiles the game as it arrives.
 * @param {string} url
 */
async function download(url) {
  restartStallTimer();
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  if (isUnpacked(response)) {
    stopStallTimer();
    // Given the response itself, a browser can keep what it compiles.
    return WebAssembly.compileStreaming(response);
  }
  return WebAssembly.compileStreaming(unpacked(new Response(response.body.pipeThrough(byteCounter()), response)));
}
