import { openCells } from "../../../puzzle/plan/floor.ts";
import { cellName, culpritOf, type Person } from "../../../puzzle/plan/model.ts";
import { placementOf, planLogicOf, type StoredPlan } from "../../../puzzle/plan/stored.ts";
import type { Mark } from "../../../solve/deduce/step.ts";
import { say, type Phrasebook, type PhraseIn } from "../../../words/language/say.ts";
import { NEW_GAME } from "../game.ts";
import { inkOf, pairOf, spotAt, type Signs } from "../marks.ts";
import type { Pictures, Subject } from "../subject.ts";
import { cluesBrokenBy } from "./broken.ts";
import type * as Help from "./help.ts";
import { EVERYONE, MAYBE, isRuledOut, markingOf } from "./marks.ts";
import type { PlanSubject } from "./subject.ts";

/** The solver and its words are most of the player's weight, so they wait until they are asked for. */
let help: typeof Help | undefined;

export function planSubject(stored: StoredPlan, phrasebook: Phrasebook, pictures: Pictures = {}): PlanSubject {
  const [puzzle, placement, names] = [planLogicOf(stored), placementOf(stored), stored.people.items];
  const [people, open] = [[...names.keys()], new Set(openCells(puzzle.floor))];
  const culprit = culpritOf(puzzle, placement);
  const own: PlanSubject["own"] = (key, values) => say(phrasebook, `planPlay.${key}`, values);
  const isReworded = (key: string): key is PhraseIn<"planPlay"> =>
    [key, `${key}.other`].some((one) => `planPlay.${one}` in phrasebook.phrases);
  const text: Subject["text"] = (key, values) =>
    isReworded(key) ? own(key, values) : say(phrasebook, `play.${key}`, values);
  const { question, answer } = stored;
  const reply = culprit === undefined || !question ? [] : [text("reply", { question, reply: names[culprit] })];
  const isWrong = ({ a: cell, b: who, match }: Mark): boolean =>
    match !== (who === EVERYONE ? placement.includes(cell) : placement[who] === cell);
  const isPlaced = (signs: Signs, who: Person): boolean => signs.get(spotAt(placement[who], who)) === "tick";
  const subject: PlanSubject = {
    stored,
    puzzle,
    people,
    placement,
    open,
    phrasebook,
    pictures,
    culprit,
    own,
    text,
    size: `${puzzle.floor.columns}x${puzzle.floor.rows}`,
    newGame: { ...NEW_GAME, family: "plan" },
    suspects: culprit === undefined ? [] : people.filter((who) => who !== puzzle.aloneWith),
    endsWithSteps: true,
    closing: answer ? [answer] : reply,
    nameOf: (who) => names[who],
    spotName(spot) {
      const [cell, who] = pairOf(spot);
      return who === EVERYONE ? cellName(cell) : own("cell", { name: names[who], cell: cellName(cell) });
    },
    hasSpot: (cell, who) => open.has(cell) && (who === EVERYONE || (who < MAYBE ? who : who - MAYBE) < names.length),
    wrongMarks: (signs) => inkOf(signs).filter(isWrong),
    isMade(signs, { a: cell, b: who, match }) {
      const marking = markingOf(signs);
      if (who >= MAYBE)
        return signs.has(spotAt(cell, who)) || isPlaced(signs, who - MAYBE) || isRuledOut(marking, cell, who - MAYBE);
      if (match) return marking.placed.get(who) === cell;
      return (who === EVERYONE ? people : [who]).every((one) => isRuledOut(marking, cell, one));
    },
    isFull: (signs) => markingOf(signs).placed.size === people.length,
    isSolved: (signs) => people.every((who) => isPlaced(signs, who)),
    answerSigns: () => new Map(placement.map((cell, who) => [spotAt(cell, who), "tick"])),
    brokenClues: (signs) => cluesBrokenBy(puzzle, markingOf(signs).placed),
    fetchHelp: () => (help ? undefined : import("./help.ts").then((loaded) => (help = loaded))),
    nextHint: (signs) => help!.nextPlanHint(subject, signs),
    steps: () => help!.planSteps(subject),
  };
  return subject;
}
