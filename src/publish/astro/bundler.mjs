// Bundles a renderer in a process of its own. Astro is loaded first, to keep it out of the TypeScript loader.
import "astro";
import { importSource } from "../../../bin/source.mjs";

const { bundleRenderer } = await importSource("publish/astro/bundle");
await bundleRenderer(...process.argv.slice(2));
