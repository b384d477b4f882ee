// Tells the type checker which phrases English has, so that asking for another is an error.
import { mkdirSync, writeFileSync } from "node:fs";
import { loadLanguage } from "../src/project/languages.ts";
import { stemsOf } from "../src/project/phrases.ts";
import { DEFAULT_LANGUAGE } from "../src/words/language/codes.ts";

const { phrases } = loadLanguage(".", DEFAULT_LANGUAGE);
const keys = new Set([...Object.keys(phrases), ...stemsOf(Object.entries(phrases))]);
const members = [...keys].map((key) => `    ${JSON.stringify(key)}: true;\n`).join("");
mkdirSync(".astro", { recursive: true });
writeFileSync(
  ".astro/phrase-keys.d.ts",
  `export {};\ndeclare module "../src/words/language/say.ts" {\n  interface KnownPhrases {\n${members}  }\n}\n`,
);
