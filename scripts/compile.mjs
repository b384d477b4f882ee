// Makes lib/: src/ as JavaScript with its types, the built-in words as data, bundles for the command and for browsers, JSON Schemas,
// the renderers and the fonts.
import { build } from "esbuild";
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import typescript from "typescript";
import { HASH_FILE, sourceHash, hashOf } from "../bin/source.mjs";
import { bundleCommand } from "./compile-command.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const lib = join(root, "lib");
const ENTRIES = ["api/index.ts", "api/node.ts", "api/astro.ts", "cli/main.ts", "project/revise/finish.ts"];

function compile() {
  const { options } = typescript.convertCompilerOptionsFromJson(
    {
      target: "es2023",
      module: "esnext",
      moduleResolution: "bundler",
      types: ["node"],
      strict: true,
      verbatimModuleSyntax: true,
      rewriteRelativeImportExtensions: true,
      declaration: true,
      // `npm run typecheck` does the checking.
      noCheck: true,
      rootDir: "src",
      outDir: "lib",
    },
    root,
  );
  const entries = ENTRIES.map((entry) => join(root, "src", entry));
  const { diagnostics } = typescript.createProgram(entries, options).emit();
  if (diagnostics.length > 0)
    throw new Error(typescript.formatDiagnostics(diagnostics, typescript.createCompilerHost(options)));
}

async function parseContent() {
  const { compiledContent } = await import("../lib/project/disk/parsed.js");
  const { readData, readText } = await import("../lib/project/disk/read.js");
  const { languageFileSchema } = await import("../lib/project/languages.js");
  const { familyNamedIn, schemaForTheme } = await import("../lib/project/theme-files.js");
  const { FAMILY_TABLE } = await import("../lib/family/table.js");
  const schemas = {
    language: () => languageFileSchema,
    theme: async (text) => schemaForTheme(await FAMILY_TABLE[familyNamedIn(text) ?? "grid"].themes(), text),
  };
  mkdirSync(join(lib, "parsed"));
  for (const [kind, schemaFor] of Object.entries(schemas)) {
    const home = join(root, "content", `${kind}s`);
    for (const path of readdirSync(home, { recursive: true }).map((name) => join(home, name))) {
      if (!path.endsWith(".yaml")) continue;
      const text = readText(path);
      writeFileSync(compiledContent(kind, text), JSON.stringify(readData(path, await schemaFor(text))));
    }
  }
}

async function writeData() {
  await parseContent();
  const data = Object.entries(await import("../lib/api/built-in.js"));
  const lines = data.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync(join(lib, "api", "built-in.js"), lines.join(""));
  mkdirSync(join(lib, "schemas"));
  const { jsonSchemas } = await import("../lib/project/json-schemas.js");
  for (const [name, text] of jsonSchemas()) writeFileSync(join(lib, "schemas", name), text);
}

/** The licences of the packages in a bundle, which must travel with their code. */
function licences({ inputs }) {
  const packages = Object.keys(inputs).flatMap((path) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(packages)].sort().map((path) => {
    const { name, license } = JSON.parse(readFileSync(join(root, path, "package.json"), "utf8"));
    const file = readdirSync(join(root, path)).find((file) => /licen[cs]e/i.test(file));
    return `${name} (${license})\n\n${file ? readFileSync(join(root, path, file), "utf8") : ""}\n`;
  });
}

/** logic-solver names Node's modules though it needs none of them in a browser, and bundlers stop at that. */
async function bundle() {
  const withoutNode = {
    name: "without-node",
    setup(plugin) {
      plugin.onResolve({ filter: /^(fs|path)$/ }, ({ path }) => ({ path, namespace: "empty" }));
      plugin.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "module.exports = {}" }));
    },
  };
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["lib/api/index.js"],
    outfile: "lib/browser.js",
    banner: { js: "/*! Zebrapress. The packages bundled here are credited in browser.licences.txt. */" },
    bundle: true,
    format: "esm",
    minify: true,
    metafile: true,
    tsconfigRaw: {},
    logLevel: "error",
    plugins: [withoutNode],
  });
  writeFileSync(join(lib, "browser.licences.txt"), licences(metafile).join("\n"));
}

/** Each names what we use of a library whose package is many times heavier than that. */
const EXCERPTS = ["export/word/docx", "publish/pdf-lib", "project/lists/xlsx"];

async function bundleExcerpt(path) {
  const { metafile } = await build({
    ...{ absWorkingDir: root, entryPoints: [`src/${path}.ts`], outfile: `lib/${path}.js` },
    ...{ bundle: true, format: "esm", platform: "node", mainFields: ["module", "main"] },
    ...{ minify: true, keepNames: true, metafile: true, logLevel: "error" },
  });
  writeFileSync(join(lib, `${path}.licences.txt`), licences(metafile).join("\n"));
}

/** The font packages have every weight, and weigh five times as much as the faces that we use. */
async function addFonts() {
  const { MONOSPACE, SHIPPED } = await import("../lib/prepare/fonts/shipped.js");
  for (const { id, weights, black, italic } of [...SHIPPED, MONOSPACE]) {
    const [from, to] = [join(root, "node_modules/@fontsource", id), join(lib, "fonts", id)];
    const subsets = Object.keys(JSON.parse(readFileSync(join(from, "unicode.json"), "utf8")));
    const faces = [
      ...[...weights, black].map((weight) => `${weight}-normal`),
      ...(italic ? ["400-italic", "700-italic"] : []),
    ];
    const stems = subsets.flatMap((subset) =>
      faces.map((face) => `files/${id}-${subset.replace(/[[\]]/g, "")}-${face}`),
    );
    mkdirSync(join(to, "files"), { recursive: true });
    for (const file of ["LICENSE", "unicode.json", ...stems.flatMap((stem) => [`${stem}.woff`, `${stem}.woff2`])])
      copyFileSync(join(from, file), join(to, file));
  }
}

/** The built-in pictures as a browser's typesetter reads them. */
async function addPacks() {
  const { DiskWorld } = await import("../lib/project/world.js");
  await (await import("../lib/publish/site/print-packs.js")).writeReadyPacks(new DiskWorld(root));
}

/** Astro's bundles of the site's routes, the books' and the workbench. */
async function addRenderers() {
  const { rendererFor, rendererName, SHIPPED_RENDERERS } = await import("../lib/publish/astro/renderer.js");
  const add = async (kind) =>
    cpSync(await rendererFor(kind), join(SHIPPED_RENDERERS, rendererName(kind)), { recursive: true });
  await Promise.all([add("site"), add("print"), add("workbench")]);
}

const INPUTS_FILE = join(lib, "inputs-hash");
const hash = sourceHash();
const inputs =
  hash +
  hashOf("content", /^(languages|themes)\/.*\.yaml$/) +
  hashOf("scripts", /^compile/) +
  hashOf("src", /\.(astro|css|svg|mjs|tsx)$/) +
  hashOf("", /^package(-lock)?\.json$/, false);
if (!existsSync(INPUTS_FILE) || readFileSync(INPUTS_FILE, "utf8") !== inputs) {
  rmSync(lib, { recursive: true, force: true });
  compile();
  await Promise.all(EXCERPTS.map(bundleExcerpt));
  await writeData();
  writeFileSync(join(lib, "command.licences.txt"), licences(await bundleCommand(root)).join("\n"));
  await Promise.all([bundle(), addRenderers(), addFonts().then(addPacks)]);
  // Last, so that a lib/ left half made is never used.
  writeFileSync(HASH_FILE, hash);
  writeFileSync(INPUTS_FILE, inputs);
}
