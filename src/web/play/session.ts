import type { Mark, View } from "../../solve/deduce/step.ts";
import { erasing, play, positionOf, redo, restart, rewind, undo, unfolded } from "./game.ts";
import { withHint, withOtherBoard, writing, type Change, type Game } from "./game.ts";
import { spotOfMark, type Signs } from "./marks.ts";
import { stagesOf, type Hint, type Subject } from "./subject.ts";

/** The help on show. A hint's stages are: which clue, which cells, and each part of the reason. */
export type Aid =
  | { readonly kind: "none" | "check" | "confirm" | "compare" | "suspicion" | "unreached" }
  | { readonly kind: "hint"; readonly hint: Hint; readonly stage: number }
  | { readonly kind: "walk"; readonly steps: ReturnType<Subject["steps"]>; readonly index: number };

export interface Session {
  readonly game: Game;
  /** Absent where a family has only one. */
  readonly view?: View;
  readonly aid: Aid;
  /** In the tutorial the next step is always on show, and the player makes its marks. */
  readonly tutored?: boolean;
}

export const NO_AID: Aid = { kind: "none" };

/** While the answer or the worked solution is on the board, the player's own marks wait untouched. */
export const isShowing = ({ aid }: Session): boolean => aid.kind === "compare" || aid.kind === "walk";

/** A whodunit ends only when the culprit is accused. */
export function isFinished({ culprit, isSolved }: Subject, game: Game): boolean {
  const { signs, accused = [] } = positionOf(game);
  return (culprit === undefined || accused.includes(culprit)) && isSolved(signs);
}

/** Earlier releases did not note a try's finish. A board that is found finished is dated by the latest solve. */
function withFinishNoted(subject: Subject, game: Game): Game {
  const { finish, gaveUp, seconds, hints, solves } = game;
  const latest = solves?.at(-1);
  return finish || gaveUp || !latest || !isFinished(subject, game)
    ? game
    : { ...game, finish: { ...latest, seconds, hints } };
}

/** A saved game, ready to be played on. */
export const resumed = (subject: Subject, game: Game): Game =>
  isFinished(subject, game) ? withFinishNoted(subject, unfolded(game)) : game;

/** What to do next from the player's own marks. The oldest mistake comes first, as the likeliest cause of the others. */
export function hintFor(subject: Subject, signs: Signs, view: View | undefined): Hint | undefined {
  const [mistake] = subject.wrongMarks(signs);
  return mistake ? { kind: "mistake", marks: [mistake] } : subject.nextHint(signs, view);
}

const factsOf = (kind: Hint["kind"], marks: readonly Mark[]): string[] =>
  marks.map((mark) => `${kind === "mistake" ? "wrong" : "next"} ${spotOfMark(mark)}`);

function withGame(subject: Subject, session: Session, game: Game, aid = NO_AID): Session {
  const solved = game.solved || (!game.gaveUp && isFinished(subject, game));
  return { ...session, game: { ...game, solved }, aid };
}

/** Seeing the answer or the steps is help, unless the puzzle is done. */
export function peek(subject: Subject, session: Session): Session {
  const { game } = session;
  return game.peeked || game.finish || isFinished(subject, game)
    ? session
    : { ...session, game: { ...game, peeked: true } };
}

/** Puts the next step on show for a learner who has none. */
export function guided(subject: Subject, session: Session): Session {
  const idle = session.tutored && session.aid.kind === "none";
  const found = idle && hintFor(subject, positionOf(session.game).signs, session.view);
  return found ? { ...session, aid: { kind: "hint", hint: found, stage: 3 } } : session;
}

/** Makes some changes as one move. A hint that they follow stays up until all its marks are made. */
export function marked(
  subject: Subject,
  session: Session,
  write: readonly Change[],
  follows: (marks: readonly Mark[]) => boolean,
): Session {
  if (isShowing(session) || write.length === 0) return session;
  const [{ aid }, game] = [session, play(session.game, { write })];
  const { signs } = positionOf(game);
  const marks = aid.kind === "hint" && aid.hint.kind !== "mistake" ? aid.hint.marks : [];
  const stays = follows(marks) && !marks.every((mark) => subject.isMade(signs, mark)) && !isFinished(subject, game);
  return withGame(subject, session, game, stays ? aid : NO_AID);
}

/** A wrong accusation clears a suspect, so it counts as a hint. */
export function accuse(subject: Subject, session: Session, suspect: number): Session {
  const game = play(session.game, { accuse: suspect });
  return withGame(subject, session, suspect === subject.culprit ? game : withHint(game, [`innocent ${suspect}`]));
}

export const strike = (session: Session, clue: number): Session => ({
  ...session,
  game: play(session.game, { strike: clue }),
});

function walk(subject: Subject, session: Session): Session {
  const steps = subject.steps(session.view);
  if (steps.length === 0) return { ...session, aid: { kind: "confirm" } };
  return { ...peek(subject, session), aid: { kind: "walk", steps, index: 0 } };
}

/** Hints and worked steps belong to the view that they were found for. Going back to the table ends a hint on the grid. */
export function withView(subject: Subject, session: Session, view: View | undefined): Session {
  const turned = { ...session, view, aid: session.aid.kind === "hint" ? NO_AID : session.aid };
  return session.aid.kind === "walk" ? walk(subject, turned) : turned;
}

/** Each call goes a stage further, and the last makes the move. */
function hint(subject: Subject, session: Session): Session {
  const { game, view, aid } = session;
  if (aid.kind === "hint") {
    if (aid.stage < stagesOf(aid.hint)) return { ...session, aid: { ...aid, stage: aid.stage + 1 } };
    const move = aid.hint.kind === "step" ? aid.hint.move : undefined;
    return withGame(
      subject,
      session,
      play(game, move ?? (aid.hint.kind === "mistake" ? erasing : writing)(aid.hint.marks)),
    );
  }
  const found = hintFor(subject, positionOf(game).signs, view);
  if (!found) return { ...session, aid: NO_AID };
  const stage = ({ step: 1, gift: 2, mistake: 3 } as const)[found.kind];
  return {
    ...session,
    game: withHint(game, factsOf(found.kind, found.marks)),
    aid: { kind: "hint", hint: found, stage },
  };
}

/** A check that finds a mistake has told the player something, so it counts as a hint. */
function check({ wrongMarks }: Subject, session: Session): Session {
  const wrong = wrongMarks(positionOf(session.game).signs);
  return { ...session, game: withHint(session.game, factsOf("mistake", wrong)), aid: { kind: "check" } };
}

function compare(subject: Subject, session: Session): Session {
  const { game } = peek(subject, session);
  return {
    ...session,
    game: { ...game, gaveUp: game.gaveUp || !(game.finish || isFinished(subject, game)) },
    aid: { kind: "compare" },
  };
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

/** These only bring back a board that was there before, so they make no new solve. */
const revisiting = (change: (game: Game) => Game): Handler =>
  changing((game, subject) => withFinishNoted(subject, change(game)));

const showing =
  (kind: "none" | "confirm"): Handler =>
  (_, session) => ({ ...session, aid: { kind } });

/** Everything that a button can ask of a session. */
export const COMMANDS = {
  undo: revisiting(undo),
  redo: revisiting(redo),
  swap: revisiting(withOtherBoard),
  restart: changing(restart),
  rewind: changing((game, { wrongMarks }) => rewind(game, wrongMarks)),
  erase: changing((game, { wrongMarks }) => play(game, erasing(wrongMarks(positionOf(game).signs)))),
  hint,
  check,
  "give-up": showing("confirm"),
  close: showing("none"),
  compare,
  walk,
  forward: (_, session) => turnTo(session, 1),
  back: (_, session) => turnTo(session, -1),
} satisfies Record<string, Handler>;

export type Command = keyof typeof COMMANDS;
