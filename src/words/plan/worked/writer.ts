// Puts the steps of a floor plan into words, one after another.
import { columnOf, rowOf, type Cell, type Person, type Scene } from "../../../puzzle/plan/model.ts";
import { FEW_CELLS } from "../../../solve/deduce/plan/step.ts";
import type { Argument, Cited, Lines, PlanStep, PlanReason, Standing } from "../../../solve/deduce/plan/step.ts";
import { countWords } from "./counts.ts";
import { allRestated, cardRestated, restated } from "./restate.ts";
import type { PlanTerms } from "./terms.ts";
import { cluesOfCard, hasNews, losses, lossesOf, opening, wasOn } from "./whereabouts.ts";

/** A step's words: whole sentences that lead up to it, and then two clauses. A hint holds back the last. */
export interface StepWords {
  readonly before: readonly string[];
  readonly because: string;
  readonly result: string;
}

/** Without a result, the step's finding is its result. */
type OpenStep = Omit<StepWords, "result"> & { readonly result?: string };

/** A longer clue is cited by its number and not quoted. */
const LONGEST_QUOTE = 140;

export class PlanStepWriter {
  private readonly terms: PlanTerms;
  private readonly scene: Scene;
  /** Whether to give someone's cells with no word of how they were found. */
  private readonly terse: boolean;
  /** What the step before ended on and went by, which need not be said again. */
  private last: { who?: Person; fact?: Cited; said?: string } = {};

  private readonly quoted = new Set<number>();

  constructor(terms: PlanTerms, scene: Scene, terse = false) {
    this.terms = terms;
    this.scene = scene;
    this.terse = terse;
  }

  /** Where a hint spells out that nobody else is in a line, a solution says that someone takes it. */
  sentences(step: PlanStep): string[] {
    const { terms } = this;
    const { reason, standings, finding, takes } = step.argument;
    const { said } = this.last;
    const so = ({ before, because, result }: StepWords): string[] => [
      ...before,
      terms.sentence(
        because === said && before.length === 0 ? terms.say("thus", { result }) : terms.say("so", { because, result }),
      ),
    ];
    const [people, lines] = reason.form === "confined" ? [reason.people, reason.lines] : [finding!.people, takes];
    if (!lines) return so(this.telling(step));
    const [[standing], result] = [standings, terms.say("takes", { who: terms.who(people), lines: terms.lines(lines) })];
    let sentences: string[];
    if (takes) sentences = so({ ...this.telling(step), result });
    else if (standing.now.by === "cells")
      sentences = [
        ...this.update(standing),
        terms.sentence(terms.say(standing.now.list.length === 2 ? "eitherWay" : "anyWay", { result })),
      ];
    else if (hasNews(standing)) sentences = so({ ...this.narrowing(standing), result });
    else sentences = [terms.sentence(terms.cited(result, cluesOfCard(standing)))];
    this.last = { said: result };
    return sentences;
  }

  telling(step: PlanStep): StepWords {
    const { terms } = this;
    const { reason, finding, target, leaves, takes } = step.argument;
    const wasListed = target?.card.length === 0 && target.who === this.last.who;
    if (target && !wasListed && opening(terms, target)) this.last = { ...this.last, fact: undefined };
    const { before, because, result } =
      reason.form === "placed"
        ? this.placing(step)
        : reason.form === "trial"
          ? this.trial(step, reason.end)
          : this.argued(step.argument);
    const said = leaves ? wasOn(terms, finding!.people[0], leaves) : (result ?? terms.finding(finding!));
    this.last = { who: leaves && finding!.people[0], fact: "fact" in reason ? reason.fact : undefined, said };
    const listed = !target || (wasListed && before.length === 0) ? "" : opening(terms, target);
    return {
      before: listed ? [...before, terms.sentence(listed)] : before,
      because: terms.all([...(target ? lossesOf(terms, target) : []), because]),
      result: terms.all([said, takes && terms.say("confined.result", { lines: terms.lines(takes) })]),
    };
  }

  private opening(standing: Standing): string[] {
    const isFresh = standing.card.length === 0 && standing.who === this.last.who;
    const text = this.terse || isFresh ? "" : opening(this.terms, standing);
    this.last = { fact: this.last.fact };
    return text ? [this.terms.sentence(text)] : [];
  }

  /** Cells that were listed before are not listed again. If only one has gone, it is named: "on e3, not e2". */
  private narrowing(standing: Standing): StepWords {
    const { terms } = this;
    const { who, card, from, now, taken } = standing;
    const [because, result] = [losses(terms, standing), terms.was([who], terms.where(now))];
    if (card.length > 0 || now.by !== "cells" || from.length > FEW_CELLS || who === this.last.who)
      return { before: this.opening(standing), because, result };
    this.last = { fact: this.last.fact };
    const gone = from.filter((cell) => !now.list.includes(cell));
    if (gone.length > 1 || taken.length === 0) return { before: [], because, result };
    return { before: [], because, result: terms.say("ratherThan", { fact: result, list: terms.squares(gone, "or") }) };
  }

  /** Whether all that is needed of someone is one clause: their card shows it, or an earlier step said just that. */
  private isBrief(standing: Standing): boolean {
    const { terms } = this;
    const { who, now, placed } = standing;
    if (now.by === "cells") return placed || now.named === true;
    return !hasNews(standing) || losses(terms, standing) === terms.was([who], terms.where(now));
  }

  /** Brings the reader up to date on someone. */
  private update(standing: Standing): string[] {
    const { terms } = this;
    const now = terms.was([standing.who], terms.where(standing.now));
    if (now === this.last.said) return [];
    if (!this.terse && !this.isBrief(standing)) {
      if (hasNews(standing)) {
        const { before, because, result } = this.narrowing(standing);
        return [...before, terms.sentence(terms.say("so", { because, result }))];
      }
      if (standing.from.length <= FEW_CELLS) return this.opening(standing);
    }
    this.last = { fact: this.last.fact };
    return [terms.sentence(terms.cited(now, hasNews(standing) && !this.terse ? [] : cluesOfCard(standing)))];
  }

  private placing({ argument, uses }: PlanStep): OpenStep {
    const { terms } = this;
    const { floor, people } = this.scene;
    const [standing] = argument.standings;
    const { who, card, now } = standing;
    const isLast = uses.filter(({ match }) => match).length === people - 1;
    if (isLast && people === floor.rows && people === floor.columns && standing.from.length > FEW_CELLS) {
      const [row, column] = linesThrough(now.list[0]).map((line) => terms.lines(line));
      return { before: [], because: terms.say("lastLines", { row, column }) };
    }
    if (hasNews(standing) && !this.terse) return this.narrowing(standing);
    const fact = hasNews(standing) ? undefined : cardRestated(terms, who, card);
    return {
      before: [],
      because: terms.cited(fact ?? terms.say("oneLeft", { who: terms.who([who]) }), cluesOfCard(standing)),
    };
  }

  private trial({ argument, assume, parts = [] }: PlanStep, end: Argument): OpenStep {
    const { terms } = this;
    const before = argument.standings.flatMap((standing) => this.update(standing));
    before.push(terms.sentence(terms.say("suppose", { fact: wasOn(terms, assume!.who, [assume!.cell]) })));
    this.last = {};
    before.push(...parts.flatMap((part) => this.sentences(part)));
    this.last = { who: this.last.who };
    const ending = this.argued(end);
    return { before: [...before, ...ending.before, terms.sentence(ending.because)], because: terms.say("impossible") };
  }

  private argued(argument: Argument): OpenStep {
    const { terms } = this;
    const { standings, reason } = argument;
    if ("fact" in reason) return this.read(argument, reason);
    if (reason.form === "stranded") {
      const values = { because: losses(terms, standings[0]), who: terms.who([reason.who]) };
      return { before: this.opening(standings[0]), because: terms.say("stranded", values) };
    }
    return { before: standings.flatMap((standing) => this.update(standing)), ...lineWords(terms, reason) };
  }

  private read({ standings, finding }: Argument, reason: Extract<PlanReason, { fact: Cited }>): OpenStep {
    const { terms } = this;
    const { fact: cited } = reason;
    const [isAgain, lastSaid] = [this.last.fact?.logic === cited.logic, this.last.said];
    const brief = standings.filter((standing) => this.isBrief(standing));
    const before = standings
      .filter((standing) => !brief.includes(standing))
      .flatMap((standing) => this.update(standing));
    const cite = (text: string, people: readonly Person[], clue?: number): string => {
      const cards = brief.filter((one) => people.includes(one.who) && !hasNews(one)).flatMap(cluesOfCard);
      return terms.cited(text, [clue, ...cards.filter((card) => card !== cited.clue)]);
    };
    const fact = restated(terms, cited.logic);
    if (!fact || cited.settled) before.push(...this.quote(cited.clue!));
    const clue = terms.phrases.clues([cited.clue ?? 0]);
    const settled = cited.settled && allRestated(terms, cited.settled);
    // Those who are placed are in plain sight, and need naming only where a supposition fails.
    const premises = brief
      .filter(({ placed, now }) => !now.named && (!placed || reason.form === "broken"))
      .map(({ who, now }) => [who, terms.was([who], terms.where(now))] as const)
      .flatMap(([who, text]) =>
        text === lastSaid && before.length === 0 && reason.form !== "broken" ? [] : cite(text, [who]),
      );

    if (reason.form === "broken") {
      const counts = reason.counts.flatMap((count) => countWords(terms, count, undefined, cite).clauses);
      const known = terms.all([settled, ...(reason.counts.length > 0 ? counts : premises)]);
      if (!fact) return { before, because: terms.say(known ? "whichBreaks" : "breaks", { because: known, clue }) };
      const clash = terms.say("but", { fact: terms.cited(fact, [cited.clue]) });
      return { before, because: known ? terms.say("pause", { a: known, b: clash }) : clash };
    }
    const stated =
      !fact || (cited.settled && settled === undefined)
        ? terms.say(reason.form === "cases" ? "cases" : "mustHold", { clue })
        : terms.cited(settled ? terms.say("since", { because: settled, result: fact }) : fact, [cited.clue]);
    if (reason.form !== "count") return { before, because: terms.all([stated, ...premises]) };
    const { clauses, instead, result } = countWords(terms, reason, finding, cite);
    if (isAgain && before.length === 0 && clauses.some(Boolean))
      return { before, because: terms.say("likewise", { because: terms.all(clauses) }), result };
    return { before, because: terms.all([instead ? "" : stated, ...clauses]), result };
  }

  /** A clue with no short form is quoted, the first time that it is used. */
  private quote(clue: number): string[] {
    const text = this.terms.textOf(clue);
    if (this.terse || !text || text.length > LONGEST_QUOTE || this.quoted.has(clue)) return [];
    this.quoted.add(clue);
    return [this.terms.finished(this.terms.phrases.say("quote", { number: clue + 1, text }))];
  }
}

const linesThrough = (cell: Cell): Lines[] => [
  { by: "rows", list: [rowOf(cell)] },
  { by: "columns", list: [columnOf(cell)] },
];

/** The reasons that come from one person to a row and a column. */
function lineWords(terms: PlanTerms, reason: PlanReason): Omit<OpenStep, "before"> {
  const pair = (key: "confined" | "locked" | "nowhere", values: Record<string, string>): Omit<OpenStep, "before"> => ({
    because: terms.say(`${key}.because`, values),
    result: terms.say(`${key}.result`, values),
  });
  switch (reason.form) {
    case "confined":
    case "locked-set":
      return pair(reason.form === "confined" ? "confined" : "locked", {
        who: terms.who(reason.people),
        lines: terms.lines(reason.lines),
      });
    case "nowhere":
      return pair("nowhere", { who: terms.who([reason.who]), square: terms.squares([reason.cell], "or") });
    case "only-person":
      return {
        because: terms.cited(
          terms.say("onlyPerson", { line: terms.lines(reason.line), who: terms.who([reason.who]) }),
          reason.clues,
        ),
      };
    case "only-cell": {
      const square = terms.squares([reason.cell], "or");
      const across = linesThrough(reason.cell).find(({ by }) => by !== reason.line.by)!;
      return {
        because: terms.cited(terms.say("onlyCell", { line: terms.lines(reason.line), square }), reason.clues),
        result: terms.say("takes", { who: terms.say("whoever", { square }), lines: terms.lines(across) }),
      };
    }
    case "empty":
      return { because: terms.cited(terms.say("emptyLine", { line: terms.lines(reason.line) }), reason.clues) };
    default:
      throw new Error(`A "${reason.form}" step is not about lines.`);
  }
}
