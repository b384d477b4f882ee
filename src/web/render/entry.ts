// A renderer's program, which runs in a worker thread. It writes the files that a static build of its routes would.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { workerData } from "node:worker_threads";
import type { SSRManifest } from "astro";
import { App } from "astro/app";
import routes from "virtual:zebrapress/routes";

export interface Rendering {
  /** Plain data for the routes. */
  job: unknown;
  /** The path that links start with, and the folder to write. */
  base: string;
  out: string;
  /** Of so many threads that render the same routes, which this is. They take the files by turns. */
  threads: number;
  thread: number;
}

interface StaticPath {
  params: Record<string, string | undefined>;
  props?: object;
}

export interface BundledRoute {
  pattern: string;
  /** For a page: where the app renders it, with the props that it is given in `locals`. */
  address?: string;
  load(): Promise<{ getStaticPaths?(): StaticPath[]; GET(context: { props: object }): Response | Promise<Response> }>;
}

function fileOf({ pattern, address }: BundledRoute, { params }: StaticPath): string {
  const path = pattern.replace(/\[(?:\.\.\.)?(\w+)\]/g, (_, name: string) => params[name] ?? "");
  return !address ? path : path === "/404" ? "404.html" : `${path}/index.html`;
}

/** The app for a site under `base`. Astro 5 gives the prefix to scripts, but not to style sheets. */
function appUnder(base: string, manifest: SSRManifest): App {
  const styled = manifest.routes.map((route) => ({
    ...route,
    styles: route.styles.map((style) =>
      style.type === "external" ? { ...style, src: base + style.src.slice(1) } : style,
    ),
  }));
  return new App({ ...manifest, assetsPrefix: base, routes: styled }, false);
}

async function renderPage(app: App, address: string, props: object): Promise<Response> {
  const locals: { props: object; failure?: unknown } = { props };
  const response = await app.render(new Request(`http://localhost${address}`), { locals });
  if (!response.ok) throw locals.failure ?? new Error(`Astro could not render ${address}.`);
  return response;
}

/** Astro calls this as the bundle starts. A failure ends the thread, and reaches the one that started it. */
export async function start(manifest: SSRManifest): Promise<void> {
  const { base, out, thread, threads } = workerData as Rendering;
  const app = appUnder(base, manifest);
  let turn = 0;
  for (const route of routes) {
    const { getStaticPaths, GET } = await route.load();
    for (const path of getStaticPaths?.() ?? [{ params: {} }]) {
      if (turn++ % threads !== thread) continue;
      const [file, { props = {} }] = [join(out, fileOf(route, path)), path];
      const response = await (route.address ? renderPage(app, route.address, props) : GET({ props }));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, new Uint8Array(await response.arrayBuffer()));
    }
  }
}
