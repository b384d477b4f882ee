// `npx astro dev` and `npx astro build` in a clone. docs/astro.md has the integration's options.
import { defineConfig } from "astro/config";
import zebrapress, { publishToDist } from "zebrapress/astro";

export default defineConfig({
  integrations: [zebrapress(), publishToDist()],
  // Astro empties this folder. dist holds the books and perhaps files of yours, so it gets a copy of the finished site.
  outDir: ".astro/site",
  // A shared file is fetched once, but an inlined one would be repeated on thousands of pages.
  build: { assets: "assets", inlineStylesheets: "never" },
  vite: { build: { assetsInlineLimit: 0 } },
  devToolbar: { enabled: false },
});
