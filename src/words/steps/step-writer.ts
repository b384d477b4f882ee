import { covers, sameMark, type Limit, type Mark, type Step } from "../../solve/deduce/step.ts";
import { isSimple, onAxis, type Clue, type Item } from "../../puzzle/model.ts";
import { shapeOf } from "../../puzzle/shape.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { Facts } from "./facts.ts";
import type { Phrasebook } from "../language/say.ts";

export type Explainable = Pick<StoredPuzzle, "categories" | "clues">;

/** A name with capitals of its own, such as "iPad", keeps its spelling. */
const capitalised = (sentence: string): string =>
  sentence.replace(/^\p{Ll}(?=\P{Lu}*?(?:\s|$))/u, (letter) => letter.toUpperCase());

const forQuoting = (text: string): string => text.replaceAll("“", "‘").replaceAll("”", "’");

const among = (marks: readonly Mark[], mark: Mark): boolean => marks.some((other) => sameMark(other, mark));

/** What has been said so far within one step. */
interface Said {
  sentences: string[];
  clues: Set<number>;
  /** The marks of the sentence before, which need no repeating. */
  fresh: readonly Mark[];
  /** Plain readings of clues, held back in case the next sentence can cite them in passing. */
  held: Step[];
  /** A supposition is hard enough to hold in the head, so within one, clues are cited by number alone. */
  supposing?: boolean;
  /** The last cells that the latest sentence fills, if that is all it does. The next one joins them. */
  fills?: readonly Mark[];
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
    const said: Said = { sentences: [], clues: new Set(), fresh: [], held: [] };
    this.tell(step, said);
    this.release(said);
    return said.sentences.map(capitalised).join(this.facts.say("space"));
  }

  private tell(step: Step, said: Said): void {
    if (step.assume) this.tellTrial(step, step.assume, said);
    else if (step.parts) for (const part of step.parts) this.tell(part, said);
    else if (this.statesOutright(step)) said.held.push(step);
    else if (step.limit) this.tellLimit(step, step.limit, said);
    else this.tellDeduction(step, said);
  }

  private add(said: Said, marks: readonly Mark[], ...sentences: string[]): void {
    said.sentences.push(...sentences);
    said.fresh = marks;
    said.fills = undefined;
  }

  /** Says the held readings, but for those that `uses` will cite in passing, which it returns. */
  private release(said: Said, uses: readonly Mark[] = []): Step[] {
    const { facts } = this;
    const passing = said.held.filter(({ marks }) => marks.every((mark) => among(uses, mark)));
    for (const { clues, marks } of said.held.filter((step) => !passing.includes(step)))
      this.add(said, marks, facts.say("byClue", { number: clues[0] + 1, result: facts.clauses(marks) }));
    said.held = [];
    return passing;
  }

  private tellTrial({ parts = [], clash, limit, marks }: Step, assume: Mark, said: Said): void {
    const { facts } = this;
    this.release(said);
    this.add(said, [assume], facts.say("suppose", { fact: facts.clauses([assume]) }));
    said.supposing = true;
    for (const part of parts) this.tell(part, said);
    this.release(said);
    if (clash) said.sentences.push(facts.say("clash", { fact: facts.clauses([clash]) }));
    else if (limit) {
      const values = { item: facts.name(limit.items[0]), category: this.puzzle.categories[limit.category].name };
      said.sentences.push(facts.say(limit.category === 0 && facts.layout ? "noPlace" : "noOption", values));
    }
    this.add(said, marks, facts.say("refuted", { fact: facts.clauses(marks) }));
  }

  private tellLimit({ technique, uses, marks }: Step, limit: Limit, said: Said): void {
    const { facts } = this;
    const { items, options } = limit;
    this.release(said);
    if (technique !== "last-cell") {
      const theirs = uses.filter(({ a, b }) => !items.includes(a) && !items.includes(b));
      const values = { limit: facts.limit(limit), uses: facts.clauses(theirs), result: facts.clauses(marks) };
      const key = technique === "cross-elimination" ? "nothingShared" : items.length === 2 ? "pair" : "triple";
      return this.add(said, marks, facts.say(key, values));
    }
    if (said.fills) said.sentences.pop();
    const follows = uses.some((use) => said.fresh.some((mark) => covers(mark, use)));
    const fills = [...(said.fills ?? []), ...marks];
    const values = { item: facts.name(items[0]), option: facts.name(options[0]), result: facts.clauses(fills) };
    const alone = fills.length === 1 && facts.linkOf(items[0], options[0]) === "goes";
    this.add(said, marks, facts.say(alone ? (follows ? "leaves" : "onlyLeft") : "eliminated", values));
    said.fills = fills;
  }

  private tellDeduction(step: Step, said: Said): void {
    const { facts } = this;
    const { technique, marks } = step;
    const passing = this.release(said, step.uses);
    const about = subjectOf(step);
    const result = facts.clauses(marks, about);
    const terse = said.supposing && technique !== "two-clues";
    if (terse && technique === "clue" && step.uses.length === 0)
      return this.add(said, marks, facts.say("byClue", { number: step.clues[0] + 1, result }));
    const unread = terse ? [] : step.clues.filter((clue) => !said.clues.has(clue));
    for (const clue of unread) said.clues.add(clue);

    const restated = unread.map((clue) => this.restate(clue));
    if (technique === "clue" && step.uses.length === 0 && restated[0])
      return this.add(said, marks, facts.say("plain.because", { uses: restated[0], result }));
    const leads = unread.map((clue, i) => {
      const [short, text] = [restated[i], forQuoting(this.puzzle.clues[clue].text)];
      return short ? facts.say("sentence", { text: short }) : facts.say("quote", { number: clue + 1, text });
    });

    // After a clue has been read out, even a fresh mark is named again, or "so" would point at the wrong thing.
    const known = [
      ...passing.flatMap((reading) => reading.marks),
      ...(leads.length + passing.length > 0 ? [] : said.fresh),
    ];
    const rest = step.uses.filter((use) => !among(known, use));
    const grounds = [
      ...passing.map(({ clues, marks }) => facts.say("cited", { number: clues[0] + 1, fact: facts.clauses(marks) })),
      ...(rest.length > 0 ? [facts.clauses(rest, about)] : []),
    ];
    const again = step.clues.length > 0 && unread.length === 0;
    const key = technique === "two-clues" ? "together" : again ? "again" : "plain";
    const form = grounds.length > 0 ? "because" : key === "again" && step.uses.length === 0 ? "also" : "so";
    const values = { uses: facts.list(grounds, "also"), result, number: (step.clues[0] ?? 0) + 1 };
    this.add(said, marks, ...leads, facts.say(`${key}.${form}`, values));
  }

  /** Whether a step's marks are just what its clue says, so that there is nothing to restate. */
  private statesOutright({ technique, clues, uses }: Step): boolean {
    return technique === "clue" && uses.length === 0 && ["same", "different"].includes(this.clues[clues[0]].kind);
  }

  /** A clue in brief. Without a short form that is sure to mean the same, it is quoted instead. */
  private restate(index: number): string | undefined {
    const { facts } = this;
    const clue = this.clues[index];
    if (!isSimple(clue) || clue.on || clue.kind === "same" || clue.kind === "different") return undefined;
    const [a, b = "", c = "", d = ""] = clue.items.map((item) => facts.name(item));
    const values = { number: index + 1, a, b, c, d };
    if (clue.kind === "either" || clue.kind === "pairs") return facts.say(`restate.${clue.kind}`, values);
    const { by = 1 } = clue;
    if (!facts.layout || by < 1 || clue.items.length > 3 || clue.items.some(onAxis)) return undefined;
    const shape = shapeOf(clue);
    return facts.sayPlaced(`restate.${shape === "parity" ? clue.kind : shape}`, { ...values, gap: by });
  }
}

/** The item that a deduction's marks have in common with its grounds, so that both clauses have one subject. */
function subjectOf({ marks: [{ a, b }], uses }: Step): Item | undefined {
  const inAll = (item: Item): boolean => uses.length > 0 && uses.every((use) => use.a === item || use.b === item);
  return [b, a].find((item) => !onAxis(item) && inAll(item));
}
