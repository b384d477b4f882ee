import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Reporter } from "../base/report.ts";
import { serveLive } from "../publish/integration/dev.ts";
import { WORKBENCH_PATH } from "./protocol.ts";
import { workbenchOf } from "./server.ts";
import { puzzlesIn, recipesIn } from "../project/disk/layout.ts";
import { SITE_SETTINGS } from "../project/site/settings-file.ts";

/** Serves the site and the workbench until the process ends. Returns their addresses. */
export async function serveWorkbench(
  folder: string,
  port: number | undefined,
  reporter: Reporter,
): Promise<{ site: string; workbench: string }> {
  const answer = workbenchOf(folder);
  const site = await serveLive(folder, port, reporter, (request, response, next) => {
    const [path] = request.url!.split("?");
    if (`${path}/`.startsWith(WORKBENCH_PATH)) answer(request, response).catch(next);
    // The site of an empty folder would fill it with the built-in collections.
    else if (![recipesIn(folder), puzzlesIn(folder), join(folder, SITE_SETTINGS)].some(existsSync))
      response.writeHead(302, { location: WORKBENCH_PATH }).end();
    else next();
  });
  return { site, workbench: new URL(WORKBENCH_PATH, site).href };
}
