import { isPlain } from "../solve/deduce/grade.ts";
import { ROUTINE, WHAT_IF } from "../solve/deduce/ladder.ts";
import { solvesOnTable } from "../solve/deduce/table.ts";
import { InputError } from "../base/errors.ts";
import type { Grade } from "../puzzle/grade.ts";
import { categoryOf, itemsOf, type Answer, type Clue, type Item, type Size, type Style } from "../puzzle/model.ts";
import { shuffled, type Random } from "../base/random.ts";
import { strongest, type Shape } from "../puzzle/shape.ts";
import { formatSize } from "../puzzle/size.ts";
import { Draft } from "./draft.ts";
import { drawAnswer } from "./dealer.ts";
import { checkFeasible } from "./feasible.ts";
import { joinClues } from "./join.ts";
import { deckFor } from "./mix.ts";
import { tellsOf } from "./tell.ts";

export interface Request {
  readonly size: Size;
  readonly grade: Grade;
  readonly style: Style;
  /** The shapes of clue that can be worded. */
  readonly shapes: readonly Shape[];
  /** Those that can share a sentence with a fact about their subject. */
  readonly joinable?: readonly Shape[];
  /** Categories that order clues must not name. */
  readonly selfOrdered?: readonly number[];
  /** No clue names the asked item beside an item of the categories sought. */
  readonly question?: { readonly asked: Item; readonly sought: readonly number[] };
}

export interface Generated {
  readonly size: Size;
  readonly clues: readonly Clue[];
  readonly answer: Answer;
}

const CEILINGS: Record<Grade, number> = { beginner: ROUTINE, easy: ROUTINE, medium: 4, hard: 5, expert: WHAT_IF };

/** The share of a puzzle's clues that logic could do without, though the grade's techniques cannot. */
const MOST_SPARE = 0.1;
const MOST_DRAFTS = 20_000;

interface Joins {
  /** Joined clues, as a share of the clues that were drawn. */
  readonly least: number;
  readonly most: number;
  /** How often the draw leans that way. */
  readonly lingering: number;
}

const SINGLE: Joins = { least: 0, most: 0, lingering: 0 };
const JOINING: Record<Style, Joins> = {
  row: { least: 0, most: 0.2, lingering: 0.2 },
  grid: { least: 0.14, most: 0.5, lingering: 0.9 },
};

/**
 * The true half of an either-clue needs fewer other clues, so a solver could guess it from how little it is mentioned.
 * A draft survives each such giveaway that no opposite one cancels with this chance, which evens them out.
 */
const TELL_SURVIVES = 0.65;

function mostlyOneKind(clues: readonly Clue[]): boolean {
  const kinds = clues.map((clue) => strongest(clue).kind);
  return kinds.some((kind) => 2 * kinds.filter((other) => other === kind).length > kinds.length);
}

/** A puzzle of exactly the grade asked for, which needs every part of every clue at that grade. */
export function generate(request: Request, random: Random): Generated {
  const { size, grade, style, shapes, joinable = [], selfOrdered = [], question } = request;
  checkFeasible(size, grade);
  const ceiling = CEILINGS[grade];
  const deck = deckFor(style, grade, shapes);
  const answer = drawAnswer(size, random);
  const withheld = itemsOf(size).flatMap((item) =>
    question?.sought.includes(categoryOf(item)) ? [[question.asked, item] as const] : [],
  );
  const { least, most, lingering } = grade === "beginner" || joinable.length === 0 ? SINGLE : JOINING[style];
  const draft = new Draft(size, answer, random, { selfOrdered, withheld, lingering });
  for (let drafts = 0; drafts < MOST_DRAFTS && deck.length > 0; drafts++) {
    if (!draft.grow(deck)) continue;
    if (!draft.strip(ceiling)) continue;
    const parts = draft.clues;
    if (grade !== "beginner" && mostlyOneKind(parts)) continue;
    if (grade === "easy" && parts.every(isPlain)) continue;
    const clues = joinClues(parts, answer, { shapes: joinable, most: Math.floor(most * parts.length), withheld });
    if (parts.length - clues.length < Math.floor(least * parts.length)) continue;
    if (random() > TELL_SURVIVES ** tellsOf(clues, answer).reduce((sum, tell) => sum + tell, 0)) continue;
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
