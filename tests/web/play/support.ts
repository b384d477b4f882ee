import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { composePuzzle } from "../../../src/generate/compose.ts";
import type { View } from "../../../src/solve/deduce/step.ts";
import { listThemes, loadLanguage } from "../../../src/project/catalogue.ts";
import { NEW_GAME } from "../../../src/web/play/game.ts";
import { cellOf } from "../../../src/web/play/grid/marks.ts";
import { type Spot } from "../../../src/web/play/marks.ts";
import { NO_AID, type Session } from "../../../src/web/play/session.ts";
import { gridSubject } from "../../../src/web/play/grid/subject-of.ts";
import type { Grade } from "../../../src/puzzle/grade.ts";
import { itemsOf, onAxis } from "../../../src/puzzle/model.ts";
import { parseSize } from "../../../src/puzzle/size.ts";
import { answerOf, sizeOf, type StoredPuzzle } from "../../../src/puzzle/stored.ts";
import type { GridSubject } from "../../../src/web/play/grid/subject.ts";

/** A project with nothing of its own, so only the built-in themes and languages are found. */
const EMPTY = join(tmpdir(), "zebrapress-no-such-project");

export const languageOf = (code: string) => loadLanguage(EMPTY, code);
export const english = languageOf("en");
export const houses = listThemes(EMPTY, "en").find(({ id }) => id === "houses")!;

export function subjectAt(size: string, grade: Grade, slot = 0): GridSubject {
  const order = { seed: "play", collection: "test", slot, size: parseSize(size), grade };
  return gridSubject(composePuzzle({ ...order, theme: houses, language: english }), english);
}

export const sessionIn = (view: View): Session => ({ game: NEW_GAME, view, aid: NO_AID });

/** The cell that gives each item its position, or a position `shift` further on. */
export function axisCells(stored: StoredPuzzle, shift = 0): Spot[] {
  const [answer, size] = [answerOf(stored), sizeOf(stored)];
  const items = itemsOf(size).filter((item) => !onAxis(item));
  return items.map((item) => cellOf((answer[item] + shift) % size.positions, item));
}

export const fixture = (name: string): string =>
  readFileSync(join(import.meta.dirname, "../../fixtures/play", name), "utf8");
