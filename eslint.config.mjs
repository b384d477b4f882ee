import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import globals from "globals";
import { builtinModules } from "node:module";
import typescript from "typescript-eslint";

const pure = ["puzzle", "deduce", "generate", "wording", "compose"];
const rendering = ["pages", "components", "layouts", "styles", "print"];

/** What each folder of src/ may import, besides itself. */
const mayImport = {
  puzzle: [],
  deduce: ["puzzle"],
  prove: ["puzzle"],
  generate: ["puzzle", "deduce"],
  wording: ["puzzle", "deduce"],
  compose: pure,
  book: ["puzzle", "deduce", "wording"],
  play: [...pure, "book"],
  site: [...pure, "book", "play"],
  files: [...pure, "book", "site"],
  build: [...pure, "prove", "book", "site", "files"],
  cli: [...pure, "prove", "book", "site", "files", "build"],
  ...Object.fromEntries(rendering.map((name) => [name, [...pure, "book", "play", "site", "files", ...rendering]])),
};

const direction = Object.entries(mayImport).map(([folder, allowed]) => {
  const barred = Object.keys(mayImport).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${barred.join("|")})/`, message: `src/${folder} may not import it.` }];
  if ([...pure, "play"].includes(folder))
    patterns.push({ regex: `^(node:|(${builtinModules.join("|")})$)`, message: `src/${folder} runs in browsers.` });
  return { files: [`src/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
});

export default typescript.config(
  { ignores: ["dist", "lib", "**/.astro", "**/.zebrapress", "tests/fixtures"] },
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["src/**/*.ts", "scripts/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  ...direction,
  {
    // A seed must give the same bytes on every machine, at every time.
    files: pure.map((folder) => `src/${folder}/**`),
    rules: {
      "no-restricted-globals": ["error", "Date", "Intl", "process", "performance"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }, { property: "localeCompare" }],
    },
  },
);
