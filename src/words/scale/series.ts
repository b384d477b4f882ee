// Words that have an order. A list need not be in its puzzle's language, so they are all here and not in a language's file.

const WEEKDAYS = [
  "monday tuesday wednesday/weds thursday friday saturday sunday",
  "lundi mardi mercredi jeudi vendredi samedi dimanche",
  "montag dienstag mittwoch donnerstag freitag samstag/sonnabend sonntag",
  "lunes martes miércoles jueves viernes sábado domingo",
  "lunedì martedì mercoledì giovedì venerdì sabato domenica",
  "segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo",
  "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
  "måndag tisdag/tirsdag onsdag torsdag fredag lördag/lørdag söndag/søndag",
  "poniedziałek wtorek środa czwartek piątek sobota niedziela",
  "понедельник вторник среда четверг пятница суббота воскресенье",
  ...["星期", "周", "礼拜"].map((week) => "~一 ~二 ~三 ~四 ~五 ~六 ~日/~天".replaceAll("~", week)),
  ...["วัน", ""].map((day) => "~จันทร์ ~อังคาร ~พุธ ~พฤหัสบดี ~ศุกร์ ~เสาร์ ~อาทิตย์".replaceAll("~", day)),
];

const MONTHS = [
  "january february march april may june july august september october november december",
  "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
  "januar/jänner februar märz/mrz april mai juni juli august september oktober november dezember",
  "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
  "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
  "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
  "januari februari maart/mrt april mei juni juli augustus september oktober november december",
  "januari februari mars/marts april maj/mai juni juli augusti september oktober november december/desember",
  "styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień",
  "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
  "一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月",
  "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月",
  "มกราคม กุมภาพันธ์ มีนาคม เมษายน พฤษภาคม มิถุนายน กรกฎาคม สิงหาคม กันยายน ตุลาคม พฤศจิกายน ธันวาคม",
  "มค กพ มีค เมย พค มิย กค สค กย ตค พย ธค",
];

const COUNTS = [
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
  "one two three four five six seven eight nine ten eleven twelve",
  "premier/première deuxième/second/seconde troisième quatrième cinquième sixième septième huitième neuvième dixième",
  ...[
    ["erst zweit dritt viert fünft sechst siebt acht neunt zehnt", "e er es ens"],
    ["primer segund tercer cuart quint sext séptim octav noven décim", "o a"],
    ["prim second terz quart quint sest settim ottav non decim", "o a"],
    ["primeir segund terceir quart quint sext sétim oitav non décim", "o a"],
  ].map(([stems, endings]) => stems.replace(/\S+/g, (stem) => endings.replace(/\S+/g, `${stem}$&`).replace(/ /g, "/"))),
  "eerste tweede derde vierde vijfde zesde zevende achtste negende tiende",
  "pierwszy drugi trzeci czwarty piąty szósty siódmy ósmy dziewiąty dziesiąty",
  "一 二 三 四 五 六 七 八 九 十 十一 十二",
  "หนึ่ง สอง สาม สี่ ห้า หก เจ็ด แปด เก้า สิบ",
];

/** Lower case, with no Latin accents and no full stops. */
export const unaccented = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f.]/g, "");

const seriesOf = (lines: readonly string[]): string[][][] =>
  lines.map((line) => line.split(" ").map((names) => unaccented(names).split("/")));
const [weekdays, months, counts] = [WEEKDAYS, MONTHS, COUNTS].map(seriesOf);

/** Each word's place in the first series that has them all. With `cut`, the start of a name will do: "Tue", "Sept". */
function placesIn(all: readonly string[][][], words: readonly string[], cut: boolean): number[] | undefined {
  for (const series of all) {
    const places: number[] = [];
    for (const word of words) {
      const fits = (name: string): boolean => name === word || (cut && word.length > 1 && name.startsWith(word));
      const place = series.findIndex((names) => names.some(fits));
      if (place < 0 || place !== series.findLastIndex((names) => names.some(fits))) break;
      places.push(place);
    }
    if (places.length === words.length) return places;
  }
  return undefined;
}

/** From 0 for January, if all are months of one language. */
export const monthsOf = (words: readonly string[]): number[] | undefined =>
  placesIn(months, words.map(unaccented), true);

/** From 0 for Monday. */
export const weekdaysOf = (words: readonly string[]): number[] | undefined =>
  placesIn(weekdays, words.map(unaccented), true);

/** A week may start on Sunday and a school year in September: an order that goes round once is kept as it is typed. */
export function roundTheCycle(places: readonly number[], length: number): number[] {
  const from = (start: number): number[] => places.map((place) => (place - start + length) % length);
  const typed = from(places[0]);
  if (typed.every((place, i) => i === 0 || (place > typed[i - 1] && place - typed[i - 1] <= length * 0.6)))
    return typed;
  const runs = places.map(from).filter((run) => Math.max(...run) === places.length - 1);
  return runs.length === 1 ? runs[0] : [...places];
}

const ORDINAL = /^(\d{1,4}) ?(?:st|nd|rd|th|er|re|e|ère|ème|de|ste|\.?[ºª]|\.)$/i;

/** Labels less the words that they all have: "1st place", "第三名" and "ที่สอง" give "1st", "三" and "สอง". */
function cores(labels: readonly string[]): string[] {
  const parts = labels.map((label) =>
    label
      .replace(/^(?:第|\p{sc=Thai}*ที่) ?(\d+)/u, "$1. ")
      .replace(/^\p{sc=Thai}*ที่ ?|^第/u, "")
      .split(/ +|(?=[名位个组天周年课层号])/),
  );
  const shared = new Set(parts[0].filter((word) => parts.every((words) => words.includes(word))));
  return parts.map((words) => words.filter((word) => !shared.has(word)).join(" "));
}

/** The numbers of "1st, 2nd, 3rd", in figures or in words. */
export function ordinalsOf(labels: readonly string[]): number[] | undefined {
  const words = cores(labels);
  const figures = words.map((word) => ORDINAL.exec(word)?.[1]);
  return figures.every(Boolean) ? figures.map(Number) : placesIn(counts, words.map(unaccented), false);
}
