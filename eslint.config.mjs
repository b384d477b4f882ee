import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import globals from "globals";
import typescript from "typescript-eslint";
import { rooms } from "./scripts/lint/rooms.mjs";

export default typescript.config(
  { ignores: ["dist", "lib", "**/.astro", "**/.zebrapress", "tests/fixtures"] },
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["src/**/*.{ts,tsx}", "scripts/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["src/**"], plugins: { rooms }, rules: { "rooms/imports": "error" } },
  {
    // A seed must give the same bytes on every machine, at every time.
    files: ["src/base/random.ts", "src/{puzzle,solve,words,generate}/**"],
    rules: {
      "no-restricted-globals": ["error", "Date", "Intl", "process", "performance", "crypto", "navigator"],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random" },
        ...["localeCompare", "toLocaleString", "toLocaleLowerCase", "toLocaleUpperCase"].map((property) => ({
          property,
        })),
      ],
    },
  },
);
