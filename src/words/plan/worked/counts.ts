// The words of a step that counts the people in a place.
import type { Person } from "../../../puzzle/plan/model.ts";
import { undenied, type CountReason, type PlanFinding } from "../../../solve/deduce/plan/step.ts";
import { restated } from "./restate.ts";
import type { PlanTerms } from "./terms.ts";

interface CountWords {
  /** Clauses that follow the fact itself. If `instead`, they say it too. */
  readonly clauses: readonly string[];
  readonly instead?: boolean;
  /** Only where the finding names nobody. */
  readonly result?: string;
}

/** A dead end has no finding. `cite` adds the cards that show where some people are. */
export function countWords(
  terms: PlanTerms,
  { fact, ground, place, people, lines, clues }: CountReason,
  finding: PlanFinding | undefined,
  cite: (text: string, people: readonly Person[], clue?: number) => string,
): CountWords {
  const [clue, truth] = undenied(fact.logic);
  if (clue.kind !== "occupied") throw new Error("Only a count of people is told as one.");
  const [{ trait }, host] = [clue, clue.where.areaOf];
  const [x, some] = (["any", "some"] as const).map((stance) => terms.where({ by: "place", place }, stance));
  const isWholeArea = host !== undefined && Object.keys(place).length === 1;
  const movesHost = finding?.region.by === "areas";
  const others = people.filter((who) => who !== host);
  const there = (list: readonly Person[], where: string): string =>
    list.length > 0 ? cite(terms.was(list, where), list) : "";
  const hostThere = host === undefined || movesHost ? "" : there([host], terms.names.areas[place.area!].in);

  if (ground === "certain") {
    const isSaid =
      clue.is === 0 &&
      restated(terms, fact.logic) !== undefined &&
      (fact.settled ?? []).every((part) => restated(terms, part));
    const empty = isSaid
      ? terms.say("count.empty")
      : terms.asClue("count.nobody", { nobody: terms.asClue("anyone.nobody"), x });
    const result = finding?.people.length
      ? undefined
      : people.length > 0
        ? terms.say(isWholeArea ? "count.nobodyElseThere" : "count.nobodyElse", { x })
        : empty;
    if (host === undefined && trait === undefined && truth && clue.is === 1 && !fact.settled && finding) {
      const only = terms.asClue("said", { who: terms.who(people), fact: terms.asClue("fact.only", { x }) });
      return { clauses: [cite(only, people, fact.clue)], instead: true, result };
    }
    return {
      clauses:
        isWholeArea && !movesHost
          ? [there([host, ...others], some)]
          : [hostThere, there(isWholeArea ? others : people, some)],
      result,
    };
  }
  if (ground === "fills" || ground === "spans") {
    const values = { x, lines: terms.lines(lines), count: lines.list.length, n: terms.number(lines.list.length) };
    const kind = trait === undefined ? terms.asClue("anyone.people") : terms.names.traits.get(trait)!.many;
    const key = ground === "spans" && movesHost ? "count.spans.tooFew" : (`count.${ground}.because` as const);
    const because = terms.cited(terms.say(key, { ...values, kind }), clues);
    return {
      clauses: [hostThere, because],
      result: movesHost ? undefined : terms.say(`count.${ground}.result`, values),
    };
  }
  const kind = trait === undefined ? undefined : terms.names.traits.get(trait)!;
  const besidesHost = isWholeArea && !kind;
  const named = besidesHost ? others : people;
  const values = {
    x,
    who: terms.who(named),
    host: besidesHost ? terms.who([host]) : "",
    kind: kind?.many ?? "",
    count: named.length,
  };
  const only =
    named.length === 0
      ? terms.say(besidesHost ? "count.noOther" : "count.none", {
          nobody: kind?.nobody ?? terms.asClue("anyone.nobody"),
          x,
        })
      : terms.say(kind ? "count.onlyOf" : besidesHost ? "count.onlyWith" : "count.only", values);
  return { clauses: [besidesHost && named.length > 0 ? "" : hostThere, terms.cited(only, clues)] };
}
