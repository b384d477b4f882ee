// The linter's rule for what each folder of src/ may import.
import { isBuiltin } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

/** Each folder imports only from the rows above its own. Those in one row are strangers to each other. */
const ROWS = [
  ["base"],
  ["puzzle"],
  ["solve/deduce", "solve/prove"],
  ["solve"],
  ["words"],
  ["read"],
  ["generate"],
  ["draw"],
  ["book"],
  ["prepare"],
  ["export"],
  ["family"],
  ["project"],
  ["web"],
  ["publish"],
  ["workbench"],
  ["cli", "api"],
];

const IN_BROWSERS =
  /^(base|puzzle|solve|words|read|generate|draw|book|prepare|export|family|web\/paper|web\/play|web\/archive|workbench\/ui)\/|^project\/lists\/class-text/;

/** The reader is a second opinion on the sentences, so of `words` it may use only the grammar and what reads items. */
const OPEN_TO_READER = /^words\/(scale\/|language\/(choice|inflect|language|sentence-schema|slots)\.ts$)/;

const inSource = (path) => relative(SOURCE, path).replaceAll("\\", "/");
const roomOf = (path) => ROWS.flat().find((room) => path.startsWith(`${room}/`));
const rowOf = (room) => ROWS.findIndex((row) => row.includes(room));

function faultOf(file, imported) {
  // Astro looks for this file of the web folder's at the top of src.
  const from = inSource(file) === "content.config.ts" ? "web" : roomOf(inSource(file));
  if (!from) return "This folder has no row in scripts/lint/rooms.mjs.";
  if (isBuiltin(imported) && IN_BROWSERS.test(inSource(file)))
    return "This file runs in browsers, which lack Node's API.";
  const target = imported.startsWith(".") ? inSource(resolve(dirname(file), imported)) : "";
  const to = roomOf(target);
  if (from === "read" && to === "words" && !OPEN_TO_READER.test(target))
    return "src/read may not import the code that words sentences.";
  return to && to !== from && rowOf(to) >= rowOf(from) ? `src/${from} may not import from src/${to}.` : undefined;
}

const imports = {
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === "string" && faultOf(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};

export const rooms = { rules: { imports } };
