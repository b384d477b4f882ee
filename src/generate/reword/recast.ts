// The cast that a stored puzzle would have from its theme as the theme is now.
import { distance } from "fastest-levenshtein";
import { randomFrom } from "../../base/random.ts";
import { DEVICES } from "../../puzzle/devices.ts";
import { CULPRIT, categoryOf, indexOf } from "../../puzzle/model.ts";
import { itemNamed, type StoredPuzzle } from "../../puzzle/stored.ts";
import { introOf } from "../../words/clues/story.ts";
import { deviceGrammar, type Language } from "../../words/language/language.ts";
import { castOf, type Cast } from "../../words/theme/cast.ts";
import { scriptOf, type Script } from "../../words/theme/script.ts";
import { tellingsOf, type Telling } from "../../words/theme/stories.ts";
import { asidesOf } from "../../words/theme/story-voice.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { withoutOrder } from "../../words/theme/unordered.ts";

type Places = [category: number, indices: number[]][];

/** Whether a text is another with some corrections. The stored one may go on, as a story once did with the rules. */
export const isMuchTheSame = (stored: string, now: string): boolean =>
  distance(stored.slice(0, now.length), now) <= now.length / 3;

/** Where the puzzle's lists and items are in the script. Nothing, if one is gone or its order or amounts have changed. */
function placesIn(script: Script, { categories }: StoredPuzzle): Places | undefined {
  const places: Places = [];
  for (const [place, { name, items, values }] of categories.entries()) {
    const category = place === 0 ? 0 : script.categories.findIndex((one) => one.name === name);
    const indices = items.map((item) => script.categories[category]?.items.findIndex((one) => one.name === item) ?? -1);
    const measure = script.measures[category];
    const isInLine = (index: number, i: number): boolean =>
      place === 0 && script.ordered ? index === indices[0] + i : !measure || i === 0 || index > indices[i - 1];
    if (indices.includes(-1) || !indices.every(isInLine)) return undefined;
    if (values && !indices.every((index, i) => measure?.values[index] === values[i])) return undefined;
    places.push([category, indices]);
  }
  return places;
}

/** A story's own question must ask what the puzzle asks, or the key would answer another. */
function asksTheSame({ about, seeks }: Telling, { asked, sought, script }: Cast, places: Places): boolean {
  if (!about || asked === CULPRIT) return true;
  const [category, indices] = places[categoryOf(asked)];
  const ends = [0, ...Array<undefined>(indices.length - 2), -1];
  const index = (category === 0 && script.ordered ? ends : indices)[indexOf(asked)];
  return (
    about.category === category && about.index === index && `${seeks}` === `${sought.map((one) => places[one][0])}`
  );
}

/** It has no `story` if the theme no longer tells the puzzle's. */
export function recast(puzzle: StoredPuzzle, whole: Theme, language: Language): Cast | undefined {
  const { categories, asks, joined, variant, title, intro } = puzzle;
  const theme = puzzle.ordered === false ? withoutOrder(whole) : whole;
  if (variant !== undefined && !theme.variants?.[variant]) return undefined;
  const script = scriptOf(theme, language, variant);
  const places = placesIn(script, puzzle);
  if (!places || !asks) return undefined;

  const names = categories.map(({ name }) => name);
  const sought = joined?.find((join) => join.categories.includes(asks.category))?.categories ?? [asks.category];
  const question = { asked: itemNamed(categories, asks.item), sought: sought.map((name) => names.indexOf(name)) };
  const castFor = (telling?: Telling): Cast => {
    const culprit = puzzle.culprit && (telling?.story.culprit ?? deviceGrammar(language.grammar).culprit);
    return {
      ...castOf(theme, scriptOf(theme, language, variant, telling?.story), places, { devices: DEVICES, culprit }),
      ...question,
      variant,
      story: telling?.story,
      asides: asidesOf(telling?.story),
    };
  };
  const away = (telling: Telling): number => {
    const told = introOf(castFor(telling), randomFrom());
    return isMuchTheSame(intro, told) ? distance(intro.slice(0, told.length), told) : Infinity;
  };
  const tellings = tellingsOf(theme).filter((one) => one.variant === variant && asksTheSame(one, castFor(), places));
  const [nearest] = tellings.filter((one) => away(one) < Infinity).sort((a, b) => away(a) - away(b));
  return castFor(tellings.find(({ story }) => story.title === title) ?? nearest);
}
