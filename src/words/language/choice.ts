// A phrase with a form for each kind of word, as "a" and "an" are. It has one form on each line:
//
//   a {name}
//   an {name} | a*, e*, hour
//
// The last line with a pattern that fits is used, or else the first. A pattern fits a text's last words, or all of
// it. "*" stands for anything and "#" for a digit, and a pattern with a "*" must fit the whole text.

interface Choice {
  readonly template: string;
  readonly fits?: RegExp;
}

function sourceOf(pattern: string): string {
  const source = pattern
    .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
    .replaceAll("*", ".*")
    .replaceAll("#", "\\d");
  return pattern.includes("*") ? `^${source}` : `(?:^|[ -])${source}`;
}

function choiceOn(line: string): Choice {
  const [template, patterns] = line.split("|").map((part) => part.trim());
  const sources = patterns?.split(/\s*,\s*/).map(sourceOf);
  return { template, fits: sources && new RegExp(`(?:${sources.join("|")})$`, "i") };
}

const known = new Map<string, Choice[]>();

function choicesIn(phrase: string): Choice[] {
  if (!known.has(phrase)) known.set(phrase, phrase.trim().split("\n").map(choiceOn));
  return known.get(phrase)!;
}

/** Every form that a phrase has. */
export const formsIn = (phrase: string): string[] => choicesIn(phrase).map(({ template }) => template);

/** The form of a phrase that suits a text. */
export function formFor(phrase: string, text: string): string {
  const choices = choicesIn(phrase);
  return (choices.findLast(({ fits }) => fits?.test(text)) ?? choices[0]).template;
}
