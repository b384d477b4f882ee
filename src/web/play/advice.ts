import type { Mark, View } from "../../solve/deduce/step.ts";
import type { PhraseIn } from "../../words/language/say.ts";
import { positionOf, type Game } from "./game.ts";
import { inkOf, signOf, spotOfMark, type Signs, type Spot } from "./marks.ts";
import { isFinished, type Aid, type Command, type Session } from "./session.ts";
import { countedOn } from "./solves.ts";
import { stagesOf, type Hint, type ShownStep, type StepHint, type Subject } from "./subject.ts";
import { clockText, dateText } from "./time.ts";

/** Why a cell is lit: a step marks it or relies on it, or the player's mark in it is wrong or right. */
export type Light = "target" | "used" | "wrong" | "right";

/** What the page shows for the help in hand. */
export interface Advice {
  readonly heading: string;
  /** Whole sentences. */
  readonly lines: readonly string[];
  readonly tone?: "good" | "bad";
  /** The buttons on offer, the main one first; a label is a key under `play.actions`. */
  readonly actions: readonly (readonly [command: Command, label: PhraseIn<"play.actions">])[];
  /** In a whodunit, those who can be accused now. */
  readonly suspects?: readonly number[];
  readonly clues?: readonly number[];
  readonly lights?: ReadonlyMap<Spot, Light>;
  /** Shown on the board in place of the player's own. */
  readonly signs?: Signs;
  /** Shown in place of the player's own view, where that has no cell for a hint. */
  readonly view?: View;
  /** The pen that a lesson asks for. */
  readonly pen?: string;
  readonly finished?: boolean;
  /** The answer is the news, so it stands beside the advice, where nothing covers it. */
  readonly ended?: boolean;
}

const CLOSE = ["close", "close"] as const;
const STEPS = ["walk", "steps"] as const;

const lit = (marks: readonly Mark[], light: Light): [Spot, Light][] => marks.map((mark) => [spotOfMark(mark), light]);
const stepLights = ({ uses, marks }: ShownStep): Map<Spot, Light> =>
  new Map([...lit(uses, "used"), ...lit(marks, "target")]);
const signsOf = (marks: readonly Mark[]): Signs => new Map(marks.map((mark) => [spotOfMark(mark), signOf(mark)]));

export const spotList = (subject: Subject, marks: readonly Mark[]): string =>
  marks.map((mark) => subject.spotName(spotOfMark(mark))).join(subject.text("separator.cells"));

/** A long deduction has more clues than a phone can show, so each part lights only those whose numbers it gives. */
const citedIn = (line: string, { clues }: ShownStep): number[] =>
  clues.filter((clue) => line.match(/\d+/g)?.includes(String(clue + 1)));

/** Where a lit cell would give the result away, the reason comes first, and the player can draw the conclusion. */
function reasonFirst({ text }: Subject, { where, parts, step }: StepHint, stage: number): Advice {
  const left = parts.length + 1 - stage;
  const next = left === 0 ? "apply" : stage === 1 ? "reason" : left === 1 ? "cells" : "forward";
  return {
    heading: text("hint.heading", { stage: left === 0 ? 3 : Math.min(stage, 2) }),
    lines: [[where, ...parts][stage - 1]],
    actions: [["hint", next], CLOSE],
    lights: left === 0 ? stepLights(step) : stage > 1 ? new Map(lit(step.uses, "used")) : undefined,
  };
}

function hintAdvice(subject: Subject, { view, tutored }: Session, hint: Hint, stage: number): Advice {
  const { text } = subject;
  const cells = spotList(subject, hint.marks);
  if (hint.kind === "mistake") {
    const [mark] = hint.marks;
    const hidden = subject.isHidden?.(mark, view) ? [text("check.onGrid")] : [];
    return {
      heading: text("hint.mistake"),
      lines: [text(mark.match ? "hint.wrongTick" : "hint.wrongCross", { cells }), ...hidden],
      tone: "bad",
      actions: [["hint", "eraseOne"], ["rewind", "rewind"], CLOSE],
      lights: new Map(lit(hint.marks, "wrong")),
    };
  }
  const heading = text("hint.heading", { stage: Math.min(stage, 3) });
  const next = stage === stagesOf(hint) ? "apply" : stage === 1 ? "cells" : stage === 2 ? "reason" : "forward";
  const actions = [["hint", next], CLOSE] as const;
  const lights = new Map(lit(hint.marks, "target"));
  if (hint.kind === "gift")
    return { heading, actions, lights, lines: [text(stage < 3 ? "hint.stuck" : "hint.gift", { cells })] };
  const { step, where, which, parts } = hint;
  const about = { clues: step.clues, view: hint.view };
  if (tutored) {
    const kinds = new Set(step.marks.map(signOf));
    const how =
      hint.task?.how ??
      text(`tutor.${kinds.size > 1 ? "both" : step.marks[0].match ? "tick" : "cross"}`, {
        count: step.marks.length,
        cells,
      });
    return {
      ...about,
      heading: text("tutor.heading"),
      lines: [...parts, how],
      pen: hint.task?.pen,
      actions: [],
      lights: stepLights(step),
    };
  }
  if (which === undefined) return { ...about, ...reasonFirst(subject, hint, stage) };
  const common = { ...about, heading, actions };
  if (stage > 2) {
    const line = parts[stage - 3];
    return {
      ...common,
      clues: parts.length > 1 ? citedIn(line, step) : step.clues,
      lines: [line],
      lights: stepLights(step),
    };
  }
  if (stage === 1) return { ...common, lines: hint.view === view ? [where] : [where, text("hint.onGrid")] };
  return { ...common, lines: which ? [where, which] : [where], lights };
}

function checkAdvice(subject: Subject, { view }: Session, signs: Signs): Advice {
  const { text } = subject;
  const [heading, count, wrong] = [text("check.heading"), inkOf(signs).length, subject.wrongMarks(signs)];
  if (count === 0) return { heading, lines: [text("check.empty")], actions: [CLOSE] };
  if (wrong.length === 0) return { heading, lines: [text("check.right", { count })], tone: "good", actions: [CLOSE] };
  const hidden = wrong.some((mark) => subject.isHidden?.(mark, view)) ? [text("check.onGrid")] : [];
  return {
    heading,
    lines: [text("check.wrong", { count: wrong.length, cells: spotList(subject, wrong) }), ...hidden],
    tone: "bad",
    actions: [["erase", wrong.length === 1 ? "eraseOne" : "erase"], ["rewind", "rewind"], CLOSE],
    lights: new Map(lit(wrong, "wrong")),
  };
}

function compareAdvice(subject: Subject, signs: Signs): Advice {
  const { text } = subject;
  const [ink, wrong] = [inkOf(signs), subject.wrongMarks(signs)];
  const ticks = ink.filter(({ match }) => match);
  const tally = text("compare.tally", { right: ink.length - wrong.length, wrong: wrong.length });
  return {
    heading: text("compare.heading"),
    lines: [...subject.closing, ...(ink.length > 0 ? [tally, text("compare.key")] : [text("compare.blank")])],
    ended: true,
    actions: [STEPS, ["restart", "again"], CLOSE],
    lights: new Map([...lit(ticks, "right"), ...lit(wrong, "wrong")]),
    signs: subject.answerSigns(wrong),
  };
}

function walkAdvice({ text }: Subject, { steps, index }: Extract<Aid, { kind: "walk" }>): Advice {
  const { step, text: line } = steps[index];
  return {
    heading: text("walk.heading", { step: index + 1, steps: steps.length }),
    lines: [line],
    actions: index + 1 < steps.length ? [["forward", "forward"], ["back", "back"], CLOSE] : [CLOSE, ["back", "back"]],
    clues: step.clues,
    lights: stepLights(step),
    signs: signsOf(steps.slice(0, index + 1).flatMap((done) => done.step.marks)),
  };
}

function verdictOn({ text }: Subject, { game, tutored }: Session): string {
  const { seconds, hints, peeked } = game.finish ?? game;
  if (tutored) return text("tutor.done");
  if (game.gaveUp) return text("end.seen");
  return text(peeked ? "end.peeked" : hints > 0 ? "end.helped" : "end.alone", {
    time: clockText(seconds),
    count: hints,
  });
}

/** Says what a daily that was finished after its date does for the streak. */
function streakLine({ text, phrasebook }: Subject, { day, finish }: Game): string[] {
  if (!day || !finish || finish.on <= day) return [];
  return [text(countedOn(finish) === day ? "end.inTime" : "end.late", { date: dateText(day, phrasebook.code) })];
}

const suspicionLines = (subject: Subject, game: Game, cleared: readonly number[] = []): string[] =>
  (subject.suspected?.(positionOf(game).signs) ?? [])
    .filter((suspect) => !cleared.includes(suspect))
    .slice(-1)
    .map((suspect) => subject.text("culprit.suspected", { name: subject.nameOf(suspect) }));

function accusationAdvice(subject: Subject, { game }: Session): Advice {
  const [{ suspects, text }, { accused = [] }] = [subject, positionOf(game)];
  const cleared = accused.slice(-1).map((suspect) => text("culprit.innocent", { name: subject.nameOf(suspect) }));
  return {
    heading: text("culprit.heading"),
    lines: [...cleared, ...suspicionLines(subject, game, accused), text("culprit.accuse")],
    tone: cleared.length > 0 ? "bad" : undefined,
    actions: [],
    suspects: suspects.filter((suspect) => !accused.includes(suspect)),
  };
}

/** With no help asked for, the page speaks only when everything has a place. */
function endAdvice(subject: Subject, session: Session, signs: Signs): Advice | undefined {
  const { text } = subject;
  if (!subject.isFull(signs)) return undefined;
  if (!subject.isSolved(signs))
    return { heading: text("end.notYet"), lines: [text("end.full")], tone: "bad", actions: [["check", "check"]] };
  if (!isFinished(subject, session.game)) return accusationAdvice(subject, session);
  return {
    heading: text(session.game.gaveUp ? "end.complete" : "end.solved"),
    lines: [...subject.closing, verdictOn(subject, session), ...streakLine(subject, session.game)],
    tone: "good",
    actions: [["restart", "again"], ...(subject.endsWithSteps && !session.tutored ? [STEPS] : [])],
    finished: true,
    ended: true,
  };
}

export function adviceFor(subject: Subject, session: Session): Advice | undefined {
  const { aid } = session;
  const { signs } = positionOf(session.game);
  switch (aid.kind) {
    case "none":
      return endAdvice(subject, session, signs);
    case "suspicion":
      return (
        endAdvice(subject, session, signs) ?? {
          heading: subject.text("culprit.heading"),
          lines: [...suspicionLines(subject, session.game), subject.text("culprit.early")],
          actions: [CLOSE],
        }
      );
    case "hint":
      return hintAdvice(subject, session, aid.hint, aid.stage);
    case "check":
      return checkAdvice(subject, session, signs);
    case "confirm":
      return {
        heading: subject.text("confirm.heading"),
        lines: [subject.text("confirm.text")],
        actions: [
          ["close", "stay"],
          ["compare", "compare"],
        ],
      };
    case "unreached":
      return {
        heading: subject.text("tools.hint"),
        lines: [subject.text("hint.unreached")],
        tone: "bad",
        actions: [CLOSE],
      };
    case "compare":
      return compareAdvice(subject, signs);
    case "walk":
      return walkAdvice(subject, aid);
  }
}
