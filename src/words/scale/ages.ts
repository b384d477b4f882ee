import { pluralOfUnit } from "./units.ts";

/** German has its plurals with an "n" after "in". */
const IN_HEADING =
  /\b(?:months|weeks|days|hours|Monate|Wochen|Tage|Stunden|meses|semanas|días|horas)(?=n?\b)|个月|เดือน|สัปดาห์/i;
const AFTER_ITEM =
  /(?<=\{(?:item)?\}\]?[ -]?)(?:(?:(?:month|week|day|hour|semana|día|hora)s?|Monate?|Tage?|Wochen?|Stunden?|mes(?:es)?)(?=n?\b)|个月|周(?!岁)|天|เดือน|สัปดาห์|วัน)/;

/** Bare ages are years, unless their heading or phrases say otherwise. This gives that other unit, such as " months". */
export function shortAgeUnit(heading: string, phrases: readonly string[]): string | undefined {
  const [unit] = IN_HEADING.exec(heading) ?? AFTER_ITEM.exec(phrases.join("\n")) ?? [];
  if (unit === undefined) return heading.includes("月龄") ? "个月" : undefined;
  return /\p{sc=Han}/u.test(unit) ? unit : ` ${pluralOfUnit(unit)}`;
}
