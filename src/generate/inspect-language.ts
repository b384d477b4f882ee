// Tries a language out on lists of its own words: every kind of order, and a floor plan.
import { InputError } from "../base/errors.ts";
import { AXIS_KINDS, type AxisKind, type Language } from "../words/language/language.ts";
import { inflectorOf } from "../words/language/inflect.ts";
import { say } from "../words/language/say.ts";
import { settingFrom } from "../words/plan/setting-from.ts";
import { withBareNames } from "../words/theme/terms.ts";
import { themeFrom, type Theme, type ThemeItem } from "../words/theme/theme.ts";
import { inspectSetting } from "./plan/inspect.ts";
import { inspectTheme } from "./inspect/inspect.ts";

export interface LanguageTrial {
  /** Some clues, under the kind of order that they speak of. */
  readonly samples: readonly (readonly [heading: string, clues: readonly string[]])[];
  readonly faults: readonly string[];
}

const PRICES = ["2 €", "4 €", "6 €", "8 €", "10 €"];
const NUMBERS = ["10", "20", "30", "40", "50"];
const PLACES: Partial<Record<AxisKind, string[]>> = {
  time: ["9:00", "9:30", "10:00", "10:30", "11:00"],
  price: PRICES,
  amount: PRICES,
  age: NUMBERS,
  value: NUMBERS,
};

const named = (names: readonly string[]): ThemeItem[] => names.map((name) => ({ name }));

function trialTheme(kind: AxisKind, language: Language): Theme {
  const people = named(say(language, "setting.people").split(/\s*[,，、]\s*/));
  const things = (["table", "chair", "plant", "rug", "tree"] as const).map((key) =>
    say(language, `setting.things.${key}`),
  );
  const rooms = (["door", "gate", "window", "bench", "path"] as const).map((key) =>
    say(language, `setting.things.${key}`),
  );
  const categories = [
    { name: "A", who: ["{item}"], items: people },
    { name: "B", items: named(things) },
    { name: "C", items: named(rooms) },
  ];
  const axis = { name: "D", kind, ...(PLACES[kind] && { items: named(PLACES[kind]) }) };
  return themeFrom(withBareNames({ axis, categories }, inflectorOf(language.grammar)), kind, language.code);
}

export function tryLanguage(language: Language): LanguageTrial {
  const faults: string[] = [];
  const tried = (
    heading: string,
    work: () => { samples: readonly string[]; faults: readonly string[] },
  ): LanguageTrial["samples"] => {
    try {
      const found = work();
      faults.push(...found.faults);
      return [[heading, found.samples]];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message.replaceAll("\n", " "));
      return [];
    }
  };
  const grids = AXIS_KINDS.flatMap((kind) =>
    tried(`Clues about the axis "${kind}"`, () => inspectTheme(trialTheme(kind, language), language)),
  );
  const areas = named(
    (["hall", "kitchen", "garden"] as const).map((key) => say(language, `book.plan.example.names.${key}`)),
  );
  const plan = tried("Clues about a floor plan", () => {
    const found = inspectSetting(settingFrom({ family: "plan", areas }, "plan", language), language);
    return { samples: found.sections.slice(0, 2).flatMap(([, lines]) => lines), faults: found.faults };
  });
  return { samples: [...grids, ...plan], faults: [...new Set(faults)] };
}
