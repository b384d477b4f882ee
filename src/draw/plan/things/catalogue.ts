// Which drawing shows each kind of thing on a plan.
import { formsOf } from "../../../base/text/word-forms.ts";
import { EDGE_DRAWINGS, drawingCalled, headWordOf } from "../../../puzzle/plan/drawings.ts";
import type { NamedThing } from "../../../puzzle/plan/stored.ts";
import { pictureCalled } from "../../pictures/words.ts";
import { initialsOf } from "../initials.ts";
import { FURNITURE } from "./furniture.ts";
import { INDOOR_THINGS } from "./indoors.ts";
import { OUTDOOR_THINGS } from "./outdoors.ts";
import { PATCHES } from "./patches.ts";
import type { Sketch } from "./sketch.ts";

export const SKETCHES: ReadonlyMap<string, Sketch> = new Map(
  Object.entries({ ...FURNITURE, ...PATCHES, ...INDOOR_THINGS, ...OUTDOOR_THINGS }),
);

/** One of our drawings, a picture of the gallery, or letters on a tile. */
export type ThingLikeness = { readonly drawing: string } | { readonly picture: string } | { readonly letters: string };

/** The likenesses that suit a thing, the best first. An empty place keeps the ranks of all things in step. */
function likenessesFor(
  { name, picture, side }: NamedThing,
  builtIn: () => ReadonlySet<string>,
): (() => ThingLikeness | undefined)[] {
  const fits = (drawing = ""): boolean => (side ? EDGE_DRAWINGS.includes(drawing) : SKETCHES.has(drawing));
  const ours = (drawing?: string): ThingLikeness | undefined => (drawing && fits(drawing) ? { drawing } : undefined);
  const pictured = (found?: string): ThingLikeness | undefined => (found && !side ? { picture: found } : undefined);
  const last = headWordOf(name);
  return [
    () =>
      picture === undefined
        ? undefined
        : (ours(picture) ??
          (builtIn().has(picture) ? undefined : ours(drawingCalled(picture))) ??
          pictured(pictureCalled(picture, builtIn()) ?? picture)),
    () => ours(formsOf(name).find(fits)),
    () => ours(drawingCalled(name)),
    () => pictured(pictureCalled(name, builtIn())),
    () => ours(drawingCalled(last)),
    () => pictured(pictureCalled(last, builtIn())),
  ];
}

/** Things of one name are of one kind, unless one is on an edge and the other is not. */
export const kindKeyOf = ({ name, side }: Pick<NamedThing, "name" | "side">): string =>
  `${side ? "edge" : "floor"} ${name}`;

/** The likeness of each kind of thing, by `kindKeyOf`. No two kinds have the same. */
export function likenessesOf(
  things: readonly NamedThing[],
  builtIn: () => ReadonlySet<string>,
): Map<string, ThingLikeness> {
  const kinds = new Map<string, NamedThing>();
  for (const thing of things) if (!kinds.get(kindKeyOf(thing))?.picture) kinds.set(kindKeyOf(thing), thing);
  const choices = [...kinds].map(([key, thing]) => [key, likenessesFor(thing, builtIn)] as const);
  const [found, taken] = [new Map<string, ThingLikeness>(), new Set<string>()];
  choices[0]?.[1].forEach((_, rank) => {
    for (const [key, ranked] of choices) {
      const likeness = found.has(key) ? undefined : ranked[rank]();
      // A gallery's picture of what we have drawn would look like the same thing.
      const subject = likeness && Object.values(likeness).map((name) => drawingCalled(name) ?? name)[0];
      if (!likeness || taken.has(subject!)) continue;
      found.set(key, likeness);
      taken.add(subject!);
    }
  });
  const rest = [...kinds].filter(([key]) => !found.has(key));
  initialsOf(rest.map(([, { name }]) => name)).forEach((letters, i) => found.set(rest[i][0], { letters }));
  return found;
}
