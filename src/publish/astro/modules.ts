// What Astro and Vite need to know of src/web, whether they serve it, build it or bundle it as a renderer.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

export interface PageFile {
  /** Such as `/puzzles/[id]`. */
  pattern: string;
  file: string;
}

/** The routes of a folder of pages, named as Astro names those in src/pages. */
export function pageFiles(pages: string): PageFile[] {
  return readdirSync(pages, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(astro|ts)$/.test(path))
    .sort()
    .map((path) => ({ pattern: `/${path.replace(/(\/index)?\.astro$|\.ts$/, "")}`, file: join(pages, path) }));
}

/** Vite's id for one of our modules. */
export const moduleId = (name: string): string => `\0virtual:zebrapress/${name}`;

/** Serves each source as `virtual:zebrapress/NAME`. src/web/virtual.d.ts has their types. */
export function virtualModules(sources: Record<string, () => string>): Plugin {
  const byId = new Map(Object.entries(sources).map(([name, source]) => [moduleId(name), source]));
  return {
    name: "zebrapress-modules",
    resolveId: (id) => (byId.has(`\0${id}`) ? `\0${id}` : undefined),
    load: (id) => byId.get(id)?.(),
  };
}

/** The source of a module that lists the addresses of these style sheets. */
export const customCssModule = (files: readonly string[]): string =>
  files.map((file, index) => `import css${index} from ${JSON.stringify(`${file}?url`)};\n`).join("") +
  `export default [${files.map((_, index) => `css${index}`).join()}];`;
