// The service worker. sw.js, at the site's own root, sets BUILD and loads it.
import { dayOf, idOn, schedulePath, WEEK, type Schedule } from "../archive/daily.ts";
import { INDEX_PATH } from "../archive/puzzle-index.ts";
import { today } from "../play/time.ts";

/** `version` changes with any file of the site. */
declare const BUILD: { version: string; homes: Record<string, string>; fonts: string[] };

// TypeScript cannot hold a page's types and a worker's at once, so these are the parts that we use.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** One host may have several sites, each under its own path. */
const PREFIX = `zebrapress ${scope} `;
const CACHE = PREFIX + BUILD.version;
/** How long a poor connection is waited for, when there is a copy to show. */
const PATIENCE = 4000;

/** These change only with a new build. */
const isFixed = (url: string): boolean => /^(assets|fonts|pictures|play\/data)\//.test(url.slice(scope.length));
/** A host may serve more than the site under its path, and books are too large to keep. */
const isOurs = (url: string): boolean =>
  url.startsWith(scope) && (isFixed(url) || /(\/|\/(index|daily\/[^/]+)\.json|\/favicon\.svg)$/.test(url));
const keyOf = (url: string): string => url.replace(/[?#].*/, "");

const NEEDS = /(?:["'(]|&#34;|&quot;)((?:\.\/|\/)[^"'()\s<>&]+\.(?:js|css|svg|png|jpe?g|json))(?=["')&])/g;

/** Keeps a file, and all that it names. A file is stored last, so that one in the cache is known to be usable. */
async function keep(cache: Cache, url: string, seen: Set<string>, fresh?: Response): Promise<void> {
  if (seen.has(url) || !isOurs(url)) return;
  seen.add(url);
  if (!fresh && (await cache.match(url))) return;
  const response =
    fresh ?? (await fetch(url, { cache: isFixed(url) && !url.includes("/pictures/") ? "default" : "no-cache" }));
  if (!response.ok || response.redirected) return;
  const text = /(\/|\.js|\.css)$/.test(url) ? await response.clone().text() : "";
  const needs = [...text.matchAll(NEEDS)].map(([, path]) => new URL(path, url).href);
  await Promise.all(needs.map((need) => keep(cache, need, seen)));
  await cache.put(url, response);
}

/** Keeps a page, and in its language the home page, the calendar and the coming week's puzzles. */
async function stock(page: string, seen: Set<string>, fresh?: Response): Promise<void> {
  const cache = await caches.open(CACHE);
  const keepAll = (paths: string[]): Promise<unknown> =>
    Promise.all(paths.map((path) => keep(cache, scope + path, seen)));
  await keep(cache, page, seen, fresh);
  const [, language = ""] = /<html lang="([^"]+)/.exec((await (await cache.match(page))?.text()) ?? "") ?? [];
  const home = BUILD.homes[language];
  if (home === undefined) return;
  await keepAll([schedulePath(language), INDEX_PATH, "", home, `${home}today/`, `${home}progress/`, ...BUILD.fonts]);
  const schedule = (await (await cache.match(scope + schedulePath(language)))?.json()) as Schedule | undefined;
  const ids = Array.from({ length: WEEK + 1 }, (_, ahead) => schedule && idOn(schedule, dayOf(today()) + ahead));
  await keepAll(ids.flatMap((id) => (id ? [`puzzles/${id}/`] : [])));
}

const olderCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** What the reader had offline, they have again in the new build. If the network fails midway, the old cache stays. */
async function install(): Promise<void> {
  const [cache, seen] = [await caches.open(CACHE), new Set<string>()];
  for (const name of await olderCaches())
    for (const { url } of await (await caches.open(name)).keys())
      if (!isFixed(url) || url.startsWith(`${scope}fonts/`)) await keep(cache, url, seen);
  for (const { url } of await self.clients.matchAll({ includeUncontrolled: true })) await stock(keyOf(url), seen);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await olderCaches()) await caches.delete(name);
  await self.clients.claim();
}

async function respond(event: WorkerEvent, url: string): Promise<Response> {
  const { request } = event;
  const cache = await caches.open(CACHE);
  const copy = await cache.match(url);
  if (copy && isFixed(url)) return copy;
  const fetching = fetch(request).then((response) => {
    const keeping =
      request.mode === "navigate"
        ? stock(url, new Set(), response.clone())
        : keep(cache, url, new Set(), response.clone());
    return { response, keeping };
  });
  event.waitUntil(fetching.then(({ keeping }) => keeping).catch(() => {}));
  const answer = fetching.then(({ response }) => (copy && response.status >= 500 ? copy : response));
  if (!copy) return answer;
  return Promise.race([
    answer.catch(() => copy),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, copy)),
  ]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const url = keyOf(event.request.url);
  if (event.request.method === "GET" && isOurs(url)) event.respondWith(respond(event, url));
});
