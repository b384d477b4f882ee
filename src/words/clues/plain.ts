import { idOf } from "../../puzzle/id.ts";
import { categoryOf, isCompound, type Clue, type SimpleClue } from "../../puzzle/model.ts";
import { itemNamed, logicOf, type Category, type PuzzleFile, type StoredPuzzle } from "../../puzzle/stored.ts";
import { castOf, type Cast } from "../theme/cast.ts";
import { ClueWriter } from "./clue.ts";
import { phrasingOf } from "./phrasing.ts";
import { finished } from "../language/splice.ts";
import type { Grammar, Language } from "../language/language.ts";
import { fill } from "../language/say.ts";
import { scriptOf } from "../theme/script.ts";
import { introOf, questionOf } from "./story.ts";
import { themeFrom, type ThemeCategory } from "../theme/theme.ts";
import { titleFor } from "../language/titles.ts";

const first = (): number => 0;

function listed({ name, items, mention }: Category): ThemeCategory {
  return { name, items: items.map((item) => ({ name: item })), mention: mention?.replace("{}", "{item}") };
}

/** A puzzle's own categories, as a theme with no phrases. */
function plainCast({ categories }: PuzzleFile, language: Language): Cast {
  const [axis, ...others] = categories.map(listed);
  const theme = themeFrom({ axis, categories: others }, "plain", language.code);
  return castOf(
    theme,
    scriptOf(theme, language),
    categories.map(({ items }, i) => [i, items.map((_, index) => index)]),
  );
}

/** "Not before" leaves open that two items of different categories are in one place. */
function couldCoincide(clue: Clue): boolean {
  if (isCompound(clue) || clue.items.length !== 2 || clue.by === 0) return false;
  return ["before", "offset", "apart"].includes(clue.kind) && categoryOf(clue.items[0]) !== categoryOf(clue.items[1]);
}

/** A part of a compound clue is bracketed unless it is a short statement, so that nesting has one reading. */
function wordClue(
  clue: Clue,
  within: boolean,
  write: (clue: SimpleClue, within: boolean) => string,
  grammar: Grammar,
): string {
  if (!isCompound(clue)) return write(clue, within);
  const { compound } = grammar.plain;
  const parts = clue.clues.map((part) => {
    const sentence = wordClue(part, true, write, grammar);
    const text = grammar.stop && sentence.endsWith(grammar.stop) ? sentence.slice(0, -grammar.stop.length) : sentence;
    const short = !isCompound(part) && part.items.length === 2 && ["same", "different", "before"].includes(part.kind);
    return short && !text.includes("，") ? text : fill(compound.part, { a: text });
  });
  const template = compound[clue.kind === "not" && couldCoincide(clue.clues[0]) ? "notOrder" : clue.kind];
  const opening = within ? template.charAt(0).toLowerCase() + template.slice(1) : template;
  return fill(opening, { a: parts[0] ?? "", b: parts[1] ?? "", list: parts.join(compound.between) });
}

/** Words for whatever anyone's puzzle leaves unworded. */
export function wordPlainly(
  file: PuzzleFile,
  language: Language,
): Pick<StoredPuzzle, "title" | "intro" | "question" | "clues"> {
  const { grammar } = language;
  const { categories, asks } = file;
  const cast = plainCast(file, language);
  const writer = new ClueWriter(cast, first);
  const write = (clue: SimpleClue, within: boolean): string =>
    within ? writer.clause(phrasingOf(cast, clue)) : writer.sentence(phrasingOf(cast, clue));
  const { clues } = logicOf(file);
  const sought = categories.findIndex(({ name }) => name === asks?.category);
  const question =
    asks && sought >= 0 ? questionOf(cast, itemNamed(categories, asks.item), sought, first) : grammar.plain.askAll;
  return {
    title: file.title || titleFor(grammar.plain.titles, idOf(file), 0),
    intro: file.intro || introOf(cast, first),
    question: file.question || question,
    clues: file.clues.map((clue, i) => ({
      ...clue,
      text: clue.text || finished(wordClue(clues[i], false, write, grammar)),
    })),
  };
}
