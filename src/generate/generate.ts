import { InputError } from "../base/errors.ts";
import { below, pick, shuffled, type Random } from "../base/random.ts";
import type { Grade } from "../puzzle/grade.ts";
import { CULPRIT, categoryOf, itemsOf, type Answer, type Clue, type Size, type Style } from "../puzzle/model.ts";
import { shapeOf, shapesOf, strongest, type Shape } from "../puzzle/shape.ts";
import { formatSize } from "../puzzle/size.ts";
import { fallsToBlocks } from "../solve/deduce/blocks.ts";
import { isPlain } from "../solve/deduce/grade.ts";
import { ROUTINE, WHAT_IF } from "../solve/deduce/ladder.ts";
import { solvesOnTable } from "../solve/deduce/table.ts";
import { drawAnswer } from "./dealer.ts";
import { Draft } from "./draft.ts";
import { checkFeasible } from "./feasible.ts";
import { joinClues } from "./join.ts";
import { drawCarried, type Carrying } from "./mystery/carried.ts";
import { deckFor } from "./mix.ts";
import type { ClueRequest } from "./request.ts";
import { tellsOf } from "./tell.ts";
import { drawEvidence, drawStatements } from "./whodunit.ts";

export interface Generated {
  readonly size: Size;
  readonly clues: readonly Clue[];
  readonly answer: Answer;
}

/** What is settled about a case of a mystery before its clues are drawn. Suspects are given by their positions. */
export interface Foregone extends Carrying {
  readonly culprit: number;
  accepts(puzzle: Generated): boolean;
}

export const CEILINGS: Record<Grade, number> = {
  beginner: ROUTINE,
  easy: ROUTINE,
  medium: 4,
  hard: 5,
  expert: WHAT_IF,
};

/** The share of a puzzle's clues that logic could do without, though the grade's techniques cannot. */
const MOST_SPARE = 0.1;
const MOST_DRAFTS = 20_000;
const PATIENCE = 400;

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
  grid: { least: 0.17, most: 0.5, lingering: 1 },
};

/** So many give even a large puzzle an editor's voice. */
const ENOUGH_JOINS = 4;

/**
 * A solver could guess an either-clue's true half if it were mentioned less. The draw nearly evens that out, and a draft
 * survives each such giveaway that no opposite one cancels with this chance, which does the rest.
 */
const TELL_SURVIVES = 0.92;

/** A small puzzle has no room for every device that is asked for. */
const DEVICES_A_PUZZLE = 2;

function mostlyOneKind(clues: readonly Clue[]): boolean {
  const kinds = clues.map((clue) => strongest(clue).kind);
  return kinds.some((kind) => 2 * kinds.filter((other) => other === kind).length > Math.max(2, kinds.length));
}

/** For each device that this puzzle is to have, the shapes of the deck that would bring it. */
function featured({ devices = [], size }: ClueRequest, deck: readonly Shape[], random: Random): Shape[][] {
  const offered = devices.map((device) => deck.filter((shape) => shapesOf(device).includes(shape)));
  const room = Math.min(DEVICES_A_PUZZLE, Math.ceil(((size.positions - 1) * size.categories) / 5));
  return shuffled(
    random,
    offered.filter((shapes) => shapes.length > 0),
  ).slice(0, room);
}

/** A puzzle of exactly the grade asked for, which needs every part of every clue at that grade. */
export function generateClues(request: ClueRequest, random: Random, foregone?: Foregone): Generated {
  const { size, grade, style, joinable = [], question, devices = [], topics = [] } = request;
  checkFeasible(size, grade);
  const ceiling = CEILINGS[grade];
  const deck = deckFor(request);
  let features = featured(request, deck, random);
  const answer = drawAnswer(size, random);
  const whodunit = devices.includes("culprit");
  if (whodunit) answer[CULPRIT] = foregone?.culprit ?? below(random, size.positions);
  const whole = whodunit ? { ...size, suspects: 0 } : size;
  // Supposing each suspect the liar in turn solves nearly any case by rung 5, so an expert one ends on evidence.
  let topic = devices.includes("liar") && ceiling > ROUTINE && ceiling < WHAT_IF ? pick(random, topics) : undefined;
  const withheld = itemsOf(size).flatMap((item) =>
    question?.sought.includes(categoryOf(item)) ? [[question.asked, item] as const] : [],
  );
  const { least, most, lingering } = grade === "beginner" || joinable.length === 0 ? SINGLE : JOINING[style];
  const draft = new Draft(topic ? whole : size, answer, random, request, { withheld, lingering });

  // Few drafts need every one of many carried clues.
  const mostDrafts = MOST_DRAFTS * (foregone?.carried.length ? 20 : 1);
  for (let drafts = 0; drafts < mostDrafts && deck.length > 0; drafts++) {
    // Some casts have no room for a feature, and some sizes none for a way of speaking.
    if (drafts > 0 && drafts % PATIENCE === 0) [features, topic] = [features.slice(1), topic && pick(random, topics)];
    const statements = topic ? drawStatements(size, answer, topic, random) : [];
    const carried = foregone?.carried.length ? drawCarried(request, answer, foregone, random) : [];
    if (!draft.grow(deck, [...carried, ...statements], features) || !draft.strip(ceiling)) continue;
    const parts = draft.clues.slice(carried.length + statements.length);
    const shapes = parts.map((part) => shapeOf(strongest(part)));
    if (!features.every((feature) => shapes.some((shape) => feature.includes(shape)))) continue;
    if (grade !== "beginner" && mostlyOneKind(parts)) continue;
    if (grade === "easy" && parts.every(isPlain)) continue;
    const clues = joinClues(parts, answer, { shapes: joinable, most: Math.floor(most * parts.length), withheld });
    const joins = parts.length - clues.length;
    if (devices.length === 0 && joins < Math.min(ENOUGH_JOINS, Math.floor(least * parts.length))) continue;
    if (random() > TELL_SURVIVES ** tellsOf(clues, answer).reduce((sum, tell) => sum + tell, 0)) continue;
    // A row comes with a fill-in table, which has to be enough for a newcomer.
    if (ceiling === ROUTINE && style === "row" && !solvesOnTable({ size, clues })) continue;
    if (ceiling === WHAT_IF && style === "row" && fallsToBlocks({ size, clues })) continue;
    if (ceiling > ROUTINE && draft.sparesMoreThan(Math.floor(MOST_SPARE * clues.length))) continue;
    const evidence = whodunit && !topic ? drawEvidence(size, answer, [...carried, ...clues], random) : undefined;
    if (whodunit && !topic && !evidence) continue;
    // The order in which clues were drawn would show the way through.
    const all = [...carried, ...shuffled(random, clues), ...(evidence ? [evidence] : statements)];
    const puzzle = { size: whole, clues: all, answer };
    if (foregone?.accepts(puzzle) ?? true) return puzzle;
  }
  throw new InputError(
    `No ${grade} puzzle of size ${formatSize(size)} could be made from the kinds of clue that this theme can word.`,
    "Ask for a larger size, a lower grade or fewer devices, or give the theme's axis more kinds of sentence.",
  );
}
