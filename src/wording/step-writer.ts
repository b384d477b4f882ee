import { covers, sameMark, type Limit, type Mark, type Step } from "../deduce/step.ts";
import { isCompound, onAxis, type Clue, type Item } from "../puzzle/model.ts";
import { shapeOf } from "../puzzle/shape.ts";
import { logicOf, type StoredPuzzle } from "../puzzle/stored.ts";
import { Facts } from "./facts.ts";
import type { Phrasebook } from "./say.ts";

export type Explainable = Pick<StoredPuzzle, "categories" | "clues">;

/** A name with capitals of its own, such as "iPad", keeps its spelling. */
const capitalised = (sentence: string): string =>
  sentence.replace(/^\p{Ll}(?=\P{Lu}*?(?:\s|$))/u, (letter) => letter.toUpperCase());

/** What has been said so far within one step. */
interface Said {
  clues: Set<number>;
  /** The marks of the sentence before, which need no repeating. */
  fresh: readonly Mark[];
  sentences: string[];
  /** The last cells that the latest sentence fills, if that is all it does. The next one joins them. */
  fills?: { follows: boolean; pairs: string[] };
}

/** Words a puzzle's steps as an answer section would. */
export class StepWriter {
  readonly facts: Facts;
  private readonly puzzle: Explainable;
  private readonly clues: readonly Clue[];

  constructor(puzzle: Explainable, phrasebook: Phrasebook) {
    this.puzzle = puzzle;
    this.clues = logicOf(puzzle).clues;
    this.facts = new Facts(puzzle.categories, phrasebook);
  }

  write(step: Step): string {
    const said: Said = { clues: new Set(), fresh: [], sentences: [] };
    this.tell(step, said);
    return said.sentences.map(capitalised).join(this.facts.say("space"));
  }

  private tell(step: Step, said: Said): void {
    if (step.assume) this.tellTrial(step, step.assume, said);
    else if (step.parts) for (const part of step.parts) this.tell(part, said);
    else if (step.limit && step.technique === "last-cell") this.tellLastCell(step, step.limit, said);
    else said.sentences.push(...this.sentences(step, said));
    if (step.technique !== "last-cell") said.fills = undefined;
    said.fresh = step.marks;
  }

  private tellLastCell({ uses }: Step, { items, options }: Limit, said: Said): void {
    const { facts } = this;
    const values = { item: facts.name(items[0]), option: facts.name(options[0]) };
    if (said.fills) said.sentences.pop();
    const follows = uses.some((use) => said.fresh.some((mark) => covers(mark, use)));
    const fills = (said.fills ??= { follows, pairs: [] });
    fills.pairs.push(facts.say("leftFor", values));
    const list = facts.list(fills.pairs, "also");
    said.sentences.push(
      facts.say(fills.follows || fills.pairs.length > 1 ? "leaves" : "onlyLeft", { ...values, list }),
    );
  }

  private tellTrial({ parts = [], clash, limit, marks }: Step, assume: Mark, said: Said): void {
    const { facts } = this;
    said.sentences.push(facts.say("suppose", { fact: facts.clauses([assume]) }));
    said.fresh = [assume];
    said.fills = undefined;
    for (const part of parts) this.tell(part, said);
    if (clash) said.sentences.push(facts.say("clash", { fact: facts.clauses([clash]) }));
    else if (limit) {
      const values = { item: facts.name(limit.items[0]), category: this.puzzle.categories[limit.category].name };
      said.sentences.push(facts.say(limit.category === 0 && facts.layout ? "noPlace" : "noOption", values));
    }
    said.sentences.push(facts.say("refuted", { fact: facts.clauses(marks) }));
  }

  private sentences(step: Step, said: Said): string[] {
    const { facts } = this;
    const { technique, limit, marks } = step;
    const about = subjectOf(step);
    const result = facts.clauses(marks, about);
    const uses = step.uses.filter((use) => !said.fresh.some((mark) => sameMark(mark, use)));

    if (limit && technique === "locked-set")
      return [facts.say("locked", { limit: facts.limit(limit), result, count: limit.items.length - 1 })];
    if (limit) {
      const theirs = step.uses.filter(({ a, b }) => !limit.items.includes(a) && !limit.items.includes(b));
      return [facts.say("nothingShared", { limit: facts.limit(limit), uses: facts.clauses(theirs), result })];
    }

    const unread = step.clues.filter((clue) => !said.clues.has(clue));
    for (const clue of unread) said.clues.add(clue);
    if (technique === "clue" && step.uses.length === 0 && this.statesOutright(step.clues[0]))
      return [facts.say("byClue", { number: step.clues[0] + 1, result })];

    const restated = unread.map((clue) => this.restate(clue));
    if (technique === "clue" && step.uses.length === 0 && restated[0])
      return [facts.say("because", { uses: restated[0], result })];
    const leads = unread.map((clue, i) => {
      const lead = restated[i];
      const text = this.puzzle.clues[clue].text;
      return lead ? facts.say("sentence", { text: lead }) : facts.say("quote", { number: clue + 1, text });
    });

    // After a clue has been read out, even a fresh mark is named again, or "so" would point at the wrong thing.
    const cited = leads.length > 0 ? step.uses : uses;
    const again = technique !== "two-clues" && step.clues.length > 0 && unread.length === 0;
    const key = technique === "two-clues" ? "together" : again ? "again" : "plain";
    const values = { uses: facts.clauses(cited, about), result, number: (step.clues[0] ?? 0) + 1 };
    if (again && step.uses.length === 0) return [facts.say("again.also", values)];
    return [...leads, facts.say(`${key}.${cited.length > 0 ? "because" : "so"}`, values)];
  }

  /** Whether a clue's marks are just what it says, so that there is nothing to restate. */
  private statesOutright(index: number): boolean {
    const clue = this.clues[index];
    return !isCompound(clue) && (clue.kind === "same" || clue.kind === "different");
  }

  /** A clue in brief. Without a short form that is sure to mean the same, it is quoted instead. */
  private restate(index: number): string | undefined {
    const { facts } = this;
    const clue = this.clues[index];
    if (isCompound(clue) || clue.items.length > 4) return undefined;
    const [a, b, c, d] = clue.items.map((item) => facts.name(item));
    const values = { number: index + 1, a, b, c, d };
    if (clue.kind === "either" || clue.kind === "pairs") return facts.say(`restate.${clue.kind}`, values);
    const { by = 1 } = clue;
    if (!facts.layout || by < 1 || clue.items.length > 3 || clue.items.some(onAxis)) return undefined;
    if (clue.kind === "same" || clue.kind === "different") return undefined;
    const shape = shapeOf(clue);
    return facts.sayPlaced(`restate.${shape === "parity" ? clue.kind : shape}`, { ...values, gap: by });
  }
}

/** The item that a deduction's marks have in common with its grounds, so that both clauses have one subject. */
function subjectOf({ marks: [{ a, b }], uses }: Step): Item | undefined {
  return [b, a].find(
    (item) => !onAxis(item) && uses.length > 0 && uses.every((use) => use.a === item || use.b === item),
  );
}
