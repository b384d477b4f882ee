// Astro would bake a collection's entries into the bundle. This stands in for them, and loads each job's own.
import type { Loader, LoaderContext } from "astro/loaders";
import type { ZodTypeAny } from "zod";
import { collections } from "../content.config.ts";
import { fail } from "./fail.ts";

const { loader, schema } = collections.puzzles as { loader: Loader; schema: ZodTypeAny };
const entries = new Map<string, unknown>();
const context = {
  store: { clear: () => entries.clear(), set: (entry) => Boolean(entries.set(entry.id, entry)) },
  parseData: ({ data }) => schema.parseAsync(data),
} as LoaderContext;

// Astro would take a failure here for an empty collection.
await loader.load(context).catch(fail);

export default new Map([["puzzles", entries]]);
