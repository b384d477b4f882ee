import { markup, type Markup } from "../../../../base/markup.ts";
import { fullNameOf, type Category } from "../../../../puzzle/stored.ts";
import { traitsOf, unsaidValue } from "../../../../words/item-facts.ts";
import { pictureMarkup } from "./picture.ts";
import type { GridSubject } from "../subject.ts";

/** What a solver must know of an item, beyond its name. */
function factsOf({ text }: GridSubject, category: Category, index: number): string[] {
  const value = unsaidValue(category, index);
  return [...traitsOf(category, index), ...(value === undefined ? [] : [text("cards.value", { value })])];
}

const cardedIn = (subject: GridSubject): Category[] =>
  subject.stored.categories.filter(
    (category) =>
      category.cards ??
      category.pictures ??
      category.items.some((_, index) => factsOf(subject, category, index).length > 0),
  );

export const showsCards = (subject: GridSubject): boolean => cardedIn(subject).length > 0;

/** A card for each item that has a picture, a line of character, traits or a value. */
export function cardsMarkup(subject: GridSubject): Markup {
  const card = (category: Category, index: number): Markup => markup`<div>
    <dt>${pictureMarkup(subject, category, index)}${fullNameOf(category, index)}</dt>
    <dd>${Boolean(category.cards?.[index]) && markup`<p>${category.cards?.[index]}</p>`}${factsOf(subject, category, index).map((fact) => markup`<span>${fact}</span> `)}</dd>
  </div>`;
  return markup`${cardedIn(subject).map(
    (category) => markup`<h2>${category.name}</h2><dl>${category.items.map((_, index) => card(category, index))}</dl>`,
  )}`;
}
