/** Excel's built-in formats that a list is likely to use. Its plain date depends on the reader's country. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  5: "$#,##0",
  6: "$#,##0",
  7: "$#,##0.00",
  8: "$#,##0.00",
  9: "0%",
  10: "0.00%",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  45: "mm:ss",
  46: "h:mm:ss",
};

export const builtInFormat = (id: string): string | undefined =>
  Object.hasOwn(BUILT_IN, id) ? BUILT_IN[id] : undefined;

/** Quoted text, an escaped character, a [£] or [Red] tag, padding, or a run of placeholders. */
const TOKEN = /"[^"]*"|\\.|\[[^\]]*\]|[_*].|General|AM\/PM|[#0?][#0?,.]*|y+|m+|d+|h+|s+|./gi;

const tokensOf = (format: string): string[] => {
  const tokens: string[] = format.match(TOKEN) ?? [];
  return tokens.includes(";") ? tokens.slice(0, tokens.indexOf(";")) : tokens;
};

function literal(token: string): string {
  if (token.startsWith("[")) return /^\[\$([^\]-]*)/.exec(token)?.[1] ?? "";
  return /^[_*]./.test(token) ? "" : token.replace(/^\\|^"|"$/g, "");
}

/** A number as its cell shows it, such as "£4.50". */
export function shownNumber(value: number, format = "General"): string {
  const tokens = tokensOf(format);
  const size = Math.abs(Number((tokens.includes("%") ? value * 100 : value).toPrecision(15)));
  const at = tokens.findIndex((token) => /^([#0?]|General$)/i.test(token));
  if (at < 0) return String(value);
  const [whole, fraction = ""] = tokens[at].split(".");
  const zeros = (part: string): number => Math.min(20, part.replace(/[^0]/g, "").length);
  const digits = /^General$/i.test(whole)
    ? String(size)
    : size.toLocaleString("en-GB", {
        useGrouping: whole.includes(","),
        minimumIntegerDigits: Math.max(1, zeros(whole)),
        minimumFractionDigits: zeros(fraction),
        maximumFractionDigits: Math.min(20, fraction.length),
      });
  return (value < 0 ? "-" : "") + tokens.map((token, i) => (i === at ? digits : literal(token))).join("");
}

/** A date or time as its cell shows it, such as "9:30" or "3 May". */
export function shownDate(value: Date, format?: string): string {
  const date = new Date(Math.round(value.getTime() / 1000) * 1000);
  const tokens = tokensOf(format ?? (date.getUTCFullYear() < 1905 ? "h:mm" : "yyyy-mm-dd"));
  const halves = tokens.some((token) => /^AM\/PM$/i.test(token));
  const hour = date.getUTCHours();
  const named = (part: "month" | "weekday", length: number): string =>
    date.toLocaleString("en-US", { timeZone: "UTC", [part]: length > 3 ? "long" : "short" });
  const shown = tokens.map((token, i) => {
    const padded = (number: number): string => String(number).padStart(token.length, "0");
    if (/^AM\/PM$/i.test(token)) return hour < 12 ? "AM" : "PM";
    switch (token[0].toLowerCase()) {
      case "y":
        return String(date.getUTCFullYear()).slice(token.length > 2 ? 0 : 2);
      case "d":
        return token.length > 2 ? named("weekday", token.length) : padded(date.getUTCDate());
      case "h":
        return padded(halves ? hour % 12 || 12 : hour);
      case "s":
        return padded(date.getUTCSeconds());
      case "m":
        // The same letter means minutes beside hours or seconds, and the month otherwise.
        if (/^h/i.test(tokens[i - 2] ?? "") || /^s/i.test(tokens[i + 2] ?? "")) return padded(date.getUTCMinutes());
        return token.length > 2 ? named("month", token.length) : padded(date.getUTCMonth() + 1);
      default:
        return literal(token);
    }
  });
  return shown.join("");
}
