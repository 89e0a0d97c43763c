// Shows text that the clipboard refused, for the player to copy. The game goes on behind it.
/* global canvas, focusGame */
/* exported copyDialog, offerToCopy, watchCopyDialog */
"use strict";

const copyDialog = /** @type {HTMLDialogElement} */ (document.getElementById("copy-dialog"));
const copyText = /** @type {HTMLTextAreaElement} */ (document.getElementById("copy-text"));
const copyClose = /** @type {HTMLElement} */ (document.getElementById("copy-close"));

/** @param {string} text */
function offerToCopy(text) {
  copyText.value = text;
  copyDialog.show();
  copyText.focus();
  copyText.select();
  copyText.scrollTop = 0;
}

function watchCopyDialog() {
  // The dialog closes when the game gets the focus back, by whatever means.
  canvas.addEventListener("focus", () => copyDialog.close());
  copyClose.addEventListener("click", focusGame);
  copyDialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape") focusGame();
  });
}
