// Astro would bake a collection's entries into the bundle. This stands in for them, and loads each job's own.
import type { DataEntry, Loader, LoaderContext } from "astro/loaders";
import { collections } from "../content.config.ts";
import { numberedSchema } from "../archive/numbered.ts";
import { fail } from "./fail.ts";

const entries = new Map<string, DataEntry>();

// Astro would take a failure here for an empty collection.
await (collections.puzzles as { loader: Loader }).loader
  .load({
    store: { clear: () => entries.clear(), set: (entry) => Boolean(entries.set(entry.id, entry)) },
    parseData: async ({ data }) => numberedSchema.parse(data) as typeof data,
  } as LoaderContext)
  .catch(fail);

export default new Map([["puzzles", entries]]);
