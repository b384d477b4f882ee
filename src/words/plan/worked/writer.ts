// Puts one step of a floor plan into words.
import { columnOf, rowOf, type Cell, type Floor, type Person } from "../../../puzzle/plan/model.ts";
import { FEW_CELLS } from "../../../solve/deduce/plan/step.ts";
import type { Argument, Measure, PlanStep, Reason, Region, Standing, Stated } from "../../../solve/deduce/plan/step.ts";
import { cardRestated, countedBy, restated } from "./restate.ts";
import type { Terms } from "./terms.ts";

/** A step's words: whole sentences that lead up to it, and then two clauses. A hint holds back the last. */
export interface Telling {
  readonly before: readonly string[];
  readonly because: string;
  readonly result: string;
}

type ReasonOf<Form> = Extract<Reason, { form: Form }> | (Reason & { form: Form });

/** With more lines than this, their owners go unnamed. */
const MOST_OWNERS = 2;

const distinct = (list: readonly number[]): number[] => [...new Set(list)].sort((a, b) => a - b);

export class PlanStepWriter {
  private readonly terms: Terms;
  private readonly floor: Floor;
  private readonly people: number;
  /** Whether to give someone's cells with no word of how they were found. */
  private readonly terse: boolean;
  /** The cells that the last sentence listed, which need not be listed again. */
  private justListed: { who: Person; cells: readonly Cell[] } | undefined;

  constructor(terms: Terms, floor: Floor, people: number, terse = false) {
    this.terms = terms;
    this.floor = floor;
    this.people = people;
    this.terse = terse;
  }

  sentences(step: PlanStep): string[] {
    const { before, because, result } = this.telling(step);
    const text = because ? this.terms.say("so", { because, result }) : result;
    return [...before, this.terms.sentence(text)];
  }

  telling(step: PlanStep): Telling {
    const { terms } = this;
    const { reason, finding, leaves } = step.argument;
    const telling =
      reason.form === "placed"
        ? this.placing(step)
        : reason.form === "trial"
          ? this.trial(step, reason.end)
          : this.argued(step.argument);
    this.justListed = leaves && { who: finding!.people[0], cells: leaves };
    return leaves
      ? { ...telling, result: this.wasOn(finding!.people[0], leaves) }
      : { ...telling, result: telling.result || terms.finding(finding!) };
  }

  private wasOn(who: Person, cells: readonly Cell[]): string {
    return this.terms.was([who], this.terms.where({ by: "cells", list: cells }));
  }

  private regionOf(cells: readonly Cell[], by: Measure): Region {
    const measure = { cells: Number, areas: (cell: Cell) => this.floor.areaAt[cell], rows: rowOf, columns: columnOf }[
      by
    ];
    return { by, list: distinct(cells.map(measure)) };
  }

  /** What the card says, or what was last said. It is empty if there is neither. */
  private opening({ who, card, from }: Standing, listed = from.length <= FEW_CELLS): string {
    const { terms } = this;
    if (card.length === 0)
      return !listed || (this.justListed?.who === who && this.justListed.cells === from) ? "" : this.wasOn(who, from);
    const [fact, clues] = [cardRestated(terms, who, card), card.map(({ clue }) => clue!)];
    if (!listed)
      return fact
        ? terms.cited(fact, clues)
        : terms.say("goBy", { clues: terms.phrases.clues(clues), who: terms.who([who]) });
    return fact
      ? terms.say("listed", { fact: terms.cited(fact, clues), list: terms.squares(from, "or") })
      : terms.cited(this.wasOn(who, from), clues);
  }

  /** What has crossed out someone's cells since. */
  private losses({ taken, found }: Standing): string {
    const { terms } = this;
    const owned = taken.length <= MOST_OWNERS && taken.every(({ owner }) => owner !== undefined);
    const named = (lines: typeof taken): string =>
      terms.phrases.list(
        (["rows", "columns"] as const).flatMap((by) => {
          const list = lines.filter((line) => line.by === by).map(({ line }) => line);
          return list.length > 0 ? terms.lines(by, list) : [];
        }),
        "and",
      );
    const lines = owned
      ? [...new Set(taken.map(({ owner }) => owner!))].map((owner) =>
          terms.say("takes", { who: terms.who([owner]), lines: named(taken.filter((line) => line.owner === owner)) }),
        )
      : [terms.say("taken", { lines: named(taken), count: taken.length })];
    const clauses = [...lines, ...found.map((finding) => terms.finding(finding))];
    return clauses.length > 0 ? terms.all(clauses) : "";
  }

  /** Brings the reader up to date on someone. Many cells are given by a measure, such as their rows. */
  private standing(standing: Standing, by: Measure): string[] {
    const { terms } = this;
    const { who, cells } = standing;
    const now = terms.was([who], terms.where(this.regionOf(cells, cells.length <= FEW_CELLS ? "cells" : by)));
    const because = this.losses(standing);
    const clauses = this.terse
      ? [
          terms.cited(
            now,
            standing.card.map(({ clue }) => clue),
          ),
        ]
      : [this.opening(standing), because && terms.say("so", { because, result: now })];
    const said = clauses.filter(Boolean).map((clause) => terms.sentence(clause));
    if (said.length > 0) this.justListed = undefined;
    return said;
  }

  private placing({
    argument: {
      standings: [standing],
    },
    uses,
  }: PlanStep): Telling {
    const { terms, floor, people } = this;
    const {
      who,
      card,
      cells: [cell],
    } = standing;
    const [result, because] = [this.wasOn(who, [cell]), this.losses(standing)];
    if (
      card.length === 0 &&
      people === floor.rows &&
      people === floor.columns &&
      uses.filter(({ match }) => match).length === people - 1
    ) {
      const [row, column] = [terms.lines("rows", [rowOf(cell)]), terms.lines("columns", [columnOf(cell)])];
      return { before: [], because: terms.say("lastLines", { row, column }), result };
    }
    if (because && !this.terse)
      return { before: [this.opening(standing)].filter(Boolean).map((text) => terms.sentence(text)), because, result };
    const clues = card.map(({ clue }) => clue);
    const fact = because ? undefined : cardRestated(terms, who, card);
    return { before: [], because: terms.cited(fact ?? terms.say("oneLeft", { who: terms.who([who]) }), clues), result };
  }

  private trial({ argument, assume, parts = [] }: PlanStep, end: Argument): Telling {
    const { terms } = this;
    const before = argument.standings.flatMap((standing) => this.standing(standing, "cells"));
    before.push(terms.sentence(terms.say("suppose", { fact: this.wasOn(assume!.who, [assume!.cell]) })));
    this.justListed = undefined;
    before.push(...parts.flatMap((part) => this.sentences(part)));
    const ending = this.argued(end);
    before.push(...ending.before, terms.sentence(ending.because));
    return { before, because: terms.say("impossible"), result: "" };
  }

  private argued({ standings, reason, finding }: Argument): Telling {
    const { terms } = this;
    const standingOf = (who: Person): Standing | undefined => standings.find((standing) => standing.who === who);
    const update = (by: Measure, skip: readonly Person[] = []): string[] =>
      standings.filter(({ who }) => !skip.includes(who)).flatMap((standing) => this.standing(standing, by));
    switch (reason.form) {
      case "confined":
      case "locked-set": {
        const { by, list } = finding!.region as Region & { by: "rows" | "columns" };
        const values = { who: terms.who(reason.people), lines: terms.lines(by, list) };
        const key = reason.form === "confined" ? "confined" : "locked";
        return {
          before: update(by),
          because: terms.say(`${key}.because`, values),
          result: terms.say(`${key}.result`, values),
        };
      }
      case "nowhere": {
        const { list } = finding!.region as Region & { by: "cells" };
        const values = { who: terms.who(reason.people), square: terms.squares(list, "or") };
        return {
          before: update("cells"),
          because: terms.say("nowhere.because", values),
          result: terms.say("nowhere.result", values),
        };
      }
      case "only-person":
      case "only-cell":
      case "empty":
        return { before: update("cells"), ...this.searched(reason, finding) };
      case "stranded": {
        const [standing] = standings;
        const before = this.terse ? [] : [this.opening(standing)].filter(Boolean).map((text) => terms.sentence(text));
        return {
          before,
          because: terms.say("stranded", { because: this.losses(standing), who: terms.who([standing.who]) }),
          result: "",
        };
      }
      case "count":
      case "fact":
      case "cases":
      case "broken": {
        const by = reason.form === "count" ? "areas" : reason.by;
        const target = reason.form === "broken" || finding!.people.length !== 1 ? undefined : finding!.people[0];
        // Someone who is placed, or whose card says all that is needed, takes only a clause.
        const brief = standings.filter(
          ({ who, card, taken, found, cells }) =>
            who !== target &&
            taken.length + found.length === 0 &&
            (card.length === 0 || cells.length > FEW_CELLS) &&
            by !== "cells",
        );
        const before = update(
          by,
          brief.map(({ who }) => who),
        );
        const cite = (text: string, people: readonly Person[]): string =>
          terms.cited(
            text,
            brief.flatMap(({ who, card }) =>
              people.includes(who) ? card.map(({ clue }) => clue).filter((clue) => clue !== reason.fact.clue) : [],
            ),
          );
        if (reason.form === "count") return { before, ...this.counted(reason, finding!, cite) };
        const wheres = reason.people.flatMap((who) => {
          const standing = standingOf(who);
          return standing && who !== target && by !== "cells"
            ? cite(terms.was([who], terms.where(this.regionOf(standing.cells, by))), [who])
            : [];
        });
        return { before, because: this.read(reason, wheres), result: "" };
      }
      default:
        throw new Error(`A "${reason.form}" step is told by itself.`);
    }
  }

  private fact(stated: Stated): string | undefined {
    const fact = restated(this.terms, stated);
    return fact && this.terms.cited(fact, [stated.clue]);
  }

  private clue({ clue }: Stated): string {
    return this.terms.phrases.clues([clue!]);
  }

  private read({ form, fact: stated }: ReasonOf<"fact" | "cases" | "broken">, wheres: readonly string[]): string {
    const { terms } = this;
    const fact = this.fact(stated);
    if (form === "broken") {
      const clash = fact ? terms.say("but", { fact }) : terms.say("breaks", { clue: this.clue(stated) });
      return wheres.length > 0 ? terms.say("pause", { a: terms.all(wheres), b: clash }) : clash;
    }
    return terms.all([
      fact ?? terms.say(form === "cases" ? "cases" : "mustHold", { clue: this.clue(stated) }),
      ...wheres,
    ]);
  }

  private searched(
    { form, line, clues }: ReasonOf<"only-person" | "only-cell" | "empty">,
    finding: Argument["finding"],
  ): Omit<Telling, "before"> {
    const { terms } = this;
    const { by, list } = line as Region & { by: "rows" | "columns" };
    const values = { line: terms.lines(by, list) };
    if (form === "empty") return { because: terms.cited(terms.say("emptyLine", values), clues), result: "" };
    if (form === "only-person")
      return {
        because: terms.cited(terms.say("onlyPerson", { ...values, who: terms.who(finding!.people) }), clues),
        result: "",
      };
    const { list: cells } = finding!.region as Region & { by: "cells" };
    const other = by === "rows" ? terms.lines("columns", cells.map(columnOf)) : terms.lines("rows", cells.map(rowOf));
    const square = terms.squares(cells, "or");
    return {
      because: terms.cited(terms.say("onlyCell.because", { ...values, square }), clues),
      result: terms.say("onlyCell.result", { square, line: other }),
    };
  }

  private counted(
    reason: ReasonOf<"count">,
    finding: NonNullable<Argument["finding"]>,
    cite: (text: string, people: readonly Person[]) => string,
  ): Omit<Telling, "before"> {
    const { terms } = this;
    const { ground, place, people, clues } = reason;
    const { trait, host } = countedBy(reason.fact);
    const x = terms.where({ by: "place", place }, "any");
    const fact = this.fact(reason.fact) ?? terms.say("mustHold", { clue: this.clue(reason.fact) });
    const movesHost = host !== undefined && finding.region.by === "areas";
    const others = people.filter((who) => who !== host);
    const there = (list: readonly Person[], where: string): string =>
      list.length > 0 ? cite(terms.was(list, where), list) : "";
    const hostAt = host === undefined || movesHost ? "" : there([host], terms.names.areas[place.area!].in);
    if (ground === "certain") {
      const together = Object.keys(place).length === 1 && hostAt !== "";
      const wheres = together
        ? [there([host!, ...others], x)]
        : [hostAt, there(others, terms.where({ by: "place", place }))];
      const result =
        finding.people.length > 0 ? "" : terms.say(people.length > 0 ? "count.nobodyElse" : "count.empty", { x });
      return { because: terms.all([fact, ...wheres]), result };
    }
    if (ground === "possible" || ground === "both") {
      const kind = trait === undefined ? undefined : terms.names.traits.get(trait)!;
      const named = kind || Object.keys(place).length > 1 || host === undefined ? people : others;
      const [who, isElse] = [terms.who(named), named.length < people.length];
      const only =
        named.length === 0
          ? terms.say(isElse ? "count.noOther" : "count.none", {
              nobody: kind?.nobody ?? terms.asClue("anyone.nobody"),
              x,
            })
          : terms.say(kind ? "count.onlyOf" : isElse ? "count.onlyWith" : "count.only", {
              who,
              x,
              kind: kind?.many ?? "",
              host: isElse ? terms.who([host!]) : "",
            });
      return { because: terms.all([fact, hostAt, terms.cited(only, clues)]), result: "" };
    }
    const { by, list } = reason.lines as Region & { by: "rows" | "columns" };
    const values = { x, lines: terms.lines(by, list), count: list.length, n: list.length };
    const lines = terms.cited(terms.say(`count.${ground}.because`, values), clues);
    return {
      because: terms.all([fact, hostAt, lines]),
      result: movesHost ? "" : terms.say(`count.${ground}.result`, values),
    };
  }
}
