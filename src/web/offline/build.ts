// What the service worker and the offline page know of the site that they keep.

/** sw.js gives the worker these. */
export interface BuildFacts {
  /** Changes with any file of the site. */
  version: string;
  /** The folder of each language's general pages. */
  homes: Record<string, string>;
  /** The fonts that every page uses. */
  fonts: string[];
  /** Every script, style sheet and data file, by its path on the host. */
  bundle: string[];
}

/** A site's caches start with this. One host may have several sites, each at its own address. */
export const cachePrefix = (root: string): string => `zebrapress ${root} `;

export async function cacheNames(root: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix(root)));
}

/** The address of every file that a site has kept, of any build. */
export async function keptAddresses(root: string): Promise<string[]> {
  const requests = await Promise.all((await cacheNames(root)).map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => url);
}
