// Tells the reader where someone can still be, and how that came about.
import type { Cell, Person } from "../../../puzzle/plan/model.ts";
import {
  FEW_CELLS,
  namesLine,
  type PlanFinding,
  type Lines,
  type Standing,
  type TakenLine,
} from "../../../solve/deduce/plan/step.ts";
import { cardRestated } from "./restate.ts";
import type { PlanTerms } from "./terms.ts";

/** With more lines than this, their owners go unnamed. */
const MOST_OWNERS = 2;

export const hasNews = ({ taken, found }: Standing): boolean => taken.length + found.length > 0;
export const cluesOfCard = ({ card }: Standing): number[] => card.map(({ clue }) => clue!);

export const wasOn = (terms: PlanTerms, who: Person, cells: readonly Cell[]): string =>
  terms.was([who], terms.where({ by: "cells", list: cells }));

/** What the card says, or what was last said. It is empty if there is neither. */
export function opening(terms: PlanTerms, standing: Standing): string {
  const { who, card, from } = standing;
  if (card.length === 0) return from.length <= FEW_CELLS ? wasOn(terms, who, from) : "";
  const [fact, clues] = [cardRestated(terms, who, card), cluesOfCard(standing)];
  if (fact && (from.length > FEW_CELLS || namesLine(card))) return terms.cited(fact, clues);
  if (fact) return terms.say("listed", { fact: terms.cited(fact, clues), list: terms.squares(from, "or") });
  if (from.length <= 2 * FEW_CELLS) return terms.cited(wasOn(terms, who, from), clues);
  return terms.say("goBy", { clues: terms.phrases.clues(clues), count: new Set(clues).size, who: terms.who([who]) });
}

const named = (terms: PlanTerms, all: readonly Lines[]): string =>
  all
    .filter(({ list }) => list.length > 0)
    .map((lines) => terms.lines(lines))
    .reduce((rows, columns) => terms.say("rowsAndColumns", { rows, columns }));

const byDirection = (lines: readonly TakenLine[]): Lines[] =>
  (["rows", "columns"] as const).map((by) => ({
    by,
    list: lines.filter((one) => one.by === by).map(({ line }) => line),
  }));

function linesLost(terms: PlanTerms, { taken, free }: Standing): string[] {
  if (free) return [terms.say("free", { lines: named(terms, free) })];
  const whose = ({ owner, held }: TakenLine): string | undefined =>
    held === undefined
      ? owner === undefined
        ? undefined
        : terms.who([owner])
      : terms.say("whoever", { square: terms.squares([held], "or") });
  const areOwned = taken.length <= MOST_OWNERS && taken.every(whose);
  const owned = taken.filter(({ held }) => areOwned || held !== undefined);
  const rest = taken.filter((line) => !owned.includes(line));
  return [
    ...(rest.length > 0 ? [terms.say("taken", { lines: named(terms, byDirection(rest)), count: rest.length })] : []),
    ...[...new Set(owned.map(whose))].map((who) =>
      terms.say("takes", { who: who!, lines: named(terms, byDirection(owned.filter((line) => whose(line) === who))) }),
    ),
  ];
}

/** Earlier findings about one person, in as few clauses as there can be. */
function recalled(terms: PlanTerms, who: Person, found: readonly PlanFinding[]): string[] {
  const placesOf = (inside: boolean): string[] => [
    ...new Set(
      found
        .filter((one) => one.inside === inside && one.region.by !== "cells")
        .map(({ region }) => terms.where(region, inside ? "some" : "any")),
    ),
  ];
  const [within, outside] = [placesOf(true), placesOf(false)];
  const [x, y] = [within.length > 0 ? terms.both(within) : "", terms.phrases.list(outside, "or")];
  const struck = found.flatMap(({ region }) => (region.by === "cells" ? region.list : []));
  return [
    x !== "" && y !== "" && terms.asClue("said", { who: terms.who([who]), fact: terms.asClue("fact.but", { x, y }) }),
    (x === "") !== (y === "") && terms.was([who], x || y, x !== ""),
    struck.length > FEW_CELLS && terms.say("struckMany", { who: terms.who([who]) }),
    struck.length > 0 &&
      struck.length <= FEW_CELLS &&
      terms.say("struck", { list: terms.squares(struck, "and"), count: struck.length }),
  ].filter((clause) => typeof clause === "string");
}

/** What has crossed out someone's cells since the opening. */
export const lossesOf = (terms: PlanTerms, standing: Standing): string[] => [
  ...linesLost(terms, standing),
  ...recalled(terms, standing.who, standing.found),
];
export const losses = (terms: PlanTerms, standing: Standing): string => terms.all(lossesOf(terms, standing));
