import { isPlain } from "../solve/deduce/grade.ts";
import { ROUTINE, WHAT_IF } from "../solve/deduce/ladder.ts";
import { solvesOnTable } from "../solve/deduce/table.ts";
import { InputError } from "../base/errors.ts";
import type { Grade } from "../puzzle/grade.ts";
import type { Answer, SimpleClue, Size, Style } from "../puzzle/model.ts";
import { shuffled, type Random } from "../base/random.ts";
import type { Shape } from "../puzzle/shape.ts";
import { formatSize } from "../puzzle/size.ts";
import { Draft } from "./draft.ts";
import { drawAnswer } from "./dealer.ts";
import { checkFeasible } from "./feasible.ts";
import { deckFor } from "./mix.ts";

export interface Request {
  readonly size: Size;
  readonly grade: Grade;
  readonly style: Style;
  /** The shapes of clue that can be worded. */
  readonly shapes: readonly Shape[];
}

export interface Generated {
  readonly size: Size;
  readonly clues: readonly SimpleClue[];
  readonly answer: Answer;
}

const CEILINGS: Record<Grade, number> = { beginner: ROUTINE, easy: ROUTINE, medium: 4, hard: 5, expert: WHAT_IF };

/** The share of a puzzle's clues that logic could do without, though the grade's techniques cannot. */
const MOST_SPARE = 0.1;
const MOST_DRAFTS = 20_000;

function mostlyOneKind(clues: readonly SimpleClue[]): boolean {
  return clues.some(({ kind }) => 2 * clues.filter((clue) => clue.kind === kind).length > clues.length);
}

/** A puzzle of exactly the grade asked for, which needs every one of its clues at that grade. */
export function generate({ size, grade, style, shapes }: Request, random: Random): Generated {
  checkFeasible(size, grade);
  const ceiling = CEILINGS[grade];
  const deck = deckFor(style, grade, shapes);
  const answer = drawAnswer(size, random);
  const draft = new Draft(size, answer, random);
  for (let drafts = 0; drafts < MOST_DRAFTS && deck.length > 0; drafts++) {
    if (!draft.grow(deck)) continue;
    if (!draft.strip(ceiling)) continue;
    const { clues } = draft;
    if (grade !== "beginner" && mostlyOneKind(clues)) continue;
    if (grade === "easy" && clues.every(isPlain)) continue;
    // A row comes with a fill-in table, which has to be enough for a newcomer.
    if (ceiling === ROUTINE && style === "row" && !solvesOnTable({ size, clues })) continue;
    if (ceiling > ROUTINE && draft.sparesMoreThan(Math.floor(MOST_SPARE * clues.length))) continue;
    // The order in which clues were drawn would show the way through.
    return { size, clues: shuffled(random, clues), answer };
  }
  throw new InputError(
    `No ${grade} puzzle of size ${formatSize(size)} could be made from the kinds of clue that this theme can word.`,
    "Ask for a larger size or a lower grade, or give the theme's axis more kinds of sentence.",
  );
}
