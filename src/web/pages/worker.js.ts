import worker from "../offline/worker.ts?worker&url";
import { bundledHref } from "../site/paths.ts";

/** sw.js loads this, since only a route can know what Vite has called the worker's script. */
export const GET = (): Response =>
  new Response(`importScripts(${JSON.stringify(bundledHref(worker))});\n`, {
    headers: { "content-type": "text/javascript" },
  });
