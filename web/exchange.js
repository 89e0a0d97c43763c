// Files, links and the clipboard. `src/platform/browser/exchange.rs` is the other half.
/* global canvas, offerToCopy, wasm_bindgen */
/* exported watchArrivals */
"use strict";

/** One byte more than the game takes, so that it can refuse a larger file without reading it. */
const FILE_BYTES_READ = 64_000_001;
const MIDDLE_BUTTON = 1;

/** What the game calls. */
const breakoutExchange = {
  /**
   * @param {string} text
   * @param {string} onSuccess
   */
  async copy(text, onSuccess) {
    try {
      await navigator.clipboard.writeText(text);
      wasm_bindgen.tell(onSuccess);
    } catch {
      // After the frame, because the dialog takes the focus from the game.
      setTimeout(() => offerToCopy(text));
    }
  },
  /** A page that was opened from disk has no address that would work for anyone else. */
  pageAddress: () => (location.protocol.startsWith("http") ? location.href.split("#")[0] : undefined),
  pickFile() {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.addEventListener("change", () => openFile(picker.files?.[0]));
    picker.click();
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

/** @param {File | undefined} file */
async function openFile(file) {
  if (file) wasm_bindgen.openFile(file.name, new Uint8Array(await file.slice(0, FILE_BYTES_READ).arrayBuffer()));
}

/** The link is used once, so that a reload leads to CONTINUE and not back to its start. */
function openLink() {
  if (!location.hash.includes("=")) return;
  wasm_bindgen.openCode(location.hash);
  history.replaceState(null, "", location.href.split("#")[0]);
}

function watchArrivals() {
  openLink();
  addEventListener("hashchange", openLink);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openFile(event.dataTransfer?.files[0]);
  });
  // On Linux, the end of a middle click pastes. Here that button rewinds.
  canvas.addEventListener("mouseup", (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
  addEventListener("paste", (event) => wasm_bindgen.paste(event.clipboardData?.getData("text") ?? ""));
}
