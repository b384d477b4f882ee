const SHORT_AGE_IN_HEADING = /\b(?:months|weeks|days|hours)\b|个月|เดือน|สัปดาห์/i;
const SHORT_AGE_AFTER_ITEM = /(?<=\{(?:item)?\}\]?[ -]?)(?:(?:month|week|day|hour)s?\b|个月|周(?!岁)|天|เดือน|สัปดาห์|วัน)/;

/** Bare ages are years, unless their heading or phrases say otherwise. This gives that other unit, such as " months". */
export function shortAgeUnit(heading: string, phrases: readonly string[]): string | undefined {
  const [unit] = SHORT_AGE_IN_HEADING.exec(heading) ?? SHORT_AGE_AFTER_ITEM.exec(phrases.join("\n")) ?? [];
  if (unit === undefined) return heading.includes("月龄") ? "个月" : undefined;
  return /\p{sc=Han}/u.test(unit) ? unit : ` ${unit.toLowerCase().replace(/(?<=[a-rt-z])$/, "s")}`;
}
