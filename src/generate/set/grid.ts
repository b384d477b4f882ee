import { defined } from "../../base/defined.ts";
import { pick, shuffled, type Random } from "../../base/random.ts";
import type { Grade } from "../../puzzle/grade.ts";
import {
  categoryOf,
  CULPRIT,
  isSimple,
  itemsOf,
  type Answer,
  type Clue,
  type Item,
  type Size,
} from "../../puzzle/model.ts";
import { names } from "../../puzzle/own-answer.ts";
import { drawnPartsOf, strongest, weakest } from "../../puzzle/shape.ts";
import { answerFields, itemNamed, labelOf, logicOf, namedClue, type PuzzleFile } from "../../puzzle/stored.ts";
import { misgivingsIn } from "../../read/judge.ts";
import { heard } from "../../read/misgiving.ts";
import { SentenceReader } from "../../read/reader.ts";
import { means } from "../../read/same-meaning.ts";
import { BIT_COUNT } from "../../solve/deduce/bits.ts";
import { SolverBoard } from "../../solve/deduce/board.ts";
import { gradePuzzle } from "../../solve/deduce/grade.ts";
import { climb } from "../../solve/deduce/ladder.ts";
import { Readings } from "../../solve/deduce/readings.ts";
import { anyAnswer } from "../../solve/prove/any-answer.ts";
import { gridEncoding } from "../../solve/prove/cnf.ts";
import { styleOf } from "../../words/grid-own.ts";
import { plainCast, withSpeech, wordPlainly } from "../../words/clues/plain.ts";
import type { Language } from "../../words/language/language.ts";
import type { Cast } from "../../words/theme/cast.ts";
import { Dealer } from "../dealer.ts";
import { MOST_TRIALS } from "../draft.ts";
import { provedSentences } from "../gate.ts";
import { CEILINGS } from "../generate.ts";
import { deckFor } from "../mix.ts";
import { requestFor } from "../request.ts";
import { Told } from "../told.ts";
import { gridForms } from "./grid-forms.ts";
import { distinctMeanings, type ClueDraw, type OpenDraft, type SetterPart } from "./part.ts";

/** How often a whodunit's draw is evidence of who did it. */
const EVIDENCE = 0.1;

/** What the file says of its own answer, as clues. */
function statedIn({ categories, solution = [], culprit }: PuzzleFile): Clue[] {
  const rows = solution.map((row) => row.map((label, i) => itemNamed(categories, `${categories[i].name}:${label}`)));
  const guilty =
    culprit?.item === undefined ? [] : [[CULPRIT, itemNamed(categories, `${culprit.category}:${culprit.item}`)]];
  return [...rows, ...guilty].flatMap(([first, ...rest]) =>
    rest.map((item) => ({ kind: "same", items: [first, item] })),
  );
}

/** The pairs that would answer the closing question outright. With no `asks`, it asks who has an item that it names. */
function withheldIn({ categories, asks, question = "" }: PuzzleFile, size: Size): [Item, Item][] {
  const sought = categories.findIndex(({ name, speech }) => (asks ? name === asks.category : speech?.named));
  const [items, isSought] = [itemsOf(size), (item: Item): boolean => categoryOf(item) === sought];
  const asked = asks
    ? [itemNamed(categories, asks.item)]
    : items.filter((one) => names(question, labelOf(categories, one)));
  return asked.flatMap((one) => items.filter(isSought).map((reply): [Item, Item] => [one, reply]));
}

function dealerFor(file: PuzzleFile, cast: Cast, answer: Answer, grade: Grade, random: Random): ClueDraw<Clue> {
  const { size } = logicOf(file);
  const request = { ...requestFor(cast, size, grade), style: styleOf(file) };
  const [dealer, deck] = [new Dealer(size, answer, random, request), deckFor(request)];
  const [told, withheld, items] = [new Told(size.positions), withheldIn(file, size), itemsOf(size)];
  const evidence = items.filter((item) => answer[item] === answer[CULPRIT] && categoryOf(item) !== size.suspects);
  return (others: readonly Clue[]): Clue | undefined => {
    if (size.suspects !== undefined && random() < EVIDENCE)
      return { kind: "same", items: [CULPRIT, pick(random, evidence)] };
    const drawn = dealer.draw(pick(random, deck), pick(random, items.slice(size.positions)));
    told.restart(withheld);
    for (const other of others.flatMap(drawnPartsOf))
      if (isSimple(other) || other.kind === "any") told.admit(strongest(other));
    return drawn && told.admit(drawn) ? weakest(drawn) : undefined;
  };
}

function gridDraft(typed: PuzzleFile, language: Language): OpenDraft<Clue, Answer, PuzzleFile> {
  const file = withSpeech(typed, language);
  const [{ size, clues }, cast] = [logicOf(file), plainCast(file, language)];
  const [items, categories] = [itemsOf(size), [...file.categories.keys()]];
  return {
    clues,
    anyAnswer: (random) => anyAnswer(gridEncoding(size), [...clues, ...statedIn(file)], random),
    dealer: (answer, grade, random) => dealerFor(file, cast, answer, grade, random),
    openAt(grade, some) {
      const board = new SolverBoard(size, new Readings(size.positions, some), "at-once");
      if (climb(board, CEILINGS[grade]) && board.trials <= MOST_TRIALS) return 0;
      const rows = size.suspects === undefined ? items : [...items, CULPRIT];
      return rows.reduce(
        (sum, item) => categories.reduce((n, c) => n + BIT_COUNT[board.marks.options(item, c)], sum),
        0,
      );
    },
    gradeOf: (some) => gradePuzzle({ size, clues: some }).grade,
    blemishes(some) {
      const kinds = some.map(({ kind }) => kind);
      const most = Math.max(0, ...kinds.map((kind) => kinds.filter((other) => other === kind).length));
      return Math.max(0, most - Math.ceil(kinds.length / 2));
    },
    withClues(added, random) {
      if (added.length === 0) return typed;
      // The order in which they were drawn would show the way through.
      const proved = provedSentences(cast, file.categories, shuffled(random, added), random);
      const whole = { ...file, clues: [...file.clues, ...proved.clues] };
      const needsLexicon = misgivingsIn(whole, language.grammar).some(({ index }) => index >= clues.length);
      return needsLexicon ? { ...whole, lexicon: file.lexicon ?? proved.lexicon } : whole;
    },
    fieldsOf: (answer) => answerFields(file, answer),
  };
}

export const gridSetter: SetterPart<PuzzleFile> = {
  withDraft: (file, language, work) => work(gridDraft(file, language)),
  sentences: (file, language) => wordPlainly(file, language).clues.map(({ text }) => text),
  meanings(file, sentence, language) {
    const found = heard(new SentenceReader(withSpeech(file, language), language.grammar), sentence);
    const { size } = logicOf(file);
    return distinctMeanings(found, (a, b) => means(a, b, size)).map((one) => defined(namedClue(file.categories, one)));
  },
  forms: gridForms,
};
