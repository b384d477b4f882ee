import type { Mark, Step, View } from "../../solve/deduce/step.ts";
import { workedSolution } from "../../words/steps/steps.ts";
import { changeOf, erasing, play, positionOf, redo, restart, rewind, undo, writing } from "./game.ts";
import type { Game } from "./game.ts";
import { hintFor, type Hint } from "./hint.ts";
import { cellOfMark, isSolved, nextSign, signOf, wrongMarks, type Cell, type Pen } from "./marks.ts";
import type { Subject } from "./subject.ts";

/** The help on show. A hint's stages are: which clue, which cells, the step with its reason. */
export type Aid =
  | { readonly kind: "none" | "check" | "confirm" | "compare" }
  | { readonly kind: "hint"; readonly hint: Hint; readonly stage: 1 | 2 | 3 }
  | { readonly kind: "walk"; readonly steps: readonly { step: Step; text: string }[]; readonly index: number };

export interface Session {
  readonly game: Game;
  readonly view: View;
  readonly aid: Aid;
}

export const NO_AID: Aid = { kind: "none" };

/** While the answer or the worked solution is on the board, the player's own marks wait untouched. */
export const isShowing = ({ aid }: Session): boolean => aid.kind === "compare" || aid.kind === "walk";

export const isFinished = ({ puzzle, answer }: Subject, game: Game): boolean =>
  isSolved(positionOf(game).signs, puzzle.size, answer);

function withGame(subject: Subject, session: Session, game: Game, aid = NO_AID): Session {
  const solved = game.solved || (!game.gaveUp && isFinished(subject, game));
  return { ...session, game: { ...game, solved }, aid };
}

/** Uses a pen on a cell, or rubs the cell out. */
export function write(subject: Subject, session: Session, cell: Cell, pen: Pen | "eraser"): Session {
  const before = positionOf(session.game).signs.get(cell);
  const sign = pen === "eraser" ? undefined : nextSign(pen, before);
  if (isShowing(session) || sign === before) return session;
  const game = play(session.game, { write: [changeOf(cell, sign)] });
  // A hint stays up while the player works through its cells.
  const { aid } = session;
  const marks = aid.kind === "hint" && aid.hint.kind !== "mistake" ? aid.hint.marks : [];
  const { signs } = positionOf(game);
  const isMade = (mark: Mark): boolean => signs.get(cellOfMark(mark)) === signOf(mark);
  const following = marks.some((mark) => cellOfMark(mark) === cell) && !marks.every(isMade);
  return withGame(subject, session, game, following && !isFinished(subject, game) ? aid : NO_AID);
}

export const strike = (session: Session, clue: number): Session => ({
  ...session,
  game: play(session.game, { strike: clue }),
});

function walk(subject: Subject, session: Session): Session {
  const steps = workedSolution(subject.stored, subject.phrasebook, session.view);
  return { ...session, aid: steps.length > 0 ? { kind: "walk", steps, index: 0 } : { kind: "confirm" } };
}

/** Hints and worked steps belong to the view that they were found for. */
export function withView(subject: Subject, session: Session, view: View): Session {
  if (view === session.view) return session;
  const turned = { ...session, view, aid: session.aid.kind === "hint" ? NO_AID : session.aid };
  return session.aid.kind === "walk" ? walk(subject, turned) : turned;
}

/** Each call goes a stage further, and the last makes the move. */
function hint(subject: Subject, session: Session): Session {
  const { game, view, aid } = session;
  if (aid.kind === "hint") {
    if (aid.stage < 3) return { ...session, aid: { ...aid, stage: aid.stage === 1 ? 2 : 3 } };
    return withGame(subject, session, play(game, (aid.hint.kind === "mistake" ? erasing : writing)(aid.hint.marks)));
  }
  const found = hintFor(subject, positionOf(game).signs, view);
  if (!found) return { ...session, aid: NO_AID };
  const stage = ({ step: 1, gift: 2, mistake: 3 } as const)[found.kind];
  return { view, game: { ...game, hints: game.hints + 1 }, aid: { kind: "hint", hint: found, stage } };
}

function turnTo(session: Session, by: number): Session {
  const { aid } = session;
  return aid.kind === "walk" && aid.steps[aid.index + by]
    ? { ...session, aid: { ...aid, index: aid.index + by } }
    : session;
}

type Handler = (subject: Subject, session: Session) => Session;

const changing =
  (change: (game: Game, subject: Subject) => Game): Handler =>
  (subject, session) =>
    withGame(subject, session, change(session.game, subject));

const showing =
  (kind: "none" | "check" | "confirm"): Handler =>
  (_, session) => ({ ...session, aid: { kind } });

/** Everything that a button can ask of a session. */
export const COMMANDS = {
  undo: changing(undo),
  redo: changing(redo),
  restart: changing(restart),
  rewind: changing((game, { answer }) => rewind(game, answer)),
  erase: changing((game, { answer }) => play(game, erasing(wrongMarks(positionOf(game).signs, answer)))),
  hint,
  check: showing("check"),
  "give-up": showing("confirm"),
  close: showing("none"),
  compare: (subject, { game, view }) => ({
    game: { ...game, gaveUp: game.gaveUp || !isFinished(subject, game) },
    view,
    aid: { kind: "compare" },
  }),
  walk,
  forward: (_, session) => turnTo(session, 1),
  back: (_, session) => turnTo(session, -1),
} satisfies Record<string, Handler>;

export type Command = keyof typeof COMMANDS;
