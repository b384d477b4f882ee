import { onAxis, type Item, type Puzzle } from "../../puzzle/model.ts";
import { Board, type Finding } from "../board.ts";
import { ROUTINE, climb } from "../ladder.ts";
import { lowest, type Marks } from "../marks.ts";
import { Readings } from "../readings.ts";
import { markOf, type Mark, type View } from "../step.ts";
import { whatIf } from "../techniques/what-if.ts";
import { Ledger } from "./ledger.ts";
import { writeOutTrial } from "./trial.ts";

/** How many promising "what ifs" are written out to find the shortest. */
const TRIALS_COMPARED = 12;

const byPosition = ({ item, category }: Finding): boolean => category === 0 || onAxis(item);

/** The order in which a person takes routine moves: what a clue states, then ticks, then crosses. */
function urgency(finding: Finding, view: View): number {
  const { form } = finding.reason;
  if (form === "given") return 0;
  const move = finding.match ? (form === "last-cell" ? 2 : 1) : form === "carry" && view === "grid" ? 4 : 3;
  return view === "table" && !byPosition(finding) ? move + 4 : move;
}

/** Solves as far as the ladder goes, and keeps account of every mark. It never takes a higher rung than it must. */
export function trace({ size, clues }: Puzzle, view: View, from: readonly Mark[]): Ledger {
  const readings = new Readings(size.positions, clues);
  const ledger = new Ledger(size, readings);
  const { board } = ledger;
  const { marks } = board;
  for (const mark of from) marks.make(mark);

  const ahead = new Board(size, readings, "at-once");
  const gain = (move: (marks: Marks) => void): number => {
    move(ahead.marks.copy(marks));
    climb(ahead, ROUTINE);
    return marks.unplaced - ahead.marks.unplaced;
  };

  const routine = (): boolean => {
    const findings = ledger.look(1, 2, 3);
    const first = Math.min(...findings.map((finding) => urgency(finding, view)));
    ledger.accept(findings.filter((finding) => urgency(finding, view) === first));
    return findings.length > 0;
  };

  // Hard moves are taken one at a time, the most fruitful first, so that the solution has few of them.
  const insight = (rung: number): boolean => {
    const rated = ledger.look(rung).map((finding) => {
      const { item, category, mask, match } = finding;
      const placed = gain((on) =>
        match ? on.tick(item, category * 8 + lowest(mask)) : on.cross(item, category, mask),
      );
      return { finding, worth: 2 * placed + Number(view === "table" && byPosition(finding)) };
    });
    const [best] = rated.sort((x, y) => y.worth - x.worth);
    if (best) ledger.accept([best.finding]);
    return best !== undefined;
  };

  const suppose = (): boolean => {
    const refuted: { item: Item; position: number; placed: number }[] = [];
    whatIf(board, (item, position) => {
      refuted.push({ item, position, placed: gain((on) => on.cross(item, 0, 1 << position)) });
      return true;
    });
    const [best] = refuted
      .sort((x, y) => y.placed - x.placed)
      .slice(0, TRIALS_COMPARED)
      .map(({ item, position, placed }) => {
        const act = writeOutTrial(board, item, position);
        return { act, mark: markOf(item, position, false), worth: Math.sqrt(1 + placed) / (1 + act.trial.length) };
      })
      .sort((x, y) => y.worth - x.worth);
    if (best) ledger.enter([best.mark], best.act);
    return best !== undefined;
  };

  while (marks.unplaced > 0 && !marks.broken && (routine() || insight(4) || insight(5) || suppose()));
  return ledger;
}
