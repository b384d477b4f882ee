import { markup, type Markup } from "../../base/markup.ts";
import { say, type PhraseIn } from "../../words/language/say.ts";
import { clockText, dateText } from "../play/time.ts";
import { dailyNumber, dateOfDay, dayOf, idOn, WEEK, type Schedule } from "../../base/daily.ts";
import { statusOn, type Games, type Times } from "./habit.ts";
import { listedSizeName, type ListWords } from "./list.ts";

/** All that a day's square is drawn from. */
export interface Diary {
  schedule: Schedule;
  games: Games;
  today: number;
  words: ListWords;
}

export const dayHref = ({ schedule, today, words }: Diary, day: number): string =>
  `${words.base}puzzles/${idOn(schedule, day)}/${day === today ? "" : `?day=${dailyNumber(schedule, day)}`}`;

const weekdayOf = (day: number, language: string, weekday: "narrow" | "short"): string =>
  dateText(dateOfDay(day), language, { weekday });

function dayMarkup(diary: Diary, day: number, face: string | number): Markup {
  const {
    schedule,
    games,
    today,
    words: { phrasebook },
  } = diary;
  if (day < Math.min(schedule.first, today) || day > today || !idOn(schedule, day))
    return markup`<span class="day">${face}</span>`;
  const status = statusOn(schedule, games, day);
  const title = say(phrasebook, "site.today.dated", {
    number: dailyNumber(schedule, day),
    date: dateText(dateOfDay(day), phrasebook.code),
  });
  return markup`<a class="day" href="${dayHref(diary, day)}" data-day="${status}" title="${title}"${day === today && markup` aria-current="date"`}>
    ${face}<span class="visually-hidden"> · ${title} · ${say(phrasebook, `site.status.${status}`)}</span></a>`;
}

const weekFrom = (monday: number): number[] => Array.from({ length: WEEK }, (_, weekday) => monday + weekday);
const mondayOf = (day: number): number => Math.floor(day / WEEK) * WEEK;

export const weekMarkup = (diary: Diary): Markup =>
  markup`${weekFrom(mondayOf(diary.today)).map((day) => dayMarkup(diary, day, weekdayOf(day, diary.words.phrasebook.code, "narrow")))}`;

/** The first day of a day's month, or of one `by` months later. */
export function monthOf(day: number, by = 0): number {
  const date = new Date(dateOfDay(day));
  date.setUTCMonth(date.getUTCMonth() + by, 1);
  return dayOf(date.toISOString());
}

export function monthMarkup(diary: Diary, first: number): Markup {
  const { code } = diary.words.phrasebook;
  const end = monthOf(first, 1);
  const mondays = Array.from(
    { length: Math.ceil((end - mondayOf(first)) / WEEK) },
    (_, week) => mondayOf(first) + week * WEEK,
  );
  const cell = (day: number): Markup =>
    markup`<td>${day >= first && day < end && dayMarkup(diary, day, day - first + 1)}</td>`;
  return markup`
    <thead><tr>${weekFrom(0).map((day) => markup`<th scope="col">${weekdayOf(day, code, "short")}</th>`)}</tr></thead>
    <tbody>${mondays.map((monday) => markup`<tr>${weekFrom(monday).map(cell)}</tr>`)}</tbody>`;
}

export function timesMarkup(times: readonly Times[], { phrasebook }: ListWords): Markup {
  const text = (key: PhraseIn<"site.progress">): string => say(phrasebook, `site.progress.${key}`);
  if (times.length === 0) return markup`<p>${text("no-times")}</p>`;
  const rows = times.map(
    ({ family, size, grade, solved, best, median }) => markup`<tr>
      <th scope="row">${listedSizeName({ family, size }, phrasebook)} ${say(phrasebook, `grades.${grade}`)}</th>
      <td>${solved}</td><td>${best === undefined ? "–" : clockText(best)}</td><td>${clockText(median)}</td>
    </tr>`,
  );
  const heads = (["kind", "solved", "best", "median"] as const).map((key) => markup`<th scope="col">${text(key)}</th>`);
  return markup`<table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}
