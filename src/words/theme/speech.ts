import type { Phrase, Speech } from "../../puzzle/stored.ts";
import type { Naming } from "./naming.ts";

/** One pattern for all the items where there is one, which keeps the file short. */
function phraseOf(texts: readonly string[], labels: readonly string[]): Phrase {
  const pattern = texts[0].replace(labels[0], "{}");
  const at = pattern.indexOf("{}");
  const [head, tail] = [pattern.slice(0, at), pattern.slice(at + 2)];
  return texts.every((text, i) => text === (at < 0 ? pattern : head + labels[i] + tail)) ? pattern : [...texts];
}

/** What a stored puzzle keeps of its theme's words for a category, so that it can be explained without the theme. */
export function speechOf(namings: readonly Naming[], labels: readonly string[], named: boolean): Speech {
  const phrase = (textOf: (naming: Naming) => string): Phrase => phraseOf(namings.map(textOf), labels);
  return {
    who: phrase(({ who }) => who[0]),
    is: phrase(({ is }) => is[0].text),
    isNot: phrase(({ isNot }) => isNot[0]),
    ...(named && { named }),
  };
}
