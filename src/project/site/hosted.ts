import { existsSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../disk/content.ts";
import { readText } from "../disk/read.ts";
import { loadSiteSettings } from "./settings-file.ts";

/** A workflow sees only what is committed, and a clone of Zebrapress itself commits no puzzles. */
function hasWorkflow(folder: string): boolean {
  const ignored = join(folder, ".gitignore");
  if (existsSync(ignored) && /^\/?content\/puzzles\/?\s*$/m.test(readText(ignored))) return false;
  const workflows = filesIn(join(folder, ".github", "workflows"), /\.ya?ml$/);
  return workflows.some((path) => /zebrapress\s+(build|site)\b/.test(readText(path)));
}

/** Whether the folder's site may be built somewhere else, where nothing that the build records comes back. */
export const isHosted = (folder: string): boolean => loadSiteSettings(folder).url !== undefined || hasWorkflow(folder);
