import { fetchJson } from "../play/elements/dom.ts";
import { serve } from "../play/make/work.ts";
import type { TypesetTask } from "./job.ts";
import type { PackAddresses } from "./packs.ts";
import { printoutOf } from "./printout.ts";
import { typesetJob } from "./typeset.ts";
import { SiteWorld } from "./world.ts";

serve(async ({ job, size, packs }: TypesetTask) => {
  const world = new SiteWorld(await fetchJson<PackAddresses>(packs), job.language, fetchJson);
  return [printoutOf(world, await typesetJob(world, job, size), job.language)];
});
