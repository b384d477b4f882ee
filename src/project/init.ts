import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonSchemas } from "./json-schemas.ts";
import { PACKAGE_ROOT } from "./disk/package.ts";
import { writeFileWhole } from "./disk/write.ts";

const shipped = (path: string): string => readFileSync(join(PACKAGE_ROOT, "content", path), "utf8");

function starterFiles(): Map<string, string> {
  return new Map([
    ["content/collections/my-puzzles.yaml", shipped("starter/recipe.yaml")],
    ["content/themes/my-theme.yaml", shipped("starter/theme.yaml")],
    ["content/site.yaml", `# yaml-language-server: $schema=../schemas/site.schema.json\n#\n${shipped("site.yaml")}`],
    // npm leaves a file named .gitignore out of a package.
    [".gitignore", shipped("starter/gitignore")],
    ...[...jsonSchemas()].map(([name, text]): [string, string] => [`schemas/${name}`, text]),
  ]);
}

/** Writes the starter's files, but for those that are there already. */
export function initFolder(folder: string): { path: string; written: boolean }[] {
  const files = [...starterFiles()].map(([path, text]) => ({
    path,
    text,
    written: lstatSync(join(folder, path), { throwIfNoEntry: false }) === undefined,
  }));
  for (const { path, text, written } of files) if (written) writeFileWhole(join(folder, path), text);
  return files;
}
