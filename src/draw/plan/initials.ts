import { lettersOf } from "../breaks.ts";
import { untitled } from "../../base/text/titles.ts";

/** A Thai initial is a bare consonant, without the vowels and tones that stand before, over or under it. */
const THAI_SIGNS = /[\u0e30-\u0e4e]/g;

/** What might stand for a name, the best first. */
function initialsFor(name: string): string[] {
  const words = untitled(name)
    .split(/[\s-]+/)
    .map((word) => lettersOf(word.replace(THAI_SIGNS, "")).filter((letter) => /[\p{L}\p{N}\p{So}]/u.test(letter)))
    .filter((letters) => letters.length > 0);
  const [[first, ...rest] = ["?"], ...others] = words;
  const capital = first.toUpperCase();
  const seconds = [...others.map(([letter]) => letter.toUpperCase()).reverse(), ...rest, ...others.flat()];
  return [capital, ...seconds.map((second) => capital + second)];
}

/** One or two letters for each name, all different. A letter stands alone only if one name starts with it. */
export function initialsOf(names: readonly string[]): string[] {
  const choices = names.map(initialsFor);
  const taken = new Set<string>();
  return choices.map(([capital, ...pairs], index) => {
    const rivals = choices.filter((other, at) => at !== index && other[0] === capital);
    const free = pairs.filter((pair) => !taken.has(pair.toLowerCase()));
    const numbered = capital + (choices.slice(0, index).filter(([other]) => other === capital).length + 1);
    const own = free.find((pair) => rivals.every((other) => other[1] !== pair));
    const initials = rivals.length === 0 ? capital : (own ?? free[0] ?? numbered);
    const distinct = taken.has(initials.toLowerCase()) ? `${capital}${names.length + index}` : initials;
    taken.add(distinct.toLowerCase());
    return distinct;
  });
}
