import type { CollectionFolder } from "./member.ts";
import type { Publish } from "../recipe.ts";

/** Why a collection is taken to be for sale, if it is. */
export function signOfSale({ recipe, manifest }: CollectionFolder): string | undefined {
  if (recipe?.series ?? manifest.flags.series) return "it is part of a series";
  if (recipe?.book.isbn) return "it has an ISBN";
  return manifest.exposure.pressed ? "it was printed for a press" : undefined;
}

/** What the site has of a collection. A book that is for sale is not given away unasked. */
export const publishingOf = (stored: CollectionFolder): Publish =>
  stored.recipe?.publish ?? (signOfSale(stored) ? "links" : "all");
