// A real input over the game's text field. `src/platform/browser/text_field.rs` is the other half.
/* global canvas, wasm_bindgen */
/* exported field, fieldHasFocus, watchField */
"use strict";

const field = /** @type {HTMLInputElement} */ (document.getElementById("field"));

/** The game's action for each key. Tab is in `focus.js`. */
const FIELD_ACTIONS = new Map([["Enter", "Confirm"], ["Escape", "Back"], ["ArrowUp", "Up"], ["ArrowDown", "Down"]]);
/** Safari marks the key that ends a composition only with this code. */
const COMPOSITION_KEY_CODE = 229;
/** An iPhone zooms in on an input whose font is smaller. */
const SMALLEST_FONT_PX = 16;

let fieldExists = false;
/** Whether the game's own focus is on its field. */
let fieldHasFocus = false;

/** What the game calls. */
const breakoutField = {
  /**
   * All in CSS pixels.
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   * @param {number} fontSize
   */
  place(left, top, width, height, fontSize) {
    // A small field is laid out larger, and then scaled down.
    const zoom = Math.max(1, SMALLEST_FONT_PX / fontSize);
    // A browser rounds a box to whole pixels, which would cover a part of the game's border. A transform is exact.
    const [boxWidth, boxHeight] = [width, height].map((side) => Math.round(side * zoom));
    Object.assign(field.style, {
      width: `${boxWidth}px`,
      height: `${boxHeight}px`,
      fontSize: `${Math.max(fontSize, SMALLEST_FONT_PX)}px`,
      transform: `translate(${left}px, ${top}px) scale(${width / boxWidth}, ${height / boxHeight})`,
    });
  },
  /**
   * @param {string} label
   * @param {boolean} isForDigits
   * @param {number | undefined} maxLength
   */
  describe(label, isForDigits, maxLength) {
    setFieldAttribute("aria-label", label);
    setFieldAttribute("inputmode", isForDigits ? "numeric" : "text");
    setFieldAttribute("maxlength", maxLength?.toString());
  },
  /**
   * @param {string} text
   * @param {boolean} hasFocus
   */
  show(text, hasFocus) {
    // Any write would move the caret and end a composition.
    if (field.value !== text) field.value = text;
    fieldExists = true;
    fieldHasFocus = hasFocus;
    // Later, because a frame can run inside a key's event, and that key would then be typed.
    setTimeout(followGameFocus);
  },
  hide() {
    if (!fieldExists) return;
    fieldExists = false;
    fieldHasFocus = false;
    setTimeout(followGameFocus);
  },
};
Object.assign(globalThis, { breakoutField });

/**
 * Writes only a change, so that a screen reader and a phone's keyboard are not disturbed in each frame.
 * @param {string} name
 * @param {string | undefined} value
 */
function setFieldAttribute(name, value) {
  if (value === undefined) field.removeAttribute(name);
  else if (field.getAttribute(name) !== value) field.setAttribute(name, value);
}

/** Shows or hides the input, and moves the focus between it and the canvas. A focus that is elsewhere stays there. */
function followGameFocus() {
  if (!fieldHasFocus && document.activeElement === field) canvas.focus();
  field.toggleAttribute("hidden", !fieldExists);
  if (fieldHasFocus && document.activeElement === canvas) field.focus();
}

/** @param {KeyboardEvent} event */
function handleFieldKey(event) {
  const action = FIELD_ACTIONS.get(event.key);
  if (!action || event.isComposing || event.keyCode === COMPOSITION_KEY_CODE) return;
  event.preventDefault();
  if (!event.repeat) wasm_bindgen.pressAction(action);
}

/** @param {ClipboardEvent} event */
function pasteOneLine(event) {
  event.stopPropagation();
  const text = event.clipboardData?.getData("text") ?? "";
  const line = text.replace(/[\r\n]+/g, " ");
  // Unlike a write to the value, this can be undone and respects the longest length.
  if (line !== text && document.execCommand("insertText", false, line)) event.preventDefault();
}

/** The engine listens only to the canvas. This makes it count the input as a part of its window. */
function shareFocusWithCanvas() {
  addEventListener("blur", (event) => {
    if (event.target === canvas && event.relatedTarget === field) event.stopPropagation();
  }, { capture: true });
  field.addEventListener("focus", () => canvas.dispatchEvent(new FocusEvent("focus")));
  field.addEventListener("blur", (event) => {
    if (event.relatedTarget !== canvas) canvas.dispatchEvent(new FocusEvent("blur"));
  });
  // The key that opened the field went down in the canvas, and would stay held.
  field.addEventListener("keyup", (event) => canvas.dispatchEvent(new KeyboardEvent("keyup", event)));
}

function watchField() {
  shareFocusWithCanvas();
  field.addEventListener("focus", () => {
    if (fieldHasFocus || !fieldExists) return;
    fieldHasFocus = true;
    wasm_bindgen.focusField();
  });
  field.addEventListener("input", () => wasm_bindgen.editField(field.value));
  field.addEventListener("keydown", handleFieldKey);
  field.addEventListener("paste", pasteOneLine);
}
