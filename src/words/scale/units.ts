// The names of units. A list may have them in another language than its puzzle's, so all are known together.
import { kept } from "../../base/maps.ts";

/** The units of each quantity: their names, and their size. A slash parts the name for one from that for several. */
const QUANTITIES: Readonly<Record<string, number>>[] = [
  { "p penny/pence": 1, "£": 100 },
  { "c ¢ cent/cents Cent ct céntimo/céntimos centavo/centavos": 1, "$ € Euro euro/euros": 100 },
  { "角 毛": 1, "元 块": 10 },
  { สตางค์: 1, บาท: 100 },
  { "month/months Monat/Monate mes/meses 个月 เดือน": 1, "year/years yr yrs Jahr/Jahre año/años 岁 年 ปี ขวบ": 12 },
  { "day/days Tag/Tage día/días 天 วัน": 1, "week/weeks Woche/Wochen semana/semanas 周 สัปดาห์": 7 },
  {
    "s sec second/seconds Sekunde/Sekunden segundo/segundos 秒 วินาที": 1,
    "min mins minute/minutes Minute/Minuten minuto/minutos 分钟 นาที": 60,
    "h hr hrs hour/hours Stunde/Stunden hora/horas 小时 ชั่วโมง": 3600,
  },
  { "g gram/grams Gramm gramo/gramos 克 กรัม": 1, "kg kilo/kilos Kilo 千克 公斤 กิโลกรัม กก.": 1000 },
  { "oz ounce/ounces": 1, "lb lbs pound/pounds": 16 },
  {
    "mm 毫米": 1,
    "cm 厘米 เซนติเมตร ซม.": 10,
    "m metre/metres meter/meters Meter metro/metros 米 เมตร": 1e3,
    "km 千米 公里 กิโลเมตร กม.": 1e6,
  },
  { "in inch/inches": 1, "ft foot/feet": 12 },
  { "ml 毫升": 1, "l litre/litres liter/liters Liter litro/litros 升 ลิตร": 1000 },
];

const SIZES = QUANTITIES.map(
  (units) =>
    new Map(
      Object.entries(units).flatMap(([names, size]) =>
        names.split(/[ /]/).map((name) => [name.toLowerCase(), size] as const),
      ),
    ),
);

const PAIRS = QUANTITIES.flatMap((units) => Object.keys(units).join(" ").split(" "))
  .map((names) => names.split("/"))
  .filter(({ length }) => length === 2);

/** The sizes of some units, if all measure one quantity. */
export const sizesOf = (units: readonly string[]): number[] | undefined =>
  SIZES.map((sizes) => units.map((unit) => sizes.get(unit.trim().toLowerCase()) ?? 0)).find((all) =>
    all.every(Boolean),
  );

/** A unit for so many of it. One that is not known stays as it is. */
export function unitFor(count: number, unit: string): string {
  const word = unit.trim();
  const pair = PAIRS.find((names) => names.includes(word));
  return pair ? unit.replace(word, pair[count === 1 ? 0 : 1]) : unit;
}

const pairsByName = new Map<string, string[][]>();

const pairsWith = (unit: string): string[][] =>
  kept(pairsByName, unit, () =>
    PAIRS.filter((names) => names.some((name) => name.toLowerCase() === unit.toLowerCase())),
  );

/** A unit's name for several, as its language writes it, whatever its capitals were. */
export const pluralOfUnit = (unit: string): string => pairsWith(unit).at(0)?.[1] ?? unit;

/** A unit's names for one and for several, in small letters. */
export const namesOfUnit = (unit: string): string[] =>
  pairsWith(unit).flatMap((names) => names.map((name) => name.toLowerCase()));
