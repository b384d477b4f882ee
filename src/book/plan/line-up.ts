// The page that faces a chapter's opener, which would otherwise be ruled for notes.
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import { centre } from "../designs/parts.ts";
import { bottomOf, heightOf, slabOf, stacked, type Box } from "../page/boxes.ts";
import { phrase, text, type Layout } from "../page/layout.ts";
import { pictureBox, square } from "../parts/picture.ts";
import { personCards } from "./cast.ts";

/** Some of the people in a chapter's cases, as many as fill the page in whole rows. */
export function lineUp(layout: Layout, puzzles: readonly StoredPlan[]): Box[] | undefined {
  const { width, height, types } = layout;
  const casts = puzzles.map((puzzle) =>
    personCards(puzzle).cards.filter(({ picture, isVictim }) => picture && !isVictim),
  );
  // One from each case in turn, each from another place in the alphabet.
  const dealt = Array.from({ length: Math.max(...casts.map(({ length }) => length)) }, (_, round) =>
    casts.flatMap((cast, index) => (round < cast.length ? cast[(round + index) % cast.length] : [])),
  ).flat();
  const people = [...new Map(dealt.map((card) => [card.name, card])).values()];
  const across = Math.max(2, Math.floor(Math.min(4, Math.sqrt(people.length), width / (types.subhead.size * 9))));
  const [pitch, align] = [width / across, centre(layout)];
  const slabs = [
    slabOf([
      text(layout, "title", phrase(layout, puzzles.some(({ culprit }) => culprit) ? "plan.suspects" : "plan.people"), {
        align,
        tag: "h2",
      }),
    ]),
  ];
  for (let first = 0; first + across <= people.length; first += across) {
    const row = people.slice(first, first + across).flatMap(({ name, picture }, index) => {
      const face = pictureBox(layout, picture!, square((index + (align ? 0.12 : 0)) * pitch, 0, pitch * 0.76));
      return [
        face,
        text(layout, "subhead", name, { x: index * pitch, y: bottomOf([face]) + 3, width: pitch - 1, align }),
      ];
    });
    if (heightOf([...slabs, slabOf(row, 15)]) > height) break;
    slabs.push(slabOf(row, 15));
  }
  return heightOf(slabs) > height / 2 ? stacked(slabs, (height - heightOf(slabs)) * 0.4) : undefined;
}
