// The rules by which a language makes one form of a phrase from another. There is one on each line:
//
//   [m] ^der\b => dem      rewrites what the pattern finds, and goes on to the next line
//   [f, pl] -> die         ends with this text, if the pattern is empty or finds something
//
// A line that starts with genders is only for phrases of those genders.

/** Stands at each edge of a filled slot until the text is finished. These are noncharacters, so no item has one. */
export const SEAM = "\uFDD0";
/** Stands for the item in a phrase that has been cut round it. */
export const ITEM = "\uFDD1";
/** A place in a phrase that its language has marked for its own rules, such as that of the verb. */
export const MARK = "\uFDD2";

const SIGNS: Readonly<Record<string, string>> = {
  "{edge}": SEAM,
  "{cut}": ITEM,
  "{mark}": MARK,
  "{space}": " ",
  "{tie}": "\u00a0",
};
const withSigns = (text: string): string => text.replace(/\{(edge|cut|mark|space|tie)\}/g, (sign) => SIGNS[sign]);

/** A pattern's own `\b` knows only unaccented letters. */
const WORD_EDGE = String.raw`(?:(?<![\p{L}\d])(?=[\p{L}\d])|(?<=[\p{L}\d])(?![\p{L}\d]))`;

const LINE = /^(?:\[([\w, ]+)\] +)?(.*?) *(=>|->)(?: +(.*))?$/;

interface Rule {
  readonly genders?: readonly string[];
  readonly pattern: RegExp;
  readonly ends: boolean;
  readonly text: string;
}

/** Throws a SyntaxError that quotes the line at fault. */
export function rulesIn(lines: string): Rule[] {
  return lines.split("\n").flatMap((typed) => {
    const line = typed.trim();
    if (line === "" || line.startsWith("#")) return [];
    const [, genders, source, arrow, text = ""] = LINE.exec(line) ?? [];
    if (!arrow) throw new SyntaxError(`The rule "${line}" has no "=>" or "->".`);
    const ends = arrow === "->";
    const pattern = new RegExp(withSigns(source).replaceAll("\\b", WORD_EDGE), ends ? "su" : "gsu");
    return { genders: genders?.split(/, */), pattern, ends, text: withSigns(text) };
  });
}

/** Nothing, where the rules choose among texts and none of them fits. */
export function applied(rules: readonly Rule[], phrase: string, gender: () => string | undefined): string | undefined {
  let made = phrase;
  for (const { genders, pattern, ends, text } of rules) {
    if (genders && !genders.includes(gender() ?? "")) continue;
    if (!ends) made = made.replace(pattern, text);
    const found = ends && pattern.exec(made);
    if (found) return text.replace(/\$(\d|&)/g, (_, group: string) => found[group === "&" ? 0 : Number(group)] ?? "");
  }
  return rules.some(({ ends }) => ends) ? undefined : made;
}
