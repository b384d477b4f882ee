import { hash } from "node:crypto";
import { phrasesOf } from "../../generate/reword/reword.ts";
import { logicText } from "../../puzzle/compare.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";

/** The bytes of a puzzle's file. */
export const fileText = (puzzle: unknown): string => `${JSON.stringify(puzzle, null, 2)}\n`;

export const hashOf = (data: string | Uint8Array): string => hash("sha256", data).slice(0, 16);

/** Equal for the same puzzle in other words. */
export const logicKey = (puzzle: StoredPuzzle): string => hashOf(logicText(puzzle));

export const textHash = (text: string): string => hashOf(text).slice(0, 8);

/** A hash for each text of a puzzle that a user might edit. */
export function textHashes({ title, intro, question, answer = "", clues, categories }: StoredPuzzle): string {
  const texts = [title, intro, question, answer, ...clues.map(({ text }) => text), ...categories.map(phrasesOf)];
  return [...texts, ...categories.flatMap(({ cards = [], pictures = [] }) => [...cards, ...pictures])]
    .map(textHash)
    .join(" ");
}
