import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page.js", "exchange.js", "pads.js", "unpack.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // Tests run in Node, and hand some of their functions to the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
