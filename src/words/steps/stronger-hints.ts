// The two hints that follow a grid's first, in a book that is one mystery. Neither names the culprit.
import { CULPRIT, itemAt } from "../../puzzle/model.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { markOf, sameMark, type Mark, type Step, type View } from "../../solve/deduce/step.ts";
import { wayIn } from "../../solve/deduce/worked/way-in.ts";
import type { Phrasebook } from "../language/say.ts";
import { Phrases } from "./phrases.ts";
import { StepWriter } from "./step-writer.ts";
import { workedSolution } from "./steps.ts";

const [MOST_STEPS, TICKS_GIVEN] = [2, 2];

const unmasks = ({ marks }: Step): boolean => marks.some(({ b, match }) => match && b === CULPRIT);

/** Every tick against the first category. */
const ticksOf = ({ categories, solution }: StoredPuzzle): Mark[] =>
  solution.flatMap((row) => {
    const [first, ...rest] = row.map((name, category) => itemAt(category, categories[category].items.indexOf(name)));
    return rest.map((item) => markOf(first, item, true));
  });

const stating = (mark: Mark): Step => ({
  ...{ technique: "clue", clues: [], uses: [], marks: [mark] },
  point: { subject: mark.a, others: [mark.b], match: true },
});

/** The reasoning at the way in, and then ticks that the solution makes after it. */
export function strongerGridHints(puzzle: StoredPuzzle, phrasebook: Phrasebook, view: View): [string, string] {
  const [writer, phrases] = [new StepWriter(puzzle, phrasebook), new Phrases(phrasebook)];
  const way = wayIn(logicOf(puzzle), view);
  const steps = workedSolution(puzzle, phrasebook, view).map(({ step }) => step);
  const safe = steps.filter((step) => !unmasks(step));
  const sought = way && markOf(way.item, way.other, way.match);
  const shared = ({ clues }: Step): number => clues.filter((clue) => way?.clues.includes(clue)).length;
  const reasoning =
    safe.find(({ marks }) => sought && marks.some((mark) => sameMark(mark, sought))) ??
    safe.toSorted((a, b) => shared(b) - shared(a)).at(0);

  // A step that only repeats one clue is little help, so the next ones go with it.
  const told = reasoning ? [reasoning] : [];
  for (const step of reasoning ? steps.slice(steps.indexOf(reasoning) + 1) : []) {
    if (unmasks(step) || new Set(told.flatMap(({ clues }) => clues)).size > 1 || told.length === MOST_STEPS) break;
    told.push(step);
  }

  // Those that are made soonest after the reasoning come first, then the rest, and last those made by then.
  const last = steps.indexOf(told.at(-1)!);
  const lateness = (tick: Mark): number => {
    const at = steps.findIndex(({ marks }) => marks.some((mark) => sameMark(mark, tick)));
    return at < 0 ? steps.length : at > last ? at : 2 * steps.length - at;
  };
  const guilty = puzzle.solution.find((row) => row.includes(puzzle.culprit?.item ?? ""));
  const isCulprits = ({ a }: Mark): boolean => a === itemAt(0, puzzle.categories[0].items.indexOf(guilty?.[0] ?? ""));
  const ticks = ticksOf(puzzle)
    .filter((tick) => !isCulprits(tick))
    .sort((a, b) => lateness(a) - lateness(b))
    .slice(0, TICKS_GIVEN);
  return [
    phrases.finish(reasoning ? told.map((step, index) => writer.write(step, index > 0)) : [phrases.say("noHint")]),
    phrases.finish(ticks.map((tick) => writer.write(stating(tick)))),
  ];
}
