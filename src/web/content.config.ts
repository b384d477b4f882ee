import { defineCollection } from "astro:content";
import { hasJob, readJob } from "./read-job.ts";
import { readPublished } from "../project/collection/read-published.ts";
import { numberedOf, numberedSchema } from "./archive/numbered.ts";
import type { SiteJob } from "./archive/job.ts";

// The job lists the files of content/puzzles, since a user's own puzzle is published from a completed copy.
const puzzles = defineCollection({
  schema: numberedSchema,
  loader: {
    name: "puzzles",
    async load({ store, parseData }) {
      store.clear();
      for (const { name, files } of hasJob() ? readJob<SiteJob>().collections : [])
        for (const [index, file] of files.entries()) {
          const entry = numberedOf(readPublished(file), name, index + 1);
          const id = `${name}/${entry.id}`;
          store.set({ id, data: await parseData({ id, data: entry }) });
        }
    },
  },
});

export const collections = { puzzles };
