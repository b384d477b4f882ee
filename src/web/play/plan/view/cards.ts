import { markup, type Markup } from "../../../../base/markup.ts";
import { cardOf, type Person } from "../../../../puzzle/plan/model.ts";
import type { Veil } from "../../view/sheet.ts";
import { peopleIn, placesIn } from "../named.ts";
import { faceMarkup } from "./face.ts";
import type { PlanSubject } from "../subject.ts";

/** A clue with its number. The things, areas and other people that it names stand out. */
function clueMarkup({ stored, puzzle, nameOf }: PlanSubject, index: number, veil: Veil): Markup {
  const clue = puzzle.clues[index];
  const names = [
    ...placesIn(clue).flatMap(({ area = -1, on, beside }) => [puzzle.floor.areas[area], on, beside]),
    ...peopleIn(clue).flatMap((who) => (who === cardOf(clue) ? [] : nameOf(who))),
  ];
  const words = veil.clue(
    stored.clues[index],
    index,
    names.flatMap((name) => (name ? [[name]] : [])),
  );
  return markup`<p data-says="${index}"><span class="number">${index + 1}</span> <span>${words}</span></p>`;
}

const cluesOn = (subject: PlanSubject, who: Person | undefined, veil: Veil): Markup[] =>
  subject.puzzle.clues.flatMap((clue, index) => (cardOf(clue) === who ? clueMarkup(subject, index, veil) : []));

function cardMarkup(subject: PlanSubject, who: Person, veil: Veil): Markup {
  const { traits = {}, cards } = subject.stored.people;
  const name = subject.nameOf(who);
  const own = Object.keys(traits).filter((trait) => traits[trait].includes(name));
  return markup`<li class="card" data-card="${who}" data-tint="${who}">${faceMarkup(subject, who)}<div>
    <p class="who"><strong>${name}</strong>${own.map((trait) => markup` <span class="trait">${trait}</span>`)}${cards?.[who] && markup` <i>${cards[who]}</i>`}</p>
    ${who === subject.puzzle.aloneWith && markup`<p><i>${subject.own("alone")}</i></p>`}${cluesOn(subject, who, veil)}
  </div></li>`;
}

/** A card for each person, and one for the clues that are about nobody in particular. */
export function planCards(subject: PlanSubject, veil: Veil): Markup[] {
  const rules = cluesOn(subject, undefined, veil);
  const forAll = markup`<li class="card for-all"><div><p class="who"><strong>${subject.own("forAll")}</strong></p>${rules}</div></li>`;
  return [...subject.people.map((who) => cardMarkup(subject, who, veil)), ...(rules.length > 0 ? [forAll] : [])];
}
