import { defined } from "../../base/defined.ts";
import { idOf } from "../../puzzle/id.ts";
import { usesOrderOf } from "../../puzzle/kinds.ts";
import {
  CULPRIT,
  itemsIn,
  type CompoundClue,
  type HasClue,
  categoryOf,
  partsIn,
  indexOf,
  isSimple,
  itemAt,
  type Clue,
  type Item,
  type SimpleClue,
} from "../../puzzle/model.ts";
import { isFact, shapeOf, subjectsOf } from "../../puzzle/shape.ts";
import { itemNamed, logicOf, type PuzzleFile, type StoredPuzzle } from "../../puzzle/stored.ts";
import { deviceGrammar, type Language } from "../language/language.ts";
import { fillSlots } from "../language/slots.ts";
import type { Words } from "../language/template.ts";
import { asPrinted, lowered } from "../language/splice.ts";
import { titleFor } from "../language/titles.ts";
import { castOf, type Cast } from "../theme/cast.ts";
import { scriptOf } from "../theme/script.ts";
import { ClueWriter } from "./clue.ts";
import { amountIn, equationOf, rankPhrasing, sumPhrasing, traitPhrasing, wordCount, wordStatement } from "./devices.ts";
import { joinedDrafter } from "./joined.ts";
import { themeOfFile, type TypedPhrases } from "./own-theme.ts";
import { namingIn, phrasingOf, withOptions, type Phrasing } from "./phrasing.ts";
import { introOf, wordQuestion } from "./story.ts";
import { filledSentences } from "../language/sentences.ts";

const first = (): number => 0;

/** A puzzle's own categories, in whatever words it has for them. */
export function plainCast(file: PuzzleFile, language: Language, typed?: TypedPhrases): Cast {
  const { categories, culprit, lexicon } = file;
  const ordered = partsIn(logicOf(file).clues).some((part) => usesOrderOf(part, 0)) || (file.ordered ?? !culprit);
  const theme = themeOfFile(file, ordered, language, typed);
  const drawn = categories.map(({ items }, i) => [i, items.map((_, index) => index)] as const);
  return castOf(theme, scriptOf(theme, language), drawn, {
    culprit: culprit && (lexicon?.culprit?.[0] ?? deviceGrammar(language.grammar).culprit),
  });
}

/**
 * The file with phrases for each list that has none: those that its heading suggests, or that come of one which is
 * `typed`. A file that words its lists in another way stays as it is.
 */
export function withSpeech(file: PuzzleFile, language: Language, typed: TypedPhrases = {}): PuzzleFile {
  if (file.lexicon || file.categories.some(({ mention, layout }) => mention ?? layout)) return file;
  const bare = file.categories.map((category) => ({ ...category, speech: undefined }));
  const cast = plainCast({ ...file, categories: bare }, language, typed);
  const categories = file.categories.map((own, i) =>
    defined({ ...own, speech: own.speech ?? cast.categories[i].speech }),
  );
  return { ...file, categories };
}

/** A denied match is a mismatch, and the other way round. */
function undenied(clue: Clue): Clue {
  const [part] = clue.kind === "not" ? clue.clues : [];
  if (!part || !isSimple(part) || !isFact(part)) return clue;
  return { kind: part.kind === "same" ? "different" : "same", items: part.items };
}

/** The three items of "A is B, or A is C". */
function choiceIn(clue: Clue): Item[] | undefined {
  const pairs =
    clue.kind === "any" && clue.clues.length === 2
      ? clue.clues.filter(isSimple).filter(({ kind }) => kind === "same")
      : [];
  const subject = pairs.length === 2 ? pairs[0].items.find((item) => pairs[1].items.includes(item)) : undefined;
  const items = itemsIn(clue);
  return subject !== undefined && items.length === 3
    ? [subject, ...items.filter((item) => item !== subject)]
    : undefined;
}

/** Whether a clue is a fact and one thing more about the same subject, as a joined clue of ours is. */
function isJoined({ script }: Cast, clue: Clue): clue is CompoundClue {
  if (clue.kind !== "all" || clue.clues.length !== 2 || itemsIn(clue).includes(CULPRIT)) return false;
  const [fact, main] = clue.clues;
  if (!isSimple(fact) || !isFact(fact) || !isSimple(main) || main.on || (main.by ?? 1) < 1) return false;
  const shared = fact.items.filter((item) => main.items.includes(item));
  const isShort = main.items.length <= 3 && main.kind !== "either";
  return (
    isShort && shared.length === 1 && subjectsOf(main).includes(shared[0]) && script.joinable.includes(shapeOf(main))
  );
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

  /** The form that one of our own clues would have, if the clue is like one of ours. */
  private phrasing(clue: Clue): Phrasing | undefined {
    const { cast } = this;
    const choice = choiceIn(clue);
    if (choice) return withOptions("or", cast, choice);
    if (clue.kind === "has") return traitPhrasing(cast, clue);
    if (clue.kind === "sum") {
      const phrasing = amountIn(cast, clue) === undefined ? undefined : sumPhrasing(cast, clue);
      return phrasing?.sentences?.[phrasing.form]?.length ? phrasing : undefined;
    }
    if (!isSimple(clue)) return undefined;
    if (isFact(clue) && clue.items.includes(CULPRIT))
      return { ...phrasingOf(cast, clue), orders: [clue.items.toSorted((a, b) => b - a)] };
    if (!clue.on) return phrasingOf(cast, clue);
    const isRank = clue.kind === "end" || (clue.kind === "before" && clue.items.length <= 3);
    return isRank && cast.measures[clue.on] ? rankPhrasing(cast, clue) : undefined;
  }

  /** What a suspect says, in quotation marks. */
  private statement(speaker: Item, claim: Clue): string {
    const { cast, writer } = this;
    if (claim.kind === "same" && !claim.items.includes(CULPRIT)) return wordStatement(writer, speaker, claim.items);
    const values: Words = { a: writer.label(speaker), statement: asPrinted(this.write(claim, false)) };
    return filledSentences(cast.script.inflector, deviceGrammar(cast.script.grammar).says, (slot) => values[slot]);
  }

  write(typed: Clue, within: boolean): string {
    const { grammar } = this.language;
    const clue = undenied(typed);
    const phrasing = this.phrasing(clue);
    if (phrasing) return within ? this.writer.clause(phrasing) : this.writer.sentence(phrasing);
    if (!within && clue.kind === "says") return this.statement(clue.items[0], clue.clues[0]);
    if (!within && grammar.joined && isJoined(this.cast, clue))
      return joinedDrafter(this.writer, clue.clues, grammar.joined)();
    const text = this.compound(clue as Exclude<Clue, HasClue>, within ? lowered : String);
    return within && grammar.stop && text.endsWith(grammar.stop) ? text.slice(0, -grammar.stop.length) : text;
  }

  private compound(clue: Exclude<Clue, HasClue>, opening: (template: string) => string): string {
    const { grammar } = this.language;
    const [{ compound }, { inflector }] = [grammar.plain, this.cast.script];
    if (clue.kind === "sum" || isSimple(clue)) {
      const { sum, on } = deviceGrammar(grammar);
      const a = clue.kind === "sum" ? equationOf(this.cast, clue) : this.onItsOwnAxis(clue);
      return inflector.filled(opening(clue.kind === "sum" ? sum : on), {
        category: this.file.categories[clue.on ?? 0].name,
        a,
      });
    }
    const parts = clue.clues.map((part) => this.part(part));
    if (clue.kind === "count") return opening(wordCount(grammar, clue.is, parts));
    if (clue.kind === "says")
      return inflector.filled(opening(deviceGrammar(grammar).claims), {
        a: namingIn(this.cast, clue.items[0]).who[0],
        b: parts[0],
      });
    const template = compound[clue.kind === "not" && couldCoincide(clue.clues[0]) ? "notOrder" : clue.kind];
    return inflector.filled(opening(template), {
      a: parts[0] ?? "",
      b: parts[1] ?? "",
      list: parts.join(compound.between),
    });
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
    const other = new PlainWriter(
      { ...this.file, categories, clues: [], ordered: true, lexicon: undefined },
      this.language,
    );
    return other.write({ ...clue, items, on: undefined }, true);
  }
}

/** Words for whatever anyone's puzzle leaves unworded. */
export function wordPlainly(
  file: PuzzleFile,
  language: Language,
): Pick<StoredPuzzle, "title" | "intro" | "question" | "clues"> {
  const { grammar } = language;
  const { categories, asks, culprit, title, intro, question: asked } = file;
  const isWorded = (clue: PuzzleFile["clues"][number]): clue is StoredPuzzle["clues"][number] => Boolean(clue.text);
  if (title && intro && asked && file.clues.every(isWorded))
    return { title, intro, question: asked, clues: file.clues };
  const writer = new PlainWriter(file, language);
  const { cast } = writer;
  const { clues } = logicOf(file);
  const sought = categories.findIndex(({ name }) => name === asks?.category);
  const question = (): string => {
    if (asks && sought >= 0) return wordQuestion(cast, itemNamed(categories, asks.item), sought, first);
    return culprit ? deviceGrammar(grammar).question : grammar.plain.askAll;
  };
  return {
    title: title || titleFor(grammar.plain.titles, idOf(file), 0),
    intro: intro || introOf(cast, first),
    question: asked || question(),
    clues: file.clues.map((clue, i) => ({ ...clue, text: clue.text || asPrinted(writer.write(clues[i], false)) })),
  };
}
