import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["*.js"], ignores: ["eslint.config.js", "worker.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // Tests and benchmarks run in Node, and hand some of their functions to the page.
  { files: ["tests/**/*.js", "bench/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
