import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { giveNote } from "../../base/text/notes.ts";
import {
  grammarOf,
  PLACE_KINDS,
  type AxisGrammar,
  type AxisKind,
  type Grammar,
  type Language,
} from "../language/language.ts";
import { fillSlots } from "../language/slots.ts";
import { ageOf } from "./measure.ts";
import { withNumber, differenceOn, durationOf, isMeasure, isNumbered, readScale, stepOf, type Scale } from "./scale.ts";
import type { Words } from "../language/template.ts";
import { nameKey, type Theme, type ThemeItem } from "./theme.ts";

/** A theme's axis, with whatever the theme left unsaid worked out. */
export interface Axis {
  name: string;
  kind: AxisKind;
  items: ThemeItem[];
  /** Whether clues count places. Otherwise they speak in units, and any stretch of the items will do. */
  inPlaces: boolean;
  numbered: boolean;
  grammar: AxisGrammar;
  /** So many steps along it, such as "two {places}" or "30 minutes". */
  gap(steps: number): string;
  /** The theme's own words for gaps, and for what lies between. */
  gaps?: string[];
  inner?: AxisGrammar["inner"];
}

const NUMBERED: ThemeItem[] = Array.from({ length: LIMITS.positions }, (_, i) => ({ name: String(i + 1) }));

export const axisItemsOf = (theme: Theme): ThemeItem[] => theme.axis.items ?? NUMBERED;

const isYears = (name: string, scale: Scale, { plain }: Grammar): boolean =>
  !scale.clock &&
  scale.currency + scale.unit === "" &&
  scale.decimals === 0 &&
  plain.yearHeadings.includes(nameKey(name));

export const countsPlaces = (kind: AxisKind): boolean => PLACE_KINDS.some((known) => known === kind);

/** A list speaks in units only where it steps evenly, and in places otherwise. */
function kindOf(name: string, labels: string[], scale: Scale | undefined, grammar: Grammar): AxisKind {
  if (!scale || scale.doubtful || isNumbered(labels) || !stepOf(scale) || !isMeasure(scale, grammar)) return "order";
  return scale.clock || isYears(name, scale, grammar) ? "time" : "value";
}

/** What a list's own heading calls its numbers. */
export function wordsOfHeading(name: string, { plain }: Grammar): Words {
  const known = Object.hasOwn(plain.headings, nameKey(name)) ? plain.headings[nameKey(name)] : undefined;
  return { place: known ?? fillSlots(plain.value, { category: name }) };
}

function unitGap(theme: Theme, name: string, scale: Scale | undefined, grammar: Grammar): Axis["gap"] {
  const { gaps, kind, items } = theme.axis;
  if (!items)
    throw new InputError(
      `In the theme "${theme.id}", an axis of kind "${kind}" needs its items.`,
      "List them in rising order.",
    );
  const step = scale && stepOf(scale);
  const inPlaces = `or use "kind: order", whose clues count places.`;
  if (scale && !step)
    throw new InputError(
      `In the theme "${theme.id}", the items of "${name}" do not rise by even steps.`,
      `Make every step the same, ${inPlaces}`,
    );
  const needed = Math.min(axisItemsOf(theme).length, LIMITS.positions) - 1;
  if (gaps && gaps.length >= needed) return (steps) => gaps[steps - 1];
  if (gaps || !scale || !step)
    throw new InputError(
      `In the theme "${theme.id}", the axis "${name}" needs ${needed} gaps.`,
      `List one step, two steps and so on, as in "gaps: [one day, two days]", ${inPlaces}`,
    );
  return (steps) => {
    if (scale.clock) return durationOf(steps * step, grammar);
    if (isYears(name, scale, grammar)) return withNumber(grammar, grammar.years, steps * step);
    const gap = differenceOn(scale, steps * step, grammar);
    return kind === "age" && scale.currency + scale.unit === "" ? ageOf(gap, theme.axis, grammar) : gap;
  };
}

/** A name for numbered places that no category has taken. */
function freeName({ categories }: Theme, { plain }: Grammar): string {
  return (
    plain.axisNames.find((name) => !categories.some((category) => nameKey(category.name) === nameKey(name))) ?? "#"
  );
}

export function axisOf(theme: Theme, language: Language): Axis {
  const { grammar } = language;
  const items = axisItemsOf(theme);
  const labels = items.map((item) => item.name);
  const name = theme.axis.name ?? freeName(theme, grammar);
  const timed = theme.axis.kind === "time" && !grammar.plain.yearHeadings.includes(nameKey(name));
  const scale = readScale(labels, { heading: name, timed });
  const asked = theme.axis.kind ?? kindOf(name, labels, scale, grammar);
  const kind = scale?.doubtful && !theme.axis.gaps && !countsPlaces(asked) ? "order" : asked;
  if (kind !== asked)
    giveNote(
      `In the theme "${theme.id}", the gap between "${labels[0]}" and "${labels[1]}" can be read in more than one way, so the clues count places. To speak in units, list the axis's "gaps".`,
    );
  const inPlaces = countsPlaces(kind);
  const own = grammarOf(kind, language);
  const years = scale && isYears(name, scale, grammar) && kind === "time" ? grammar.plain.years : {};
  return {
    name,
    kind,
    items,
    inPlaces,
    gaps: theme.axis.gaps,
    inner: theme.axis.inner,
    numbered: inPlaces && isNumbered(labels),
    grammar: { ...own, words: { ...own.words, ...(kind === "value" && wordsOfHeading(name, grammar)), ...years } },
    gap: inPlaces
      ? (steps) => withNumber(grammar, grammar.places, steps, grammar.numbers[steps - 1])
      : unitGap(theme, name, scale?.doubtful ? undefined : scale, grammar),
  };
}
