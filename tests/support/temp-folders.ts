import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folders: string[] = [];

/** An empty folder with an awkward name, which lasts until the file's tests end. */
export function emptyFolder(): string {
  folders.push(realpathSync(mkdtempSync(join(tmpdir(), "zebrapress test é-"))));
  return folders.at(-1)!;
}

export function removeTempFolders(): void {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}
