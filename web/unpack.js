// Shared by the page and the worker.
/* exported isUnpacked, unpacked */
"use strict";

const WASM = "application/wasm";

/**
 * A host sends the module packed with xz. The worker's cache and the local server send it as it is.
 * @param {Response} response
 */
function isUnpacked(response) {
  return response.headers.get("Content-Type") === WASM;
}

/** @param {Response} response */
function unpacked(response) {
  if (!response.body || isUnpacked(response)) return response;
  const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");
  return new Response(new XzReadableStream(response.body), { headers: { "Content-Type": WASM } });
}
