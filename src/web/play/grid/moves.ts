import { CULPRIT } from "../../../puzzle/model.ts";
import { changeOf, positionOf } from "../game.ts";
import { spotOfMark, type Spot } from "../marks.ts";
import { marked, type Session } from "../session.ts";
import type { Subject } from "../subject.ts";
import { cellOf, nextSign, type Pen } from "./marks.ts";

/** Crosses out the cells of a run that are blank or pencilled, as one move. */
export function crossOut(subject: Subject, session: Session, cells: readonly Spot[], pen: Pen): Session {
  const { signs } = positionOf(session.game);
  const sign = pen === "pencil" ? "pencil-cross" : "cross";
  const open = cells.filter((cell) => ![sign, "cross", "tick"].includes(signs.get(cell) ?? ""));
  return marked(
    subject,
    session,
    open.map((cell) => changeOf(cell, sign)),
    () => false,
  );
}

/** Uses a pen on a cell, or rubs the cell out. */
export function write(subject: Subject, session: Session, cell: Spot, pen: Pen | "eraser"): Session {
  const before = positionOf(session.game).signs.get(cell);
  const sign = pen === "eraser" ? undefined : nextSign(pen, before);
  if (sign === before) return session;
  const next = marked(subject, session, [changeOf(cell, sign)], (marks) => marks.map(spotOfMark).includes(cell));
  const suspects = sign === "tick" && subject.suspects.some((one) => cellOf(one, CULPRIT) === cell);
  return suspects && next.aid.kind === "none" && !session.tutored ? { ...next, aid: { kind: "suspicion" } } : next;
}
