// The program that Astro's bundle starts: it renders the routes for one job, as a static build would, and ends.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import type { GetStaticPathsOptions, RouteData, SSRManifest } from "astro";
import { App } from "astro/app";
import { readRun } from "../read-job.ts";
import { fail } from "./fail.ts";

async function pathsOf({ pageMap }: SSRManifest, route: RouteData): Promise<string[]> {
  if (route.pathname) return [route.pathname];
  const { getStaticPaths } = await (await pageMap!.get(route.component)!()).page();
  const pages = await getStaticPaths!({ routePattern: route.route } as GetStaticPathsOptions);
  return pages.map(({ params }) => route.generate(params));
}

const fileOf = (route: RouteData, path: string): string =>
  (route.type === "endpoint" ? path : path === "/404" ? "/404.html" : `${path.replace(/\/$/, "")}/index.html`).slice(1);

async function renderAll(manifest: SSRManifest): Promise<void> {
  const { base, out, skipped } = readRun();
  const routes = manifest.routes.filter(({ routeData }) => routeData.origin === "project");
  for (const { routeData, styles } of routes) {
    // Only then does a route get the props of its `getStaticPaths`.
    routeData.prerender = true;
    for (const style of styles) if (style.type === "external") style.src = base + style.src.slice(1);
  }
  // Astro would answer with a page that says nothing of the cause.
  const onRequest = (_: unknown, next: () => Promise<Response>): Promise<Response> => next().catch(fail);
  const app = new App({ ...manifest, assetsPrefix: base, middleware: () => ({ onRequest }) }, false);
  const done = new Set(skipped);
  for (const { routeData } of routes)
    for (const path of await pathsOf(manifest, routeData)) {
      const file = fileOf(routeData, path);
      if (done.has(file)) continue;
      done.add(file);
      // Rendering never waits, so it would not hear that its parent has been killed.
      await breathe();
      const response = await app.render(new Request(`http://localhost${encodeURI(path)}`), { routeData });
      if (response.status !== (file === "404.html" ? 404 : 200)) throw new Error(`Astro could not render ${file}.`);
      mkdirSync(dirname(join(out, file)), { recursive: true });
      writeFileSync(join(out, file), new Uint8Array(await response.arrayBuffer()));
    }
}

export function start(manifest: SSRManifest): void {
  if (!process.connected) process.exit(1);
  process.on("disconnect", () => process.exit(1));
  renderAll(manifest).then(() => process.exit(0), fail);
}
