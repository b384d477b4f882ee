// Bundles a renderer in a process of its own. Astro is loaded first, to keep it out of the TypeScript loader.
import "astro";
import { importSource } from "../../../bin/source.mjs";

const { bundleRenderer, bundleWorkbench } = await importSource("publish/astro/bundle");
const [pages, root, kind] = process.argv.slice(2);
await (kind === "workbench" ? bundleWorkbench : bundleRenderer)(pages, root);
