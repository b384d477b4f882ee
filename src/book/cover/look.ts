// What suits a book: the motifs, colour, design and headline that its themes and its puzzles suggest.
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { picturesIn } from "../../puzzle/pictures.ts";
import { MOST_MOTIFS, type ThemeCover } from "../../words/theme/cover.ts";

/** A theme with this share of the puzzles gives the book its colour, and with the next it speaks for the book. */
const [COLOURS_IT, LEADS] = [0.3, 0.6];
/** With more themes than this and no leader, no one motif stands for the book. */
const FEW_THEMES = 2;

const shareOf = (puzzles: readonly AnyPuzzle[], test: (puzzle: AnyPuzzle) => unknown): number =>
  puzzles.filter(test).length / puzzles.length;

export const mostlyCases = (puzzles: readonly AnyPuzzle[]): boolean =>
  shareOf(puzzles, ({ culprit }) => culprit) >= LEADS;

export const mostlyChildrens = (puzzles: readonly AnyPuzzle[]): boolean =>
  shareOf(puzzles, ({ children }) => children) >= LEADS;

export const isOneMystery = (puzzles: readonly AnyPuzzle[]): boolean =>
  puzzles.some(({ clues }) => clues.some(({ from }) => from));

/** The first of each list, then the second of each, and so on. */
const inTurn = (lists: readonly (readonly string[])[]): string[] =>
  Array.from({ length: MOST_MOTIFS }, (_, index) => lists.flatMap((list) => list[index] ?? [])).flat();

/** The book's themes, the commonest first. */
function themesByShare(
  puzzles: readonly AnyPuzzle[],
  coverOf: (puzzle: AnyPuzzle) => ThemeCover | undefined,
): { cover: ThemeCover; share: number }[] {
  const keyOf = ({ theme, language }: AnyPuzzle): string => `${language}/${theme}`;
  return [...new Map(puzzles.map((puzzle) => [keyOf(puzzle), puzzle]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, puzzle]) => ({ cover: coverOf(puzzle) ?? {}, share: shareOf(puzzles, (one) => keyOf(one) === key) }))
    .sort((a, b) => b.share - a.share);
}

/**
 * No answer is consulted, so nothing is given away. Of the puzzles' pictures, only those in `builtIn` are taken, since
 * a user's own may be photographs of a class.
 */
export function lookOf(
  puzzles: readonly AnyPuzzle[],
  coverOf: (puzzle: AnyPuzzle) => ThemeCover | undefined,
  builtIn: () => ReadonlySet<string>,
): ThemeCover {
  const themes = themesByShare(puzzles, coverOf);
  const [{ cover, share }] = themes;
  const leader = share >= LEADS ? cover : undefined;
  const named = leader?.motifs ?? inTurn(themes.map((theme) => theme.cover.motifs ?? []));
  const shown = leader?.motifs ? [] : picturesIn(puzzles).filter((name) => builtIn().has(name));
  const motifs = [...new Set([...named, ...shown])].slice(0, MOST_MOTIFS);
  const miscellany = !leader && themes.length > FEW_THEMES && motifs.length > 0;
  const usual = miscellany ? (mostlyCases(puzzles) ? "casebook" : "patchwork") : undefined;
  return {
    motifs: motifs.length > 0 ? motifs : undefined,
    colour: share >= COLOURS_IT ? cover.colour : undefined,
    design: leader?.design ?? (mostlyChildrens(puzzles) ? "playroom" : usual),
    headline: isOneMystery(puzzles) ? undefined : leader?.headline,
  };
}
