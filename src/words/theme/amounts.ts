// What may be said of a list's amounts, worked out from its items as a solver sees them.
import type { SumClue } from "../../puzzle/model.ts";
import { shapeOf, type Shape } from "../../puzzle/shape.ts";
import { exact, readMixedUnits } from "../scale/mixed-units.ts";
import { differenceOn, isRising, readScale, type Endings, type Scale } from "./scale.ts";

/** A list's items as numbers in one unit. */
export interface Amounts {
  readonly values: readonly number[];
  /** Its items are numbers and nothing else. */
  readonly bare: boolean;
  /** A difference or a total, written as the items are. */
  write(amount: number, grammar: Endings): string;
}

/** These count the other way from their digits. */
const BACKWARDS = /\b(under|below|ago|off|behind|BCE?|unter|bajo|[va]\. ?(Chr|C))\b|零下|前$|ติดลบ/i;

/** On these scales zero is not "none", so neither twice a value nor the sum of two means anything. */
const NO_ZERO_UNIT = /[°º℃℉]|\b(deg|degrees?|Grad|grados?|[CF]|dB|AD|CE|pH)\b|度|องศา/;
const NO_ZERO_HEADING =
  /\b(temp|temperature|year|born|vintage|ph|floor|storey|level|rank|position|place|size|grade|room|temperatura?|\w*jahr(gang)?|año|etage|stock|piso|planta|platz|rang|puesto|stufe|nivel|talla|zimmer|habitación)\b|温|年份|楼层|名次|อุณหภูมิ|พ\.ศ\.|ค\.ศ\.|ชั้น|อันดับ/i;

const looksLikeYears = (labels: readonly string[]): boolean =>
  labels.every((label) => /^(1[5-9]|2[05])\d\d年?$/.test(label)) && !labels.every((label) => label.endsWith("00"));

function amountsOn(scale: Scale, labels: readonly string[]): Amounts {
  const steps = 10 ** scale.decimals;
  const minus = labels.some((label) => label.includes("−")) ? "−" : "-";
  return {
    values: scale.values.map((value) => value / steps),
    bare: scale.currency + scale.unit === "",
    write(amount, grammar) {
      const decimals = Math.max(scale.decimals, String(exact(amount)).split(".")[1]?.length ?? 0);
      const digits = Math.round(Math.abs(amount) * 10 ** decimals);
      return (amount < 0 ? minus : "") + differenceOn({ ...scale, decimals }, digits, grammar);
    },
  };
}

/** Nothing where the items are words, times or ordinals, or where two solvers could read them differently. */
export function amountsOf(labels: readonly string[]): Amounts | undefined {
  if (labels.some((label) => BACKWARDS.test(label))) return undefined;
  const scale = readScale(labels);
  if (scale && !scale.clock) return scale.doubtful ? undefined : amountsOn(scale, labels);
  const mixed = readMixedUnits(labels);
  return mixed && { values: mixed.values, bare: false, write: (amount) => mixed.write(amount) };
}

/** The kinds of sum that are true, and mean something, of a list. Items that are words are shown with their values. */
export function sumsFor(heading: string, labels: readonly string[], values: readonly number[]): Shape[] {
  const amounts = amountsOf(labels);
  if (amounts ? !isRising(amounts.values) : labels.some((label) => /\d/.test(label))) return [];
  // "Floor area" is an amount, and so is "Size" in litres.
  const headed = (amounts?.bare ?? true) && NO_ZERO_HEADING.test(heading);
  if (headed || looksLikeYears(labels) || labels.some((label) => NO_ZERO_UNIT.test(label.replace(/\d/g, " "))))
    return ["margin"];
  return values[0] > 0 ? ["total", "multiple", "margin"] : ["total", "margin"];
}

/** Whether a sum is one of the three that have sentences: a + b = n, a - b = n, and a = 2b or 3b. */
export function isWordedSum(clue: SumClue): boolean {
  const { times, is } = clue;
  if (times.length !== 2 || times[0] !== 1) return false;
  if (shapeOf(clue) === "multiple") return is === 0 && [-2, -3].includes(times[1]);
  return times[1] === 1 || is > 0;
}

/** A sum's `is` in the items' own units, if its values are the items' amounts in some unit or other. */
export function amountShown({ is, values }: SumClue, amounts: Amounts): number | undefined {
  const known = values.findIndex(Boolean);
  const factor = amounts.values[known] / values[known];
  const agrees = factor > 0 && values.every((value, i) => exact(value * factor) === exact(amounts.values[i]));
  return agrees ? exact(is * factor) : undefined;
}
