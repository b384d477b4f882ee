// `zebrapress/astro/content`: the content collection of the puzzles in content/puzzles that the site lists.
import { z } from "astro/zod";
import { defineCollection } from "astro:content";
import { job } from "virtual:zebrapress/job";
import { FAMILY_NAMES } from "../../puzzle/family.ts";
import { RATINGS } from "../../puzzle/grade.ts";
import type { SiteJob } from "../archive/job.ts";
import { listedEntries } from "./entries.ts";

export const puzzles = defineCollection({
  // These are the fields of `Numbered`.
  schema: z.object({
    id: z.string(),
    collection: z.string(),
    number: z.number(),
    slot: z.number().optional(),
    title: z.string(),
    grade: z.enum(RATINGS),
    stars: z.number().optional(),
    score: z.number(),
    family: z.enum(FAMILY_NAMES).optional(),
    dependent: z.boolean().optional(),
    size: z.string(),
    theme: z.string(),
    language: z.string(),
  }),
  loader: {
    name: "zebrapress",
    async load({ store, meta, parseData, refreshContextData }) {
      // The job names the files, since it knows their order, and which of them are published.
      const site = (refreshContextData?.job ?? job) as SiteJob | undefined;
      const entries = site ? listedEntries(site) : [];
      // Astro asks the routes for their paths again only if the store has changed, and an edit may have added a page.
      meta.set("loaded", String(Date.now()));
      store.clear();
      for (const entry of entries) {
        const id = `${entry.collection}/${entry.id}`;
        store.set({ id, data: await parseData({ id, data: { ...entry } }) });
      }
    },
  },
});
