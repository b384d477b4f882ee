// What the service worker keeps: each page that the reader opens, with all that the page needs.
import type { WorkboxPlugin } from "workbox-core";
import { CacheFirst } from "workbox-strategies";
import { cachePrefix, type BuildFacts } from "./build.ts";

// TypeScript cannot hold a page's types and a worker's at once, so these are the parts that we use.
export interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: { BUILD: BuildFacts; registration: { scope: string } };

export const [{ scope }, { BUILD }] = [self.registration, self];
export const cacheName = cachePrefix(scope) + BUILD.version;

const bundle = new Set(BUILD.bundle.map((path) => new URL(path, scope).href));

export const withoutQuery = (url: string): string => url.replace(/[?#].*/, "");
export const pathInSite = (url: string): string => (url.startsWith(scope) ? url.slice(scope.length) : url);
export const isPage = (url: string): boolean => url.startsWith(scope) && url.endsWith("/");

/** These change only with a new build. Other files in the same folders may be another site's, and are left alone. */
export const isFixed = (url: string): boolean =>
  bundle.has(url) || /^(fonts|pictures|print)\/[0-9a-f]{12}\.\w+$/.test(pathInSite(url));

/** These are fetched anew whenever there is a connection. Books are too large to keep. */
export const isChanging = (url: string): boolean =>
  isPage(url) || /^(index\.json|(daily|lists)\/[^/]+\.json|favicon\.svg)$/.test(pathInSite(url));

/** A host may serve other pages under the site's path, or one page of its own for every address while it is down. */
export const isOurPage = (html: string): boolean => html.includes(`${new URL(scope).pathname}manifest.webmanifest`);

/** A script that is loaded only on request, such as the typesetter, is kept only once it has been. */
const NEEDS = /(?<!import\()(?:["'(]|&#34;|&quot;)((?:\.\/|\/)[^"'()\s<>&]+\.(?:js|css|svg|png|jpe?g|json))(?=["')&])/g;

/** Stores a file only after all that it names, so that one in the cache is known to be usable. */
export const withNeeds: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => withoutQuery(request.url),
  async cacheWillUpdate({ request, response, event }) {
    const url = withoutQuery(request.url);
    const text = /(\/|\.js|\.css)$/.test(url) ? await response.clone().text() : "";
    const ours = isPage(url) ? isOurPage(text) : !response.headers.get("content-type")?.includes("html");
    if (!response.ok || response.redirected || !ours) return null;
    const needs = [...text.matchAll(NEEDS)].map(([, path]) => new URL(path, url).href);
    await keepAll(needs.filter(isFixed), event);
    return response;
  },
};

/** `fetch` takes a host's error for an answer. Here only a page or picture that has left the site is no failure. */
const failing: WorkboxPlugin = {
  async fetchDidSucceed({ request: { url }, response }) {
    if (response.ok) return response;
    // Chrome stalls on error bodies that nobody reads.
    await response.body?.cancel();
    if (isGone(response) && !bundle.has(url)) return new Response(null, { status: response.status });
    throw new Error(`${url} answered ${response.status}.`);
  },
};

export const isGone = ({ status }: Response): boolean => status === 404 || status === 410;

// A picture's name stays when the picture is changed, so the browser's own copy may be out of date.
const keeper = new CacheFirst({ cacheName, fetchOptions: { cache: "no-cache" }, plugins: [failing, withNeeds] });

/** Scripts name each other in circles, so each event fetches a file once. */
const asked = new WeakMap<WorkerEvent, Set<string>>();

/** Keeps the files that are not kept yet. It fails if the network or the host does. */
export async function keepAll(urls: readonly string[], event: WorkerEvent): Promise<void> {
  const seen = asked.get(event) ?? new Set();
  asked.set(event, seen);
  const keep = async (url: string): Promise<void> => {
    const [response, stored] = keeper.handleAll({ request: url, event });
    await Promise.all([response.then((answer) => answer.arrayBuffer()), stored]);
  };
  await Promise.all(urls.filter((url) => !seen.has(url) && seen.add(url)).map(keep));
}

export const keptCopy = (url: string): Promise<Response | undefined> => caches.match(withoutQuery(url), { cacheName });
