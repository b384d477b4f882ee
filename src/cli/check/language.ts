// `check --language`: what a translator has still to do, and how the clues read so far.
import { counted } from "../../base/report.ts";
import { tryLanguage } from "../../generate/inspect-language.ts";
import { readLanguage, untranslated } from "../../project/languages.ts";
import { DEFAULT_LANGUAGE } from "../../words/language/codes.ts";
import { section } from "./theme.ts";

const MOST_SHOWN = 30;

const sectionOf = (key: string): string => key.split(".")[0];

/** Prints a language's proofs, and says whether it is whole and every trial clue reads back. */
export function checkLanguage(folder: string, typed: string, json = false): boolean {
  const [language, { phrases }] = [readLanguage(folder, typed), readLanguage(folder, DEFAULT_LANGUAGE)];
  const { code, name } = language;
  const lacking = untranslated(folder, code);
  const [parts, keys] = [true, false].map((wanted) =>
    lacking.filter((key) => (sectionOf(key) === "grammar") === wanted),
  );
  const english = Object.entries(phrases).filter(
    ([key]) => keys.includes(key) || keys.includes(key.replace(/\.(one|other)$/, "")),
  );
  const { samples, faults } = tryLanguage(language);
  const counts = [...new Set(keys.map(sectionOf))].map(
    (one) => `${one}: ${counted(keys.filter((key) => sectionOf(key) === one).length, "phrase")}`,
  );
  const next = english.filter(([key]) => sectionOf(key) === sectionOf(keys[0])).slice(0, MOST_SHOWN);
  const report = [
    `${name} (${code})`,
    ...samples.flatMap(([heading, clues]) => section(heading, clues)),
    ...section("Grammar to write. Copy each part from the English file, or from that of a language like yours", parts),
    ...section("Phrases that are still English", counts),
    ...section(
      "The next to translate (--json gives them all)",
      next.map(([key, text]) => `${key}: ${text}`),
    ),
    ...section("To mend", faults),
    `${code}: ${counted(parts.length, "part")} of the grammar and ${counted(keys.length, "phrase")} to translate, and ${counted(faults.length, "fault")} to mend.`,
  ];
  const data = { language: code, grammar: parts, phrases: Object.fromEntries(english), faults };
  console.log(json ? JSON.stringify(data) : report.join("\n\n"));
  return lacking.length + faults.length === 0;
}
