import { hash } from "node:crypto";
import { outlineOf } from "../../family/outlines.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Looks } from "../../puzzle/outline.ts";
import { kept } from "../../base/maps.ts";

/** The bytes of a puzzle's file. */
export const fileText = (puzzle: unknown): string => `${JSON.stringify(puzzle, null, 2)}\n`;

export const hashOf = (data: string | Uint8Array): string => hash("sha256", data).slice(0, 16);

const logicKeys = new WeakMap<AnyPuzzle, string>();

/** Equal for the same puzzle in other words. */
export const logicKey = (puzzle: AnyPuzzle): string =>
  kept(logicKeys, puzzle, () => hashOf(outlineOf(puzzle).logicText(puzzle)));

export function looksOf(puzzle: AnyPuzzle): Looks | undefined {
  const looks = outlineOf(puzzle).looks?.(puzzle);
  return looks && { ...looks, rough: hashOf(looks.rough), fine: hashOf(looks.fine) };
}

export const textHash = (text: string): string => hashOf(text).slice(0, 8);

/** A hash for each text of a puzzle that a user might edit. */
export function textHashes(puzzle: AnyPuzzle): string {
  const { title, intro, question, answer = "", clues } = puzzle;
  const texts = [title, intro, question, answer, ...clues.map(({ text }) => text)];
  return [...texts, ...outlineOf(puzzle).otherTexts(puzzle)].map(textHash).join(" ");
}
