// The service worker. sw.js, at the site's own root, sets BUILD and loads it.
import { clientsClaim, type WorkboxPlugin } from "workbox-core";
import { NavigationRoute, registerRoute, setCatchHandler } from "workbox-routing";
import { CacheFirst, NetworkFirst, NetworkOnly } from "workbox-strategies";
import { dayOf, idOn, today, WEEK, type Schedule } from "../../base/daily.ts";
import { listPath, schedulePath } from "../archive/puzzle-index.ts";
import { cacheNames, keptAddresses } from "./build.ts";
import { BUILD, cacheName, isChanging, isFixed, isGone, isOurPage, isPage, keepAll, keptCopy } from "./keep.ts";
import { pathInSite, scope, withNeeds, withoutQuery, type WorkerEvent } from "./keep.ts";

declare const self: {
  registration: { unregister(): Promise<boolean> };
  clients: { matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** How many seconds a poor connection is waited for, when there is a copy to show. */
const PATIENCE = 4;

const addresses = (paths: readonly string[]): string[] => paths.map((path) => scope + path);

/** Keeps, in a kept page's language, the home page, the calendar, the offline page and the coming week's puzzles. */
async function stock(page: string, event: WorkerEvent): Promise<void> {
  const [, language = ""] = /<html lang="([^"]+)/.exec((await (await keptCopy(page))?.text()) ?? "") ?? [];
  const home = BUILD.homes[language];
  if (home === undefined) return;
  const pages = ["", "today/", "progress/", "offline/"].map((path) => home + path);
  await keepAll(
    addresses([schedulePath(language), listPath(language), "", "favicon.svg", ...pages, ...BUILD.fonts]),
    event,
  );
  const schedule = (await (await keptCopy(scope + schedulePath(language)))?.json()) as Schedule | undefined;
  const ids = Array.from({ length: WEEK + 1 }, (_, ahead) => schedule && idOn(schedule, dayOf(today()) + ahead));
  await keepAll(addresses(ids.flatMap((id) => (id ? [`puzzles/${id}/`] : []))), event);
}

/** What the reader had offline, they have again in the new build. If that fails, the old worker and its cache stay. */
async function install(event: WorkerEvent): Promise<void> {
  const before = await keptAddresses(scope);
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).map(({ url }) => withoutQuery(url));
  await keepAll(addresses(["offline/"]), event);
  if (!(await keptCopy(`${scope}offline/`))) throw new Error("The host is not serving this site.");
  await keepAll(
    [...before, ...open].filter((url) => isFixed(url) || isChanging(url)),
    event,
  );
  for (const page of open) await stock(page, event);
  await self.skipWaiting();
}

async function dropCaches(but?: string): Promise<void> {
  for (const name of await cacheNames(scope)) if (name !== but) await caches.delete(name);
}

/** A browser keeps a worker whose site has gone, so the worker must remove itself. */
async function retireIfGone(): Promise<void> {
  const response = await fetch(`${scope}sw.js`, { cache: "no-store" });
  await response.body?.cancel();
  if (!isGone(response)) return;
  await self.registration.unregister();
  await dropCaches();
}

const visiting: WorkboxPlugin = {
  /** A host that is down is no better than no network. */
  async fetchDidSucceed({ request, response }) {
    const copy = (response.status >= 500 || response.status === 429) && (await keptCopy(request.url));
    if (copy) await response.body?.cancel();
    return copy || response;
  },
  async handlerWillRespond({ request, response, event }) {
    const check = async (page: Response): Promise<unknown> => isOurPage(await page.text()) || retireIfGone();
    if (request.mode === "navigate") event.waitUntil(check(response.clone()).catch(() => {}));
    return response;
  },
  async cacheDidUpdate({ request, event }) {
    if (isPage(request.url)) await stock(request.url, event);
  },
};

/** The offline page in the language of the address, or else of the page that led there. */
async function offlinePage({ url, referrer }: Request): Promise<Response | undefined> {
  const homes = Object.values(BUILD.homes).filter(Boolean);
  const home = homes.find((one) => [url, referrer].some((address) => pathInSite(address).startsWith(one))) ?? "";
  return (await keptCopy(`${scope}${home}offline/`)) ?? keptCopy(`${scope}offline/`);
}

registerRoute(({ url }) => isFixed(withoutQuery(url.href)), new CacheFirst({ cacheName, plugins: [withNeeds] }));
registerRoute(
  ({ url }) => isChanging(withoutQuery(url.href)),
  new NetworkFirst({ cacheName, networkTimeoutSeconds: PATIENCE, plugins: [withNeeds, visiting] }),
);
registerRoute(new NavigationRoute(new NetworkOnly()));
setCatchHandler(
  async ({ request }) => (request.mode === "navigate" && (await offlinePage(request))) || Response.error(),
);

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(dropCaches(cacheName)));
clientsClaim();
