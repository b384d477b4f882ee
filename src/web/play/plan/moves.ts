import type { Cell, Person } from "../../../puzzle/plan/model.ts";
import { changeOf, positionOf, type Change } from "../game.ts";
import { pairOf, spotAt, type Sign, type Signs, type Spot } from "../marks.ts";
import { marked, type Session } from "../session.ts";
import { EVERYONE, maybeSpot, personAt, markingOf } from "./marks.ts";
import type { PlanSubject } from "./subject.ts";

export const PLAN_PENS = ["place", "cross", "maybe", "not"] as const;
export type BoardPen = (typeof PLAN_PENS)[number];

/** The pens that write a sign, which a second use rubs out. */
type Scribble = Exclude<BoardPen, "place">;

const signsIn = ({ game }: Session): Signs => positionOf(game).signs;

const rubbedOut = (signs: Signs, spots: readonly Spot[]): Change[] =>
  spots.filter((spot) => signs.has(spot)).map((spot) => changeOf(spot, undefined));

/** A hint stays up while the player works on its cells. */
const move = (subject: PlanSubject, session: Session, changes: readonly Change[]): Session =>
  marked(subject, session, changes, (marks) => marks.some(({ a }) => changes.some(([cell]) => cell === a)));

/** Takes someone from wherever they are to a cell, or off the plan. A cell that is blocked or taken changes nothing. */
export function placePerson(subject: PlanSubject, session: Session, who: Person, cell: Cell | undefined): Session {
  const signs = signsIn(session);
  const marking = markingOf(signs);
  const from = marking.placed.get(who);
  const lift = from === undefined ? [] : [changeOf(spotAt(from, who), undefined)];
  if (cell === undefined) return move(subject, session, lift);
  if (!subject.open.has(cell) || personAt(marking, cell) !== undefined) return session;
  const uncross = rubbedOut(signs, [spotAt(cell, EVERYONE)]);
  return move(subject, session, [...lift, ...uncross, changeOf(spotAt(cell, who), "tick")]);
}

/** Writes a sign in the free cells of a run, or rubs it out if they all have it. */
export function scribble(
  subject: PlanSubject,
  session: Session,
  pen: Scribble,
  who: Person,
  cells: readonly Cell[],
): Session {
  const signs = signsIn(session);
  const marking = markingOf(signs);
  const free = cells.filter((cell) => subject.open.has(cell) && personAt(marking, cell) === undefined);
  const spotsIn = (cell: Cell): Record<Scribble, Spot> => ({
    cross: spotAt(cell, EVERYONE),
    maybe: maybeSpot(cell, who),
    not: spotAt(cell, who),
  });
  const lacking = free.map(spotsIn).filter((spots) => !signs.has(spots[pen]));
  if (lacking.length === 0)
    return move(
      subject,
      session,
      rubbedOut(
        signs,
        free.map((cell) => spotsIn(cell)[pen]),
      ),
    );
  const sign: Sign = pen === "maybe" ? "pencil-tick" : "cross";
  // Of someone in one cell, "maybe" and "not" replace each other.
  const opposite = ({ cross: undefined, maybe: "not", not: "maybe" } as const)[pen];
  const changes = lacking.flatMap((spots) => [
    ...rubbedOut(signs, opposite ? [spots[opposite]] : []),
    changeOf(spots[pen], sign),
  ]);
  return move(subject, session, changes);
}

/** Rubs out the uppermost of what a cell has: a person, else a cross, else every maybe and not. */
export function rubOutCell(subject: PlanSubject, session: Session, cell: Cell): Session {
  const signs = signsIn(session);
  const all = [...signs.keys()].filter((spot) => pairOf(spot)[0] === cell);
  const top = all.find((spot) => signs.get(spot) === "tick") ?? all.find((spot) => spot === spotAt(cell, EVERYONE));
  return move(subject, session, rubbedOut(signs, top === undefined ? all : [top]));
}
