import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["www/fallback.js", "www/loader.js", "www/loader/*"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["www/on-demand/**"], languageOptions: { globals: globals.browser } },
  // These run in Node, and hand functions to the page.
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
