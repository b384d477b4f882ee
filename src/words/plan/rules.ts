// The small print under a floor plan's story.
import { withParts } from "../../puzzle/model.ts";
import { cellsOf } from "../../puzzle/plan/floor.ts";
import { floorOf, type PlanFile } from "../../puzzle/plan/stored.ts";
import { say, type PhraseIn, type Phrasebook, type Values } from "../language/say.ts";
import { asPrinted } from "../language/splice.ts";
import { hasPrize, phrased, planPhrases, type PlanNames } from "./phrases.ts";

type RuledPlan = PlanNames & Pick<PlanFile, "clues" | "intro">;

/** The words whose meaning is the same on every plan. */
const TERMS = ["area", "square", "beside", "itself", "wall", "corner", "north", "alone", "someone", "kind"] as const;

const rule = (phrasebook: Phrasebook, key: PhraseIn<"planRules">, values?: Values): string =>
  asPrinted(phrased(phrasebook, `planRules.${key}`, values));

/** Each kind of thing that blocks. Where only some of a kind do, their squares are named. */
function blockedRule({ plan: { things } }: RuledPlan, phrasebook: Phrasebook): string[] {
  const [between, blocking] = [say(phrasebook, "rules.between"), things.filter(({ blocks, side }) => blocks && !side)];
  const kinds = [...new Set(blocking.map(({ name }) => name))].map((name) => {
    if (things.every((thing) => thing.name !== name || blocking.includes(thing))) return name;
    const cells = blocking.flatMap((thing) => (thing.name === name ? thing.cells : []));
    return phrased(phrasebook, "planRules.blockedAt", { name, list: cells.join("/") });
  });
  return kinds.length > 0 ? [rule(phrasebook, "blocked", { list: kinds.join(between) })] : [];
}

type Term = (typeof TERMS)[number];
export type GuideTerm = Term | "besideAnyEdge";

/** The terms that a plan needs explained, and the things in its walls that someone is beside. */
function termsIn(file: RuledPlan, phrasebook: Phrasebook): { used: Record<Term, boolean>; edges: string[] } {
  const [parts, { things }] = [file.clues.flatMap(withParts), planPhrases(file, phrasebook)];
  const places = parts.flatMap(({ where }) => where ?? []);
  const counts = parts.filter(({ kind }) => kind === "occupied");
  const beside = file.plan.things.filter(({ name }) => places.some((place) => place.beside === name));
  const used: Record<Term, boolean> = {
    area: (file.plan.outdoors?.length ?? 0) > 0,
    square: places.some(({ cells }) => cells),
    beside: beside.some(({ side }) => !side),
    itself: beside.some(({ side, blocks, cells }) => !side && !blocks && cells.length > 1),
    wall: places.some(({ wall }) => wall),
    corner: places.some(({ corner }) => corner),
    north: parts.some(({ kind }) => kind === "compass"),
    alone: counts.some(({ where, is, trait }) => where?.areaOf !== undefined && is === 1 && trait === undefined),
    someone: counts.some(
      ({ where, least, trait }) => where?.areaOf !== undefined && least === 1 && trait !== undefined,
    ),
    kind: counts.some(
      ({ where = {}, is }) => is !== 0 && [where.on, where.beside].some((name = "") => things.get(name)?.several),
    ),
  };
  const edges = [...new Set(beside.flatMap(({ name, side }) => (side ? things.get(name)!.it : [])))];
  return { used, edges };
}

function termRules(file: RuledPlan, phrasebook: Phrasebook): string[] {
  const { used, edges } = termsIn(file, phrasebook);
  const list = edges.length > 0 && edges.reduceRight((y, x) => phrased(phrasebook, "planClues.choices.last", { x, y }));
  return TERMS.flatMap((term) => [
    ...(used[term] ? [rule(phrasebook, term)] : []),
    ...(term === "beside" && list ? [rule(phrasebook, "besideEdge", { list })] : []),
  ]);
}

/**
 * The rules that a plan needs, one to an entry. Where the reader is `guided`, by a book's guide with `planGuideTerms`
 * and a legend of what can be stood on, only those of this case are left: its culprit's rule and its prize.
 */
export function planRules(file: RuledPlan, phrasebook: Phrasebook, { guided = false } = {}): string[] {
  const { people, culprit, intro = "" } = file;
  const floor = floorOf(file.plan);
  const who = culprit && planPhrases(file, phrasebook).people[people.items.indexOf(culprit.aloneWith)];
  const own = who
    ? [rule(phrasebook, "culprit", { who }), ...(hasPrize(file) ? [rule(phrasebook, "prize", { who })] : [])]
    : [];
  const isFull = people.items.length === floor.rows && floor.rows === floor.columns;
  const rules = guided
    ? own
    : [
        rule(phrasebook, isFull ? "full" : "apart"),
        ...(cellsOf(floor).length < floor.rows * floor.columns ? [rule(phrasebook, "outside")] : []),
        ...blockedRule(file, phrasebook),
        ...own,
        ...termRules(file, phrasebook),
      ];
  return rules.filter((text) => !intro.includes(text));
}

/** What a guide to these plans must explain, for the pages after it to leave it out. */
export function planGuideTerms(
  files: readonly RuledPlan[],
  phrasebook: Phrasebook,
): { term: GuideTerm; text: string }[] {
  const found = files.map((file) => termsIn(file, phrasebook));
  const terms = TERMS.flatMap((term): GuideTerm[] => [
    ...(found.some(({ used }) => used[term]) ? [term] : []),
    ...(term === "beside" && found.some(({ edges }) => edges.length > 0) ? ["besideAnyEdge" as const] : []),
  ]);
  return terms.map((term) => ({ term, text: rule(phrasebook, term) }));
}
