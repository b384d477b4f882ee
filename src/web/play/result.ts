import { isolated } from "../../base/text/direction.ts";
import { say } from "../../words/language/say.ts";
import type { Game } from "./game.ts";
import { sizeLabel } from "./size-label.ts";
import type { Subject } from "./subject.ts";
import { clockText } from "./time.ts";

/** Where a result says that it comes from. */
export interface Credit {
  /** The site's name. */
  heading: string;
  /** The number and date of the puzzle of a day, if that is this puzzle. */
  dayTitle?(day: string): string | undefined;
  url: string;
}

const MOST_BULBS = 10;

/** A finish in a few lines to send to a friend. It holds nothing of the answer. */
export function resultText(
  { stored, size, phrasebook, text }: Subject,
  game: Game,
  { heading, dayTitle, url }: Credit,
): string {
  const grade = say(phrasebook, `grades.${stored.difficulty.grade}`);
  const { seconds, hints, peeked } = game.finish ?? game;
  const help = [
    hints > 0 && `${"💡".repeat(Math.min(hints, MOST_BULBS))} ${text("result.hints", { count: hints })}`,
    peeked && `👀 ${text("result.peeked")}`,
  ].filter(Boolean);
  return [
    [isolated(heading), game.day && dayTitle?.(game.day)].filter(Boolean).join(" · "),
    [isolated(stored.title), grade, sizeLabel(size)].join(" · "),
    `⏱️ ${clockText(seconds)}`,
    ...(help.length > 0 ? help : [`🦓 ${text("result.alone")}`]),
    url,
  ].join("\n");
}
