import { CULPRIT, categoryOf, type Item } from "../../puzzle/model.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import type { Lead, Point, Step } from "../../solve/deduce/step.ts";
import { cluesCitedBy, followsFrom, groupedInSteps, joined, pointRunsOf } from "../../solve/deduce/worked/merge.ts";
import type { Phrasebook } from "../language/say.ts";
import { Clauses, leftBy, type PointRun } from "./clauses.ts";
import { Phrases } from "./phrases.ts";
import { Voice } from "./voice.ts";

export type Explainable = Pick<StoredPuzzle, "categories" | "clues" | "culprit" | "children">;

/** "A and B, so C and D", where the second half may be missing. Each clause is some runs with one subject. */
interface Sentence {
  /** Its first deduction, whose lead and recalls come before the rest. */
  readonly first: Step;
  readonly premises: PointRun[][];
  readonly results: PointRun[][];
  /** Its latest run, not counting those that only carry a tick across. */
  latest: Step[];
  /** Whether it goes on from an elimination, so that there is no need to call it one. */
  readonly follows?: boolean;
}

const INNER_QUOTES: Readonly<Record<string, string>> = { "“": "‘", "”": "’", "„": "‚", "«": "“", "»": "”" };
const forQuoting = (text: string): string => text.replace(/[“”„«»]/g, (mark) => INNER_QUOTES[mark]);

/** A longer subject is not said twice in a sentence, even where another's result follows its own. */
const SHORT_NAME = /^\S{1,12}$/u;

/** After more words than this, a "what if" is told more briefly, and does not repeat what it supposed. */
const LONG_TRIAL = 56;

/** The kinds of statement that give their marks outright. */
const PLAIN = ["same", "different"];

/** A run of crosses as just the tick that they leave. */
const narrowed = (run: Step[]): Step[] =>
  leftBy(run) && !run[0].lead ? [{ ...joined(run), technique: "clue", point: leftBy(run) }] : run;

/** The deductions whose grounds are a run's: those that are said, short of the tick that a list of crosses leaves. */
function groundedIn(run: readonly Step[]): Step[] {
  const said = run.filter(({ point }) => point);
  return said.length > 1 ? said.filter(({ point }) => !point?.match) : said;
}

const ONE_WORD = /^[\p{L}\p{M}-]+$/u;

const isLastCell = ([first]: readonly Step[]): boolean => first.technique === "last-cell";

/** Whether a sentence opens with words that govern all of it, and so has no room for a "so". */
const isFramed = ({ lead, technique, clues }: Step): boolean =>
  lead
    ? lead.form === "cases" ||
      (lead.form === "together" && clues.length > 1) ||
      (lead.form === "blocks" && lead.lineups.length > 1)
    : technique === "last-cell";

/** Turns reminders into clauses, with one clause for the marks of one row. */
const recalled = (points: readonly Point[]): PointRun[][] =>
  pointRunsOf(points.map((point) => ({ technique: "carry", clues: [], uses: [], marks: [], point }))).map((run) => [
    run,
  ]);

/** Words a puzzle's steps as a magazine's answer section would. */
export class StepWriter {
  readonly voice: Voice;
  private readonly phrases: Phrases;
  private readonly clauses: Clauses;
  private readonly puzzle: Explainable;
  private longest = LONG_TRIAL;

  constructor(puzzle: Explainable, phrasebook: Phrasebook) {
    this.puzzle = puzzle;
    this.phrases = new Phrases(phrasebook, puzzle.categories);
    this.voice = new Voice(puzzle.categories, this.phrases);
    this.clauses = new Clauses(this.voice, this.phrases);
  }

  /** Only the first number that a reader meets is called a clue's. `numbered` says that there has been one. */
  write(step: Step, numbered = false): string {
    this.clauses.numbered = numbered;
    const sentences = this.sentences(step.assume || !step.parts ? [step] : step.parts);
    return this.phrases.finish(this.puzzle.children ? sentences : this.voice.withUnitOnce(sentences));
  }

  /** One deduction in sentences, with nothing left out of a "what if". */
  inFull(step: Step): string[] {
    [this.clauses.numbered, this.longest] = [false, Infinity];
    return this.sentences([step]).map((sentence) => this.phrases.finish([sentence]));
  }

  /** Has the reader mark what some clues state outright, which need not be copied out. */
  stated({ clues }: Step): string {
    return this.phrases.finish([this.phrases.say("stated", { list: this.phrases.clues(clues) })]);
  }

  withVerdict(text: string, culprit: Item): string {
    return this.phrases.finish([text, this.phrases.say("culprit.named", { item: this.voice.who(culprit) })]);
  }

  private sentences(deductions: readonly Step[], supposing = false): string[] {
    const sentences: Sentence[] = [];
    for (const run of pointRunsOf(deductions)) {
      const last = sentences.at(-1);
      if (!last || !this.extend(last, run))
        sentences.push({
          ...this.open(run),
          follows:
            last &&
            followsFrom(last.latest, run) &&
            (leftBy(last.latest) !== undefined || sentences.some(({ first }) => isLastCell([first]))),
        });
    }
    return sentences.flatMap((sentence, i) => this.close(sentence, supposing && i === 0));
  }

  private open(run: Step[]): Sentence {
    const [first] = run;
    const { lead, recalls = [] } = first;
    const led = lead !== undefined && lead.form !== "together" && lead.form !== "quote";
    const sentence = { first, premises: recalled(recalls), results: [], latest: run };
    return isFramed(first) || led || recalls.length > 0 || lead?.form === "quote"
      ? { ...sentence, results: [[run]] }
      : { ...sentence, premises: [[run]] };
  }

  /** Adds a run to a sentence, if it reads well there. */
  private extend(sentence: Sentence, run: Step[]): boolean {
    const { clauses } = this;
    const { first, premises, results, latest } = sentence;
    const [{ lead, recalls = [], technique, point }] = run;
    const half = results.length > 0 ? results : premises;
    const clause = half[half.length - 1];
    if (lead || recalls.length > 0 || leftBy(clause[clause.length - 1])) return false;
    const subject = clauses.subjectOf(run);
    const sameSubject = subject !== undefined && subject === clauses.subjectOf(clause[0]);
    const long = run.filter((part) => part.point).length > 1;
    if (technique === "carry" && sameSubject && !long) return clause.push(run) > 0;

    if (first.assume && latest[0] === first) {
      // Where a "what if" leaves one option, that is its result.
      const settled =
        isLastCell(run) && sameSubject && categoryOf(point?.others[0] ?? 0) === categoryOf(first.point?.others[0] ?? 0);
      if (!settled) return false;
      results[0] = [run];
    } else if (half === premises && followsFrom(latest, groundedIn(run))) results.push([run]);
    else if (
      long ||
      (sameSubject && point?.match && !latest[0].point?.match) ||
      half.length > 2 ||
      (isFramed(first) && !isLastCell([first]))
    )
      return false;
    // Without a "so", a last cell needs its reason said.
    else if (isLastCell(run) && !isLastCell(latest)) return false;
    else if (sameSubject) clause.push(run);
    else half.push([run]);
    if (technique !== "carry") sentence.latest = run;
    return true;
  }

  private close({ first, premises, results, follows }: Sentence, supposing: boolean): string[] {
    const { phrases, clauses } = this;
    const { lead, clues } = first;
    const opening = this.opening(first);
    const led = lead ? clauses.ofLead(lead, clues) : undefined;
    const reasons = [...clauses.texts(premises), ...(led?.premise ? [led.premise] : [])];
    if (lead?.form === "trial") reasons.push(this.deadEnd(lead));
    const uses = phrases.list(reasons, "also");
    const start = supposing && !first.recalls?.length ? phrases.say("then", { result: uses }) : uses;
    const stated = reasons.length > 0 ? [phrases.say("sentence", { text: start })] : [];
    if (results.length === 0) return stated;

    const frame = this.frame(first, led?.rest ?? clues, follows);
    const rest = frame || lead?.form === "trial" || lead?.form === "quote" ? [] : (led?.rest ?? clues);
    const [[run, ...more], ...others] = results;
    const [head] = run;
    const uncited = (part: PointRun[number]): PointRun[number] => ({
      ...part,
      clues: part.clues.filter((clue) => rest.includes(clue) || !clues.includes(clue)),
    });
    const told = head === first && lead ? [[run.map(uncited), ...more], ...others] : results;
    const subject = clauses.subjectOf(told[0][0]);
    const before = led?.premise ? undefined : premises.at(-1);
    const placed = clauses.isOfThing(told[0]);
    const again = before
      ? clauses.subjectOf(before[0]) === subject && clauses.isOfThing(before) === placed
      : led?.subject === subject && !placed;
    const dropped =
      !frame &&
      told.length < 3 &&
      reasons.length < 2 &&
      subject !== undefined &&
      again &&
      (told.length === 1 || !SHORT_NAME.test(phrases.finish([this.voice.who(subject, placed)])));
    const result = phrases.list(clauses.texts(told, !dropped), "also");
    if (frame) return [...stated, frame(result)];
    if (head === first && first.assume && this.isLong([...opening, uses, result]))
      return [...opening, phrases.say("plain.because", { uses, result: phrases.say("untrue") })];
    if (reasons.length === 0) return [...opening, phrases.say("plain.so", { result })];
    return [...opening, phrases.say(dropped ? "therefore" : "plain.because", { uses: start, result })];
  }

  /** Wraps a result in words such as "By elimination, …", which cite the clues that its lead has not. */
  private frame(first: Step, clues: readonly number[], follows = false): ((result: string) => string) | undefined {
    const { phrases } = this;
    const { lead, point } = first;
    if (!isFramed(first)) return undefined;
    if (!lead) return (result) => phrases.say(follows ? "plain.so" : "eliminated", { result });
    if (lead.form === "cases")
      return (result) =>
        phrases.say("byCases", { number: clues[0] + 1, result: this.clauses.cited(result, clues.slice(1)) });
    if (lead.form !== "blocks") return (result) => phrases.say("byBoth", { list: phrases.clues(clues), result });
    const [other, ...tied] = lead.lineups[1].members;
    const key =
      tied.length > 0 ? "both" : point && [point.subject, ...point.others].includes(other) ? "around" : "beside";
    const aim = this.clauses.cited(phrases.say(`block.${key}`, { item: this.voice.who(other, true) }), clues);
    return (result) => phrases.say("block.fit", { aim, result });
  }

  /** The sentences that come before a deduction's own: its clue read out, or its "what if" followed. */
  private opening({ lead, clues, parts = [] }: Step): string[] {
    const { phrases, voice, puzzle } = this;
    if (lead?.form === "quote")
      return [phrases.say("quote", { number: clues[0] + 1, text: forQuoting(puzzle.clues[clues[0]].text) })];
    if (lead?.form !== "trial") return [];
    const { subject, others } = lead.supposed;
    const suspect = subject === CULPRIT ? others[0] : others[0] === CULPRIT ? subject : undefined;
    const lying =
      suspect !== undefined && voice.isNamed(categoryOf(suspect)) && puzzle.clues.some(({ kind }) => kind === "says");
    const fact = lying ? phrases.say("liar", { item: voice.who(suspect) }) : this.clauses.fact(lead.supposed);
    const { numbered } = this.clauses;
    const followed = (deductions: readonly Step[], unsaid: readonly Step[] = []): string[] => {
      this.clauses.numbered = numbered;
      const supposition = phrases.say("suppose", { fact: this.clauses.cited(fact, cluesCitedBy(unsaid)) });
      const told = deductions.map((part) => (part.lead?.form === "speaker" ? { ...part, lead: undefined } : part));
      return [supposition, ...groupedInSteps(told).flatMap((step, i) => this.sentences(step, i === 0))];
    };
    let sentences = followed(parts);
    if (!this.isLong(sentences)) return sentences;

    // Too long to follow, it gives up in turn: crosses that leave one option, "by elimination", and the statements.
    const brief = pointRunsOf(parts).flatMap(narrowed);
    const leaves = (i: number): boolean =>
      brief[i]?.point?.match === false &&
      (!brief[i].lead || brief[i].lead.form === "speaker") &&
      brief[i + 1]?.technique === "last-cell" &&
      followsFrom([brief[i]], [brief[i + 1]]);
    const bare = brief.flatMap((part, i): Step[] =>
      leaves(i)
        ? []
        : [{ ...part, technique: "clue", clues: cluesCitedBy(leaves(i - 1) ? [brief[i - 1], part] : [part]) }],
    );
    const isStatement = ({ lead, clues }: Step): boolean =>
      lying && lead?.form === "speaker" && lead.truth && PLAIN.includes(puzzle.clues[clues[0]].clues?.[0].kind ?? "");
    for (const [told, unsaid] of [
      [brief],
      [bare],
      [bare.filter((part) => !isStatement(part)), bare.filter(isStatement)],
    ])
      if (this.isLong(sentences)) sentences = followed(told, unsaid);
    return sentences;
  }

  private isLong(sentences: readonly string[]): boolean {
    return sentences.join(" ").split(" ").length > this.longest;
  }

  private deadEnd({ end: { clues, empty } }: Lead & { form: "trial" }): string {
    const { phrases, voice } = this;
    if (!empty) return phrases.say("breaks", { list: phrases.clues(clues) });
    const { item, category } = empty;
    const { name } = this.puzzle.categories[category];
    const who = voice.who(item, category === 0);
    const end = (): string => {
      if (category === 0 && voice.layout) return phrases.say("nowhere", { item: who });
      if (voice.isNamed(category)) return phrases.say("nobody", { is: voice.predicate([item], true) });
      // "No object" reads well, and "no studied" does not.
      const isNoun = ONE_WORD.test(name) && !phrases.inflector.chosen(name, "isVerb");
      return phrases.say(isNoun ? "noneLeft" : "nothing", { item: who, category: name });
    };
    return this.clauses.cited(end(), clues);
  }
}
