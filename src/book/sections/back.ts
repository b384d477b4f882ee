// The hints, worked solutions and answers, and the page references between them and the puzzles.
import { keeps } from "../interior.ts";
import type { Manuscript, Piece, NumberedPiece } from "../manuscript.ts";
import { textColumns } from "../page/flow.ts";
import { phrase } from "../page/layout.ts";
import { say } from "../../words/language/say.ts";
import { recalledIn } from "../page/recalled.ts";
import { byFamily, type BookLayout } from "../part.ts";
import { hintSlabs, type EntryHeading } from "../parts/back.ts";
import type { BookPuzzle } from "../parts/book-puzzle.ts";
import { section, type Section } from "../parts/headings.ts";
import { inLabelOrder, shuffledLede, veiled } from "../mystery/key.ts";
import { answerSlabs, solutionsSection } from "./key.ts";
import { ENDING_ANCHOR } from "../mystery/story.ts";

/** Each strength has a section to itself, so that reading one hint does not show the next. */
const STRENGTHS = [
  { part: "hint", name: "hints" },
  { part: "stronger", name: "stronger" },
  { part: "strongest", name: "strongest" },
] as const;

type Destination = "puzzle" | (typeof STRENGTHS)[number]["part"] | "answer" | "solution";

const hintsOf = ({ hint, strongerHints = [] }: Piece): string[] => (hint ? [hint, ...strongerHints] : []);

/** Of these parts, those that the book has for this puzzle. */
function referencesOf(
  { settings }: Manuscript,
  piece: Piece,
  number: number,
  parts: readonly Destination[],
): BookPuzzle["references"] {
  const [hint, stronger, strongest] = keeps(settings, "hints") ? hintsOf(piece) : [];
  const solution = piece.steps && keeps(settings, "solutions");
  const has = { puzzle: true, hint, stronger, strongest, solution, answer: keeps(settings, "answers") };
  return parts.filter((part) => has[part]).map((part) => ({ anchor: `${part}-${number}`, phrase: `see.${part}` }));
}

export const withNumbers = (manuscript: Manuscript): NumberedPiece[] =>
  manuscript.pieces.map((piece, index) => {
    const number = index + 1;
    const { alias } = piece;
    const references = (["hint", "solution", "answer"] as const).flatMap((part) =>
      referencesOf(manuscript, piece, number, [part]).map((plain): BookPuzzle["references"][number] => {
        if (!alias) return plain;
        // The finale's answer is with the ending, behind a warning.
        if (!alias.check && part !== "hint") return { ...plain, anchor: ENDING_ANCHOR };
        return { ...plain, phrase: `mystery.see.${part}`, values: { label: alias.label } };
      }),
    );
    return { ...piece, number, references };
  });

export function backSections(
  layout: BookLayout,
  manuscript: Manuscript,
  inOrder: readonly NumberedPiece[],
  name: "hints" | "solutions" | "answers",
): Section[] {
  const { mystery } = manuscript;
  const puzzles = inLabelOrder(inOrder)
    .filter(({ alias }) => name === "hints" || !alias || alias.check)
    .map((each) => (each.alias ? { ...each, puzzle: veiled(layout, each.puzzle, each.alias) } : each));
  const heading = (each: NumberedPiece, part: Destination, others: readonly Destination[]): EntryHeading => {
    const { alias, number, puzzle } = each;
    const anchor = `${part}-${number}`;
    if (!alias)
      return {
        anchor,
        title: `${number}. ${puzzle.title}`,
        references: referencesOf(manuscript, each, number, others),
      };
    // An answer's page would tell which hints are the finale's, and a puzzle's would name the case.
    const onward = referencesOf(
      manuscript,
      each,
      number,
      others.filter((other) => other !== "puzzle" && other !== "answer"),
    );
    const check =
      name === "answers" && alias.check ? [{ anchor: alias.check.anchor, phrase: "mystery.see.check" } as const] : [];
    return { anchor, title: alias.label, references: [...onward, ...check] };
  };
  const ledeOf = (which: "hints" | "answers"): string =>
    mystery
      ? shuffledLede(layout, which)
      : byFamily(
          layout.paperOf,
          puzzles.map(({ puzzle }) => puzzle),
        )
          .map(([part]) => part.ledeOf(layout, which))
          .join(say(layout.language, "steps.space"));
  if (name === "answers") {
    const entries = puzzles.map((each) => ({ heading: heading(each, "answer", ["puzzle"]), puzzle: each.puzzle }));
    return [
      section(
        layout,
        { name, title: phrase(layout, "answers.title"), lede: ledeOf(name) },
        answerSlabs(layout, entries),
      ),
    ];
  }
  if (name === "solutions") {
    const entries = puzzles.map((each) => ({ ...each, heading: heading(each, "solution", ["puzzle", "answer"]) }));
    return solutionsSection(layout, entries, mystery ? shuffledLede(layout, name) : phrase(layout, "solutions.lede"));
  }
  return STRENGTHS.flatMap(({ part, name }, strength) => {
    const slabs = puzzles.flatMap((each) => {
      const [hint, next] = hintsOf(each).slice(strength);
      const onward = next ? STRENGTHS[strength + 1].part : "answer";
      const over = heading(each, part, ["puzzle", onward]);
      return hint ? recalledIn(layout, ["hint", over, hint], () => hintSlabs(layout, over, hint)) : [];
    });
    if (slabs.length === 0) return [];
    const lede =
      name === "hints" ? ledeOf(name) : mystery ? shuffledLede(layout, name) : phrase(layout, `${name}.lede`);
    return section(layout, { name, title: phrase(layout, `${name}.title`), lede }, slabs, textColumns(layout));
  });
}
