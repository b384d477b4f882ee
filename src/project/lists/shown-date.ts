// A workbook's dates as the spreadsheet shows them. The library knows only English formats.
import { SSF } from "./xlsx.ts";

/** Excel's own East Asian and Thai formats, by id. The library shows them all as American dates. */
export const BUILT_IN_DATES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({
    '[$-804]yyyy"年"m"月"': [27, 36, 50, 52, 57],
    '[$-804]m"月"d"日"': [28, 29, 51, 53, 54, 58],
    "[$-804]m-d-yy": [30],
    '[$-804]yyyy"年"m"月"d"日"': [31],
    '[$-804]h"时"mm"分"': [32],
    '[$-804]h"时"mm"分"ss"秒"': [33],
    '[$-804]AM/PMh"时"mm"分"': [34, 55],
    '[$-804]AM/PMh"时"mm"分"ss"秒"': [35, 56],
    "[$-D07041E]d/m/yyyy": [71, 81],
    "[$-D07041E]d-mmm-yy": [72],
    "[$-D07041E]d-mmm": [73],
    "[$-D07041E]mmm-yy": [74],
    "[$-D07041E]h:mm": [75],
    "[$-D07041E]h:mm:ss": [76],
    "[$-D07041E]d/m/yyyy h:mm": [77],
  }).flatMap(([code, ids]) => ids.map((id) => [id, code])),
);

/** By the last byte of a Windows locale id. */
const LANGUAGES: Readonly<Record<string, string>> = {
  ...{ "04": "zh", "06": "da", "07": "de", "09": "en", "0a": "es", "0c": "fr", "10": "it", "11": "ja" },
  ...{ "12": "ko", "13": "nl", "14": "nb", "16": "pt", "1d": "sv", "1e": "th" },
};

const LOCALE = /\[\$-([^\]]+)\]/;
const NAMES = /"[^"]*"|\\.|\[[^\]]*\]|AM\/PM|上午\/下午|m{3,4}|d{3,4}|a{3,4}|b{2,4}|y{2,4}|\.(?!0)/gi;
/** Excel shows these in the way of its reader's country. */
const BY_COUNTRY = /^m\/d\/yy( h:mm)?$|\[\$-(F[48]00|x-sys\w+)\]/i;
const BUDDHIST_ERA = 543;

interface Locale {
  language?: string;
  buddhist: boolean;
  thaiDigits: boolean;
}

/** `[$-107041E]` gives the digits, the calendar and the language. Newer files write `[$-th-TH,107]`. */
function localeOf(code: string): Locale {
  const [, tag = "409"] = LOCALE.exec(code.replace(BY_COUNTRY, "")) ?? [];
  const [, named, more = ""] = /^([a-z]{2})-[^,]+,?(.*)$/i.exec(tag) ?? [];
  const id = (named ? `${more}0000` : tag).toLowerCase().padStart(8, "0");
  const known = ["00", "01", "07"].includes(id.slice(2, 4)) && ["00", "01", "0d"].includes(id.slice(0, 2));
  return {
    language: known ? (named ?? LANGUAGES[id.slice(6)]) : undefined,
    buddhist: id.slice(2, 4) === "07",
    thaiDigits: id.startsWith("0d"),
  };
}

/** The format with its names and Buddhist years written out, which leaves only what the library can do. */
function spelledOut(code: string, date: Date, { language, buddhist }: Locale): string {
  const named = (locale: string | undefined, options: Intl.DateTimeFormatOptions): string =>
    date.toLocaleString(locale, { ...options, timeZone: "UTC" });
  const year = String(date.getUTCFullYear() + BUDDHIST_ERA);
  return code.replace(LOCALE, "").replace(NAMES, (token) => {
    const [letter, width] = [token[0].toLowerCase(), token.length > 3 ? "long" : "short"] as const;
    if (token === ".") return "\\.";
    if (/^(AM|上午)\//i.test(token)) return "AM/PM";
    if (letter === "b" || (letter === "y" && buddhist)) return `"${token.length > 2 ? year : year.slice(2)}"`;
    if (letter === "m") return `"${named(language, { month: width })}"`;
    if (letter === "d") return `"${named(language, { weekday: width })}"`;
    if (letter !== "a") return token;
    return `"${named(language === "en" ? "zh" : language, { weekday: width === "long" ? width : "narrow" })}"`;
  });
}

export const isDateFormat = (code: string): boolean =>
  SSF.is_date(code) || /a{3}|b{2}/i.test(code.replace(/"[^"]*"/g, ""));

/** A date's text. It is not `exact` where the spreadsheet may show it otherwise. */
export function shownDate(value: number, format: string, date1904: boolean): { text: string; exact: boolean } {
  const [code] = format.split(";");
  const locale = localeOf(code);
  const plain = SSF.format(value < 1 ? "h:mm" : value % 1 ? "yyyy-mm-dd h:mm" : "yyyy-mm-dd", value, { date1904 });
  // Eras and numerals in words are beyond us, and 3/5/26 can be read in two ways.
  if (!locale.language || /^m\/d\/yy( h:mm)?$|\[DBNum|g+e/i.test(code.replace(/"[^"]*"/g, "")))
    return { text: plain, exact: false };
  const date = new Date(Date.UTC(1899, 11, 30) + Math.round((value + (date1904 ? 1462 : 0)) * 86_400) * 1000);
  try {
    const english: string = SSF.format(spelledOut(code, date, locale), value, { date1904 });
    const chinese = locale.language === "zh" || code.includes("上午");
    const text = chinese ? english.replace("AM", "上午").replace("PM", "下午") : english;
    const digits = locale.thaiDigits ? text.replace(/\d/g, (digit) => "๐๑๒๓๔๕๖๗๘๙"[Number(digit)]) : text;
    return { text: digits, exact: !BY_COUNTRY.test(code) };
  } catch {
    return { text: plain, exact: false };
  }
}
