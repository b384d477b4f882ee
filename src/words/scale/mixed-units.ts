// Reads lists that change unit on the way up, as "50p, £1, £1.50" and "6 months, 1 year" do.
import { readNumbers, type Numbers } from "./numbers.ts";

/** The units of one quantity: each one's names, and its size. */
const FAMILIES: Readonly<Record<string, number>>[] = [
  { "p pence penny": 1, "£": 100 },
  { "c ¢ cent cents": 1, "$ €": 100 },
  { "角 毛": 1, "元 块": 10 },
  { สตางค์: 1, บาท: 100 },
  { "month months 个月 เดือน": 1, "year years yr yrs 岁 年 ปี ขวบ": 12 },
  { "day days 天 วัน": 1, "week weeks 周 สัปดาห์": 7 },
  {
    "s sec second seconds 秒 วินาที": 1,
    "min mins minute minutes 分钟 นาที": 60,
    "h hr hrs hour hours 小时 ชั่วโมง": 3600,
  },
  { "g gram grams 克 กรัม": 1, "kg kilo kilos 千克 公斤 กิโลกรัม กก.": 1000 },
  { "oz ounce ounces": 1, "lb lbs pound pounds": 16 },
  {
    "mm 毫米": 1,
    "cm 厘米 เซนติเมตร ซม.": 10,
    "m metre metres meter meters 米 เมตร": 1e3,
    "km 千米 公里 กิโลเมตร กม.": 1e6,
  },
  { "in inch inches": 1, "ft foot feet": 12 },
  { "ml 毫升": 1, "l litre litres liter liters 升 ลิตร": 1000 },
];

const IRREGULAR = [
  ["foot", "feet"],
  ["inch", "inches"],
  ["penny", "pence"],
];

/** Amounts in the least of a list's units. */
export interface MixedAmounts {
  readonly values: number[];
  /** In the largest of the list's units that suits it, or with `least` in the least of them. */
  write(amount: number, least?: boolean): string;
}

/** Binary fractions would show in a sentence. */
export const exact = (value: number): number => Math.round(value * 1e4) / 1e4;

const unitOf = ({ currency, unit }: Numbers): string => (currency + unit).trim().toLowerCase();

function unitFor(count: number, unit: string): string {
  const word = unit.trim();
  const regular = /^(month|year|day|week|second|minute|hour|cent|gram|kilo|ounce|pound|met..|lit..)s?$/.exec(word);
  const forms = IRREGULAR.find((pair) => pair.includes(word)) ?? (regular && [regular[1], `${regular[1]}s`]);
  return forms ? unit.replace(word, forms[count === 1 ? 0 : 1]) : unit;
}

export function readMixedUnits(labels: readonly string[]): MixedAmounts | undefined {
  const readings = labels.map((label) => readNumbers([label]));
  if (readings.some(({ length }) => length !== 1)) return undefined;
  const read = readings.flat();
  const sizes = FAMILIES.map((family) =>
    read.map((one) => Object.entries(family).find(([names]) => names.split(" ").includes(unitOf(one)))?.[1] ?? 0),
  ).find((found) => found.every(Boolean));
  if (!sizes || new Set(sizes).size < 2) return undefined;
  const units = read.map((one, i) => ({ ...one, size: sizes[i] / Math.min(...sizes) }));
  const values = units.map(({ values: [digits], decimals, size }) => exact((digits / 10 ** decimals) * size));
  const largestFirst = units.toSorted((a, b) => b.size - a.size || b.decimals - a.decimals);
  const smallest = largestFirst.find(({ size }) => size === 1)!;
  function write(amount: number, least = false): string {
    const suits = ({ size, decimals, currency }: (typeof units)[number]): boolean =>
      amount >= size && Number.isInteger(exact((amount / size) * 10 ** (currency ? 2 : decimals)));
    const { size, currency, unit, point } = (!least && largestFirst.find(suits)) || smallest;
    const count = exact(amount / size);
    const digits = currency && !Number.isInteger(count) ? count.toFixed(2) : String(count);
    return currency + digits.replace(".", point) + unitFor(count, unit);
  }
  return { values, write };
}
