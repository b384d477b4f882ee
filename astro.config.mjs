// What the archive and the books have in common. src/publish/astro/child.mjs adds what makes a renderer of them.
import { defineConfig, passthroughImageService } from "astro/config";

// GitHub Pages drops what starts with an underscore, as Astro's _astro folder and its names for [id] routes do.
const plain = (name) => name.replace(/\.(astro.*|\w+)$/, "").replace(/[^a-z\d-]/gi, "") || "file";
const scriptName = ({ name }) => `assets/${plain(name)}.[hash].js`;
const assetFileNames = ({ names }) => `assets/${plain(names[0] ?? "")}.[hash][extname]`;

const bundles = {
  server: { output: { assetFileNames } },
  client: { output: { assetFileNames, entryFileNames: scriptName, chunkFileNames: scriptName } },
};

export default defineConfig({
  // Astro empties its outDir, so it never gets dist/ itself.
  outDir: ".astro/out",
  srcDir: "src/web",
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  build: { assets: "assets", inlineStylesheets: "never" },
  integrations: [
    {
      name: "zebrapress",
      hooks: {
        "astro:build:setup": ({ target, updateConfig }) => updateConfig({ build: { rollupOptions: bundles[target] } }),
      },
    },
  ],
  vite: {
    // Shared files are fetched once; inlined ones would be repeated on thousands of pages.
    build: { assetsInlineLimit: 0, reportCompressedSize: false },
    // An empty list keeps Vite from applying a PostCSS file that it finds in the user's folder.
    css: { postcss: { plugins: [] } },
    worker: { format: "es" },
  },
});
