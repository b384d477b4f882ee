// What the archive and the books have in common. src/build/astro.ts adds the folders and the address of each run.
import { defineConfig, passthroughImageService } from "astro/config";

export default defineConfig({
  // Astro empties its outDir, so it never gets dist/ itself.
  outDir: ".astro/out",
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  // GitHub Pages drops folders that start with an underscore, as Astro's own _astro does.
  build: { assets: "assets", inlineStylesheets: "never" },
  vite: {
    // Shared files are fetched once; inlined ones would be repeated on thousands of pages.
    build: { assetsInlineLimit: 0, reportCompressedSize: false },
    // An empty list keeps Vite from applying a PostCSS file that it finds in the user's folder.
    css: { postcss: { plugins: [] } },
    worker: { format: "es" },
  },
});
