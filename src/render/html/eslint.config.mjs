// Run from the top of the repository, by scripts/test-pages.
import { createRequire } from "node:module";

const require = createRequire(new URL("../../../tests/browser/", import.meta.url));
const { configs } = require("@eslint/js");
const typescript = require("typescript-eslint");

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["web/**/*.ts"] })),
  {
    rules: {
      "no-undef": "off", // The type check knows the names that the scripts share.
      "no-var": "error",
      "no-shadow": "error",
      "no-eval": "error",
      "prefer-const": "error",
      eqeqeq: "error",
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Names must stay text; use element()." })),
      ],
    },
  },
  { files: ["src/render/html/assets/*.js"], languageOptions: { sourceType: "script" } },
];
