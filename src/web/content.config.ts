import { defineCollection } from "astro:content";
import { hasJob } from "./read-job.ts";
import { numberedSchema } from "./archive/numbered.ts";
import { readEntry } from "./site/entry.ts";
import { siteJob } from "./site/paths.ts";

// The job lists the files of content/puzzles, since a user's own puzzle is published from a completed copy.
const puzzles = defineCollection({
  schema: numberedSchema,
  loader: {
    name: "puzzles",
    async load({ store, parseData }) {
      store.clear();
      for (const { name, files } of hasJob() ? siteJob().collections : [])
        for (const [index, file] of files.entries()) {
          const entry = readEntry(file, name, index + 1);
          const id = `${name}/${entry.id}`;
          store.set({ id, data: await parseData({ id, data: entry }) });
        }
    },
  },
});

export const collections = { puzzles };
