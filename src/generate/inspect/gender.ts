// Gender is information: "die Besitzerin" would tell a solver that the owner is not Bernd.
import type { Script } from "../../words/theme/script.ts";

/** The labels that tell someone's sex, in a theme whose named people are not all of one. */
export function sexedLabels({ categories, namers, inflector, words }: Script, culprit?: string): string[] {
  const isMixed = categories.some(
    ({ items }, i) => namers[i].named && new Set(items.flatMap(({ gender }) => gender ?? [])).size > 1,
  );
  if (!isMixed) return [];
  const labels = categories.flatMap(({ items }, i) =>
    namers[i].named ? [] : items.flatMap((_, index) => namers[i].namingOf(index).who),
  );
  const tells = (label: string): boolean =>
    inflector.genderOf(label) !== undefined && !inflector.chosen(label, "isNeutral");
  const [first] = [...labels, words.person, culprit ?? ""].filter(tells);
  return first === undefined
    ? []
    : [
        `"${first}" tells a solver someone's sex, which rules out some of the names. Use a noun that suits anyone, or mark this one under "terms" with "isNeutral: yes".`,
      ];
}
