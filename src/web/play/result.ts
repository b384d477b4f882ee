import { formatSize } from "../../puzzle/size.ts";
import { say } from "../../words/language/say.ts";
import type { Game } from "./game.ts";
import { sizeLabel } from "./size-label.ts";
import type { Subject } from "./subject.ts";
import { clockText } from "./time.ts";

/** Where a result says that it comes from. */
export interface Credit {
  /** Such as the site's name and the day's number. */
  heading: string;
  url: string;
}

const MOST_BULBS = 10;

/** A finish in a few lines to send to a friend. It holds nothing of the answer. */
export function resultText(
  { stored, puzzle, phrasebook, text }: Subject,
  game: Game,
  { heading, url }: Credit,
): string {
  const grade = say(phrasebook, `grades.${stored.difficulty.grade}`);
  const help = [
    game.hints > 0 && `${"💡".repeat(Math.min(game.hints, MOST_BULBS))} ${text("result.hints", { count: game.hints })}`,
    game.peeked && `👀 ${text("result.peeked")}`,
  ].filter(Boolean);
  return [
    heading,
    [stored.title, grade, sizeLabel(formatSize(puzzle.size))].join(" · "),
    `⏱️ ${clockText(game.seconds)}`,
    ...(help.length > 0 ? help : [`🦓 ${text("result.alone")}`]),
    url,
  ].join("\n");
}
