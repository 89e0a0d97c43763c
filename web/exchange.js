// Files, links, the share sheet and the clipboard. `src/platform/browser/exchange.rs` is the other half.
/* global breakoutPage, breakoutPhone, canvas, offerToCopy, wasm_bindgen */
/* exported watchArrivals */
"use strict";

/** One byte more than the game takes, so that it can refuse a larger file without reading it. */
const FILE_BYTES_READ = 64_000_001;
const MIDDLE_BUTTON = 1;

/** It stays in the page, because iOS can discard an input that is not there before the pick arrives. */
const filePicker = /** @type {HTMLInputElement} */ (document.getElementById("file-picker"));
/** The address that the publisher gave the bundler. */
const publishedAddress = document.querySelector("link[rel=canonical]")?.getAttribute("href");

/** What the game calls. */
const breakoutExchange = {
  /** A desktop can have a sheet too, but its players expect the clipboard. */
  hasShareSheet: () => breakoutPage.prefersTouch() && Boolean(navigator.canShare?.({ text: document.title })),
  /**
   * @param {string} text
   * @param {string} onCopied What to tell the player if the text goes to the clipboard instead.
   */
  async share(text, onCopied) {
    if (!breakoutExchange.hasShareSheet()) return copyToClipboard(text, onCopied);
    try {
      await navigator.share({ text });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!isCancelled) await copyToClipboard(text, onCopied);
    }
  },
  /** The address of a file on disk, or of another site's frame, would work for nobody else. */
  pageAddress() {
    const isPublic = location.protocol.startsWith("http") && !breakoutPhone.isInFrame();
    return publishedAddress ?? (isPublic ? location.href.split("#")[0] : undefined);
  },
  pickFile() {
    // Otherwise a second pick of the same file would be no change.
    filePicker.value = "";
    filePicker.click();
  },
  /**
   * @param {string} name
   * @param {string} text
   */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
Object.assign(globalThis, { breakoutExchange });

/**
 * @param {string} text
 * @param {string} onCopied
 */
async function copyToClipboard(text, onCopied) {
  try {
    await navigator.clipboard.writeText(text);
    wasm_bindgen.tell(onCopied);
  } catch {
    // After the frame, because the dialog takes the focus from the game.
    setTimeout(() => offerToCopy(text));
  }
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (file) wasm_bindgen.openFile(file.name, new Uint8Array(await file.slice(0, FILE_BYTES_READ).arrayBuffer()));
}

/** The link is used once, so that a reload leads to CONTINUE and not back to its start. */
function openLink() {
  if (location.hash.includes("=")) wasm_bindgen.openCode(location.hash);
  if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
}

function watchArrivals() {
  openLink();
  addEventListener("hashchange", openLink);
  filePicker.addEventListener("change", () => openFile(filePicker.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openFile(event.dataTransfer?.files[0]);
  });
  // On Linux, the end of a middle click pastes. Here that button rewinds.
  canvas.addEventListener("mouseup", (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
  addEventListener("paste", (event) => wasm_bindgen.paste(event.clipboardData?.getData("text") ?? ""));
}
