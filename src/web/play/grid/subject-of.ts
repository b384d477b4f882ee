import { closingAnswer } from "../../../puzzle/answer-table.ts";
import { CULPRIT, categoryOf, indexOf, itemsOf, type Item } from "../../../puzzle/model.ts";
import { formatSize } from "../../../puzzle/size.ts";
import { answerOf, logicOf, type StoredPuzzle } from "../../../puzzle/stored.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import { workedSolution } from "../../../words/steps/steps.ts";
import { NEW_GAME } from "../game.ts";
import { inkOf, pairOf, signOf, spotOfMark } from "../marks.ts";
import type { Pictures, Subject } from "../subject.ts";
import type * as Broken from "./broken.ts";
import { gridHint } from "./hint.ts";
import { answerSigns, isSolved, isVisible, knownMarks, unplacedItems, wrongMarks } from "./marks.ts";
import { itemName } from "./names.ts";
import type { GridSubject } from "./subject.ts";

/** The search is loaded when a wrong mark first needs it. */
let search: typeof Broken | undefined;

export function gridSubject(stored: StoredPuzzle, phrasebook: Phrasebook, pictures: Pictures = {}): GridSubject {
  const [puzzle, answer, reply] = [logicOf(stored), answerOf(stored), !stored.answer && closingAnswer(stored)];
  const { size } = puzzle;
  const text: Subject["text"] = (key, values) => say(phrasebook, `play.${key}`, values);
  const suspects = itemsOf(size).filter((item) => categoryOf(item) === size.suspects);
  const exists = (item: Item): boolean =>
    item === CULPRIT ? suspects.length > 0 : categoryOf(item) <= size.categories && indexOf(item) < size.positions;
  const subject: GridSubject = {
    stored,
    puzzle,
    answer,
    phrasebook,
    pictures,
    text,
    suspects,
    size: formatSize(size),
    newGame: NEW_GAME,
    culprit: suspects.find((suspect) => answer[suspect] === answer[CULPRIT]),
    closing: stored.answer ? [stored.answer] : reply ? [text("reply", { question: stored.question, reply })] : [],
    nameOf: (item) => itemName(subject, item),
    spotName(spot) {
      const [a, b] = pairOf(spot).map(subject.nameOf);
      return text("cell", { a, b });
    },
    hasSpot: (a, b) => exists(a) && exists(b) && categoryOf(a) < categoryOf(b),
    isHidden: (mark, view = "grid") => !isVisible(spotOfMark(mark), view),
    wrongMarks: (signs) => wrongMarks(signs, answer),
    isMade: (signs, { a, b, match }) =>
      knownMarks(signs, size, "grid").some((one) => one.a === a && one.b === b && one.match === match),
    isFull: (signs) => unplacedItems(signs, size).length === 0,
    isSolved: (signs) => isSolved(signs, size, answer),
    suspected: (signs) =>
      inkOf(signs).flatMap(({ a, b, match }) => (match && b === CULPRIT && suspects.includes(a) ? a : [])),
    answerSigns: (wrong) =>
      new Map([
        ...answerSigns(size, answer),
        ...wrong.map((mark) => [spotOfMark(mark), signOf({ ...mark, match: !mark.match })] as const),
      ]),
    brokenClues(signs) {
      if (wrongMarks(signs, answer).length === 0) return [];
      return search?.brokenClues(puzzle, signs) ?? import("./broken.ts").then((loaded) => (search = loaded));
    },
    nextHint: (signs, view = "grid") => gridHint(subject, signs, view),
    steps: (view) => workedSolution(stored, phrasebook, view),
  };
  return subject;
}
