import { idOf } from "../../puzzle/id.ts";
import { usesOrderOf } from "../../puzzle/kinds.ts";
import {
  categoryOf,
  partsIn,
  indexOf,
  isSimple,
  itemAt,
  type Clue,
  type Item,
  type SimpleClue,
} from "../../puzzle/model.ts";
import { itemNamed, logicOf, type Category, type PuzzleFile, type StoredPuzzle } from "../../puzzle/stored.ts";
import { deviceGrammar, type Language } from "../language/language.ts";
import { fillSlots } from "../language/slots.ts";
import { asPrinted, lowered } from "../language/splice.ts";
import { titleFor } from "../language/titles.ts";
import { castOf, type Cast } from "../theme/cast.ts";
import { scriptOf } from "../theme/script.ts";
import { themeFrom, type ThemeCategory } from "../theme/theme.ts";
import { ClueWriter, namingIn } from "./clue.ts";
import { equationOf, traitPhrasing, wordCount } from "./devices.ts";
import { phrasingOf, type Phrasing } from "./phrasing.ts";
import { introOf, wordQuestion } from "./story.ts";

const first = (): number => 0;

function listed({ name, items, mention }: Category): ThemeCategory {
  return { name, items: items.map((item) => ({ name: item })), mention: mention?.replace("{}", "{item}") };
}

/** A puzzle's own categories, as a theme with no phrases. */
function plainCast(file: PuzzleFile, language: Language): Cast {
  const { categories, culprit } = file;

  const ordered = partsIn(logicOf(file).clues).some((part) => usesOrderOf(part, 0)) || (file.ordered ?? !culprit);
  const [axis, ...others] = categories.map(listed);
  const theme = {
    ...themeFrom({ axis, categories: others }, "plain", language.code),
    lead: ordered ? undefined : axis,
  };
  const drawn = categories.map(({ items }, i) => [i, items.map((_, index) => index)] as const);
  return castOf(theme, scriptOf(theme, language), drawn, {
    culprit: culprit && deviceGrammar(language.grammar).culprit,
  });
}

/** "Not before" leaves open that two items of different categories are in one place. */
function couldCoincide(clue: Clue): boolean {
  if (!isSimple(clue) || clue.items.length !== 2 || clue.by === 0) return false;
  return ["before", "offset", "apart"].includes(clue.kind) && categoryOf(clue.items[0]) !== categoryOf(clue.items[1]);
}

/** Words anyone's clues. `within` asks for a clause of a longer sentence, with no capital or full stop. */
class PlainWriter {
  readonly cast: Cast;
  private readonly file: PuzzleFile;
  private readonly language: Language;
  private readonly writer: ClueWriter;

  constructor(file: PuzzleFile, language: Language) {
    this.file = file;
    this.language = language;
    this.cast = plainCast(file, language);
    this.writer = new ClueWriter(this.cast, first);
  }

  write(clue: Clue, within: boolean): string {
    const { grammar } = this.language;
    const phrased = (phrasing: Phrasing): string =>
      within ? this.writer.clause(phrasing) : this.writer.sentence(phrasing);
    if (clue.kind === "has") return phrased(traitPhrasing(this.cast, clue));
    if (isSimple(clue) && !clue.on) return phrased(phrasingOf(this.cast, clue));
    const text = this.compound(clue, within ? lowered : String);
    return within && grammar.stop && text.endsWith(grammar.stop) ? text.slice(0, -grammar.stop.length) : text;
  }

  private compound(clue: Exclude<Clue, { kind: "has" }>, opening: (template: string) => string): string {
    const { grammar } = this.language;
    const { compound } = grammar.plain;
    if (clue.kind === "sum" || isSimple(clue)) {
      const { sum, on } = deviceGrammar(grammar);
      const a = clue.kind === "sum" ? equationOf(this.cast, clue) : this.onItsOwnAxis(clue);
      return fillSlots(opening(clue.kind === "sum" ? sum : on), {
        category: this.file.categories[clue.on ?? 0].name,
        a,
      });
    }
    const parts = clue.clues.map((part) => this.part(part));
    if (clue.kind === "count") return opening(wordCount(grammar, clue.is, parts));
    if (clue.kind === "says")
      return fillSlots(opening(deviceGrammar(grammar).claims), {
        a: namingIn(this.cast, clue.items[0]).who[0],
        b: parts[0],
      });
    const template = compound[clue.kind === "not" && couldCoincide(clue.clues[0]) ? "notOrder" : clue.kind];
    return fillSlots(opening(template), { a: parts[0] ?? "", b: parts[1] ?? "", list: parts.join(compound.between) });
  }

  /** A part is bracketed unless it is a short statement, so that nesting has one reading. */
  private part(part: Clue): string {
    const text = this.write(part, true);
    const short =
      isSimple(part) && !part.on && part.items.length === 2 && ["same", "different", "before"].includes(part.kind);
    return short && !text.includes("，") ? text : fillSlots(this.language.grammar.plain.compound.part, { a: text });
  }

  /** A clue about another order, as it would read if that category were the axis. */
  private onItsOwnAxis(clue: SimpleClue): string {
    const { on = 0 } = clue;
    const swapped = (category: number): number => (category === on ? 0 : category === 0 ? on : category);
    const categories = this.file.categories.map((_, category, all) => all[swapped(category)]);
    const items = clue.items.map((item): Item => itemAt(swapped(categoryOf(item)), indexOf(item)));
    const other = new PlainWriter({ ...this.file, categories, clues: [], ordered: true }, this.language);
    return other.write({ ...clue, items, on: undefined }, true);
  }
}

/** Words for whatever anyone's puzzle leaves unworded. */
export function wordPlainly(
  file: PuzzleFile,
  language: Language,
): Pick<StoredPuzzle, "title" | "intro" | "question" | "clues"> {
  const { grammar } = language;
  const { categories, asks, culprit } = file;
  const writer = new PlainWriter(file, language);
  const { cast } = writer;
  const { clues } = logicOf(file);
  const sought = categories.findIndex(({ name }) => name === asks?.category);
  const question = (): string => {
    if (asks && sought >= 0) return wordQuestion(cast, itemNamed(categories, asks.item), sought, first);
    return culprit ? deviceGrammar(grammar).question : grammar.plain.askAll;
  };
  return {
    title: file.title || titleFor(grammar.plain.titles, idOf(file), 0),
    intro: file.intro || introOf(cast, first),
    question: file.question || question(),
    clues: file.clues.map((clue, i) => ({ ...clue, text: clue.text || asPrinted(writer.write(clues[i], false)) })),
  };
}
