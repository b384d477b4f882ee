// Astro empties the folder that it builds in, but dist holds the books, and perhaps a CNAME or a whole .git.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import { copy, remove } from "../../project/disk/write.ts";
import { readShelf } from "../../project/shelf.ts";
import { addressFrom } from "../../project/site/address.ts";
import { withWorkspace } from "../../project/workspace/workspace.ts";
import { checkOutput, clearDist, copiesBooks, isSpared, publish } from "../site/output.ts";
import { inAstro, reporterFor } from "./messages.ts";

export const holdsBooks = (folder: string, { outDir }: AstroConfig): boolean =>
  !copiesBooks(folder, fileURLToPath(outDir));

/** For a site that Astro builds straight into dist: it is emptied as Astro would, but for what we printed there. */
export function emptyAroundBooks(out: string): void {
  for (const name of existsSync(out) ? readdirSync(out) : []) if (!isSpared(name)) remove(join(out, name));
}

/** Puts a copy of the built site in dist as `zebrapress site` would, so that every other file there stays. */
export function publishToDist(): AstroIntegration {
  let [folder, base] = ["", "/"];
  return {
    name: "zebrapress-dist",
    hooks: {
      "astro:config:done": ({ config }) => {
        [folder, base] = [fileURLToPath(config.root), addressFrom({ base: config.base }).base];
      },
      "astro:build:start": () => inAstro(() => void checkOutput(folder)),
      "astro:build:done": ({ dir, logger }) =>
        inAstro(() =>
          withWorkspace(folder, async (workspace) => {
            clearDist(folder, reporterFor(logger));
            const staged = workspace.scratch("staged");
            copy(fileURLToPath(dir), staged);
            for (const { file, cover } of readShelf(folder))
              for (const name of [file, cover]) remove(join(staged, "books", name));
            publish(workspace, staged, checkOutput(folder), base, reporterFor(logger));
            logger.info("The site is in dist.");
          }),
        ),
    },
  };
}
