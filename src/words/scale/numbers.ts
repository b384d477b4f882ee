// Reads numbers in one unit, whether a point or a comma marks their decimals.

/** How a list writes its numbers. */
export interface Notation {
  currency: string;
  /** With any space before it. */
  unit: string;
  decimals: number;
  /** Every number has all its decimals, even 2.00. */
  padded: boolean;
  point: string;
  thousands: string;
}

export interface Numbers extends Notation {
  /** Times ten for each of the `decimals`. */
  values: number[];
}

const NUMBER =
  /^([-−]?)((?:[A-Z]{0,2}\p{Sc}|CHF|EUR|GBP|USD|RMB|THB|RM|Rs\.?|Rp|kr\.?)\s?)?([-−+]?)(\d(?:[\d.,'’\s]{0,20}\d)?)(\D*)$/u;

/** Those who write these signs and words put commas between thousands. */
const POINT_CURRENCY = /^(?!R\$)[A-Z]{0,2}[$£¥￥฿₹]/;
const POINT_UNIT = /[\p{sc=Han}\p{sc=Thai}]|^ ?(miles|feet|ft|yards|lbs?|pounds|years|people|steps|words)$/u;

interface Digits {
  whole: string;
  thousands: string;
  fraction: string;
}

function digitsOf(number: string, point: string): Digits | undefined {
  const [whole, fraction = "", more] = number.split(point);
  const [plain, thousands = ""] = /^\d+$|^[1-9]\d{0,2}(\D)(?:\d{2,3}\1)*\d{3}$/.exec(whole) ?? [];
  const digits = whole.replace(/\D/g, "");
  if (plain === undefined || more !== undefined || !/^\d{0,4}$/.test(fraction) || digits.length > 11) return undefined;
  return { whole: digits, thousands, fraction };
}

/** "1 year" stands among "2 years", and "1 foot" among "2 feet". But "1 m" does not among "2 mm". */
function isSingular(one: string, plural: string): boolean {
  const [word, other] = [one.trim(), plural.trim()];
  if (word === other || ["foot feet", "penny pence", "person people"].includes(`${word} ${other}`)) return true;
  return word.length > 1 && (other === `${word}s` || (word.length > 3 && other.startsWith(word.slice(0, -1))));
}

/** The ways to read the labels: none, one, or two where "1,250" may be above a thousand or below two. */
export function readNumbers(labels: readonly string[]): Numbers[] {
  const matches = labels.map((label) => NUMBER.exec(label));
  if (!matches.every((match) => match !== null)) return [];
  const read = matches.map(([, before, currency = "", after, number, unit]) => ({
    sign: /[-−]/.test(before + after) ? -1 : 1,
    currency,
    number,
    unit,
  }));
  const { currency, unit } = read.find(({ number }) => number !== "1") ?? read[0];
  const alike = read.every(
    (one) => one.currency === currency && (one.number === "1" ? isSingular(one.unit, unit) : one.unit === unit),
  );
  if (!alike) return [];
  const readings = [".", ","].flatMap((point): Numbers[] => {
    const digits = read.map(({ number }) => digitsOf(number, point));
    if (!digits.every((one) => one !== undefined)) return [];
    const decimals = Math.max(...digits.map(({ fraction }) => fraction.length));
    const values = digits.map(
      ({ whole, fraction }, i) => read[i].sign * Number(whole + fraction.padEnd(decimals, "0")),
    );
    const padded = currency !== "" || digits.every(({ fraction }) => fraction.length === decimals);
    const thousands = digits.find((one) => one.thousands)?.thousands ?? "";
    return [{ values, currency, unit, decimals, padded, point, thousands }];
  });
  const marked = (mark: string): boolean => read.some(({ number }) => number.includes(mark));
  const settled = marked(",") ? POINT_CURRENCY.test(currency) || POINT_UNIT.test(unit) : !marked(".");
  return settled ? readings.slice(0, 1) : readings;
}

/** A number of the list's smallest steps, in digits as the list writes them. */
export function digitsFor(amount: number, { decimals, padded, point, thousands }: Notation): string {
  const digits = String(amount).padStart(decimals + 1, "0");
  const cut = digits.length - decimals;
  const fraction = padded ? digits.slice(cut) : digits.slice(cut).replace(/0+$/, "");
  return digits.slice(0, cut).replace(/\B(?=(\d{3})+$)/g, thousands) + (fraction && point + fraction);
}
