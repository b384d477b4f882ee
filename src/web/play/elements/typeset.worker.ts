import type { TypesetTask } from "../../paper/job.ts";
import type { PackAddresses } from "../../paper/packs.ts";
import { printoutOf } from "../../paper/printout.ts";
import { typesetJob } from "../../paper/typeset.ts";
import { SiteWorld } from "../../paper/world.ts";
import { fetchJson } from "./dom.ts";
import { serve } from "../make/work.ts";

serve(async ({ job, size, packs }: TypesetTask) => {
  const world = new SiteWorld(await fetchJson<PackAddresses>(packs), job.language, fetchJson);
  return [printoutOf(world, await typesetJob(world, job, size), job.language)];
});
