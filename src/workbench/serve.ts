import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import { join } from "node:path";
import type { Reporter } from "../base/report.ts";
import { puzzlesIn, recipesIn } from "../project/disk/layout.ts";
import { SITE_SETTINGS } from "../project/site/settings-file.ts";
import { choosePort, listen, LOOPBACK } from "../publish/serve.ts";
import { WORKBENCH_PATH } from "./protocol.ts";
import { workbenchOf } from "./server.ts";

/** Serves the site and the workbench to this machine alone, until the process ends. Returns their addresses. */
export async function serveWorkbench(
  folder: string,
  port: number | undefined,
  reporter: Reporter,
): Promise<{ site: string; workbench: string }> {
  const [server, workbench] = [createServer(), workbenchOf(folder)];
  // Astro takes seconds to start, so it waits until the site is asked for.
  let live: Promise<RequestListener> | undefined;
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (`${request.url!.split("?")[0]}/`.startsWith(WORKBENCH_PATH)) return workbench(request, response);
    // The site of an empty folder would fill it with the built-in collections.
    if (![recipesIn(folder), puzzlesIn(folder), join(folder, SITE_SETTINGS)].some(existsSync))
      return void response.writeHead(302, { location: WORKBENCH_PATH }).end();
    live ??= import("../publish/integration/dev.ts").then(({ liveSiteOn }) => liveSiteOn(server, folder, reporter));
    (await live)(request, response);
  };
  server.on("request", (request, response) =>
    answer(request, response).catch((error: Error) => {
      console.error(`error: ${error.message}`);
      response.writeHead(500, { "content-type": "text/plain" }).end("That failed. The terminal says why.");
    }),
  );
  const site = `http://${LOOPBACK}:${await listen(server, await choosePort(port))}/`;
  return { site, workbench: new URL(WORKBENCH_PATH, site).href };
}
