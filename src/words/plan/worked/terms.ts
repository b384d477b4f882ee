// The small phrases of a floor plan's steps: who, where, and which clue.
import { cellName, columnName, type Cell, type Person, type Place } from "../../../puzzle/plan/model.ts";
import type { PlanPhrases, Stance } from "../../../puzzle/plan/phrases.ts";
import type { PlanFile } from "../../../puzzle/plan/stored.ts";
import type { PlanFinding, Lines, Region } from "../../../solve/deduce/plan/step.ts";
import type { PhraseIn, Phrasebook, Values } from "../../language/say.ts";
import { capitalise } from "../../language/splice.ts";
import { Phrases } from "../../steps/phrases.ts";
import { phrased, planPhrases, type PlanNames } from "../phrases.ts";

/** From this many lines in a row, only the first and the last are named. */
const SHORTEST_RANGE = 3;

export type ExplainablePlan = PlanNames & Pick<PlanFile, "clues">;

export class PlanTerms {
  readonly names: PlanPhrases;
  readonly phrases: Phrases;
  hasCited = false;
  private readonly phrasebook: Phrasebook;
  private readonly clues: PlanFile["clues"];

  constructor(file: ExplainablePlan, phrasebook: Phrasebook) {
    this.names = planPhrases(file, phrasebook);
    this.phrases = new Phrases(phrasebook);
    this.phrasebook = phrasebook;
    this.clues = file.clues;
  }

  textOf(clue: number): string | undefined {
    return this.clues[clue].text;
  }

  number(count: number): string {
    return this.say("numbers").split(" ")[count - 1] ?? String(count);
  }

  say(key: PhraseIn<"planSteps">, values: Values = {}): string {
    return phrased(this.phrasebook, `planSteps.${key}`, values, `${values.x ?? ""}`);
  }

  /** A phrase of the clues, so that a step says a thing as its card does. */
  asClue(key: PhraseIn<"planClues">, values: Values = {}): string {
    const { x = "", y } = values;
    return phrased(this.phrasebook, `planClues.${key}`, values, y === undefined ? `${x}` : `${x}/${y}`);
  }

  who(people: readonly Person[]): string {
    return this.phrases.list(
      people.map((person) => this.names.people[person]),
      "and",
    );
  }

  /** Names in Latin letters or figures, which Thai lists with commas. */
  private listed(names: readonly string[], last: "and" | "or"): string {
    if (names.length < 2) return names.join("");
    return this.phrases.list([names.slice(0, -1).join(this.phrases.say("list.numbers")), names.at(-1)!], last);
  }

  squares(cells: readonly Cell[], last: "and" | "or"): string {
    return this.listed(
      cells.map(cellName).sort((a, b) => a.charCodeAt(0) - b.charCodeAt(0)),
      last,
    );
  }

  /** "Rows 1 and 4", "row 1 or 4", or "rows 1 to 4". */
  lines({ by, list }: Lines, last: "and" | "or" = "and"): string {
    const sorted = list.toSorted((a, b) => a - b);
    const names = sorted.map((line) => (by === "rows" ? String(line + 1) : columnName(line)));
    const isRange = list.length >= SHORTEST_RANGE && sorted.at(-1)! - sorted[0] === list.length - 1;
    if (isRange) return this.say(by, { list: this.say("range", { from: names[0], to: names.at(-1)! }) });
    return this.say(by, { list: this.listed(names, last), count: last === "or" ? 1 : list.length });
  }

  /** Each of a place's keys, from the widest to the narrowest. */
  placeParts(place: Place, stance: Stance): string[] {
    const { area, row, column, corner, wall, beside, on, areaOf, cells } = place;
    const { areas, things, people } = this.names;
    return [
      area !== undefined && areas[area].in,
      row !== undefined && this.where({ by: "rows", list: [row] }),
      column !== undefined && this.where({ by: "columns", list: [column] }),
      corner && this.asClue("place.corner"),
      wall && this.asClue("place.wall"),
      beside !== undefined && things.get(beside)!.beside[stance],
      on !== undefined && things.get(on)!.on[stance],
      areaOf !== undefined && this.asClue("place.sameArea", { who: people[areaOf] }),
      cells && this.where({ by: "cells", list: cells }),
    ].filter((part) => typeof part === "string");
  }

  both(parts: readonly string[]): string {
    return parts.reduceRight((y, x) => this.asClue("place.both", { x, y }));
  }

  /** "In the hall or in the study", "in row 3", or "on b1 or c4". */
  where(region: Region, stance: Stance = "some"): string {
    if (region.by === "place") return this.both(this.placeParts(region.place, stance));
    const { by, list } = region;
    if (by === "cells") return this.say("on", { list: this.squares(list, "or") });
    if (by === "areas")
      return this.phrases.list(
        list.map((area) => this.names.areas[area].in),
        "or",
      );
    return this.say("in", { lines: this.lines({ by, list }, "or") });
  }

  was(people: readonly Person[], x: string, inside = true): string {
    return this.say(inside ? "was" : "wasNot", { who: this.who(people), x, count: people.length });
  }

  finding({ people, inside, region }: PlanFinding): string {
    return this.was(people, this.where(region, inside ? "some" : "any"), inside);
  }

  /** As in a grid's solution, only the first citation says "clue". */
  cited(fact: string, clues: readonly (number | undefined)[]): string {
    const { phrases, hasCited } = this;
    const known = clues.filter((clue) => clue !== undefined);
    if (known.length === 0) return fact;
    const list = hasCited ? phrases.numbers(known).join(phrases.say("list.numbers")) : phrases.clues(known);
    return phrases.say("noted", { fact, list });
  }

  /** Clauses as one. Empty ones are left out. */
  all(given: readonly (string | undefined)[]): string {
    const clauses = given.filter((clause): clause is string => Boolean(clause));
    if (clauses.length < 2) return clauses.join("");
    return clauses.reduceRight((b, a, i) => this.say(i === clauses.length - 2 ? "and" : "pause", { a, b }));
  }

  /** A Chinese sentence can begin with a column's letter, which stays small. */
  finished(text: string): string {
    const whole = this.phrases.whole(text);
    return /^[a-l][\d\p{scx=Han}]/u.test(whole) ? whole : capitalise(whole);
  }

  sentence(text: string): string {
    return this.finished(this.phrases.say("sentence", { text }));
  }

  paragraph(sentences: readonly string[]): string {
    return sentences.join(this.phrases.say("space"));
  }
}
