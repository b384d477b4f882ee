// Reads times of day, and finds where the day starts.
import { modulo } from "../../base/daily.ts";

const HOUR = 60;
const HALF_DAY = 12 * HOUR;
const DAY = 24 * HOUR;

/** Past this, a time that is typed after another is taken as out of its order, not as later that day. */
const LONGEST_WAIT = 7 * HOUR;
const LONGEST_BREAK = 4 * HOUR;
const DAWN = 5 * HOUR;

const CLOCK =
  /^(上午|早上|凌晨|中午|下午|晚上)? ?(\d{1,2})(?:([:：.h点])(\d\d)(?::00|分)?)?\s*(a\.? ?m\.?|p\.? ?m\.?|o['’]clock|uhr|น\.|点[半钟整]?)?$/i;
/** "0930" and "9.30" may as well be numbers. */
const BARE = /^(\d{1,2})\.?(\d\d)(?: ?(?:h|hrs?|hours))?$/;
const NAMED: Readonly<Record<string, string>> = { noon: "12 pm", midday: "12 pm", midnight: "12 am" };

interface Time {
  minutes: number;
  /** It says which half of the day it is in. */
  halved: boolean;
}

function timeOf(typed: string, bare: boolean): Time | undefined {
  const word = typed.toLowerCase().replace(/^12(:00)? /, "");
  const label = Object.hasOwn(NAMED, word) ? NAMED[word] : bare ? typed.replace(BARE, "$1:$2") : typed;
  const [, before = "", hour, mark, minute = "0", after = ""] = CLOCK.exec(label) ?? [];
  if (hour === undefined || Number(hour) > 24 || Number(minute) > 59 || (!after && (!mark || mark === ".")))
    return undefined;
  const late = /^p/i.test(after) || /[下晚]/.test(before) || (before === "中午" && hour !== "11");
  const halved = before !== "" || /^[ap]/i.test(after);
  const hours = halved ? (Number(hour) % 12) + (late ? 12 : 0) : Number(hour);
  return { minutes: hours * HOUR + (after === "点半" ? 30 : Number(minute)), halved };
}

/** The times as one day, if each can follow soon after the one typed before it. `dials` say how soon each comes round. */
function asTyped(read: readonly number[], dials: readonly number[], start: number): number[] | undefined {
  const day = [start];
  for (let i = 1; i < read.length; i++) {
    const wait = modulo(read[i] - day[i - 1], dials[i]);
    if (wait === 0 || wait > LONGEST_WAIT) return undefined;
    day.push(day[i - 1] + wait);
  }
  return day[day.length - 1] - start < (dials.includes(HALF_DAY) ? 16 * HOUR : DAY) ? day : undefined;
}

/** Times in no order make a day that starts after their longest break. */
function afterLongestBreak(read: readonly number[], dial: number): number[] {
  const sorted = read.toSorted((a, b) => a - b);
  const breaks = sorted.map((minutes, i) => minutes - (i > 0 ? sorted[i - 1] : sorted[sorted.length - 1] - dial));
  const longest = Math.max(...breaks);
  // Where the breaks leave a choice, the day starts as it was typed.
  const typed = sorted.indexOf(read[0]);
  const first = breaks[0] > LONGEST_BREAK && (dial === DAY || breaks[0] >= longest);
  const start = first ? 0 : breaks[typed] === longest ? typed : breaks.indexOf(longest);
  return read.map((minutes) => minutes + (minutes < sorted[start] ? dial : 0));
}

/** Each label's minutes, rising through the day: 12:30 then 1:00 passes noon, and 23:30 then 0:00 passes midnight. */
export function readClock(labels: readonly string[], bare = false): number[] | undefined {
  const times = labels.map((label) => timeOf(label, bare));
  if (!times.every((time) => time !== undefined)) return undefined;
  const read = times.map(({ minutes }) => minutes);
  const halves = times.every(({ minutes, halved }) => halved || (minutes >= HOUR && minutes < 13 * HOUR));
  const dials = times.map(({ halved }) => (halves && !halved ? HALF_DAY : DAY));
  const even = read.every((minutes, i) => minutes === read[0] + i * (read[1] - read[0])) && read[1] > read[0];
  if (even || read.length < 2) return read;
  const starts = dials[0] === DAY ? [read[0]] : [...(read[0] < DAWN ? [] : [read[0]]), read[0] + HALF_DAY];
  const typed = starts.map((start) => asTyped(read, dials, start)).find(Boolean);
  return typed ?? afterLongestBreak(read, dials.includes(DAY) ? DAY : HALF_DAY);
}

/** Lengths of time such as 1:45 or 36:00, in whichever unit follows the last colon. */
export function readDurations(labels: readonly string[]): number[] | undefined {
  if (!labels.every((label) => /^\d{1,4}(:[0-5]\d){1,2}(\.\d+)?$/.test(label))) return undefined;
  return labels.map((label) => label.split(":").reduce((sum, part) => sum * 60 + Number(part), 0));
}
