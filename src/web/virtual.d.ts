// The modules that src/publish/astro/modules.ts makes.

declare module "virtual:zebrapress/job" {
  /** A `SiteJob`, or a `PrintJob` for the books' route. There is none while Astro only checks types. */
  export const job: unknown;
  /** True in a renderer, which was bundled with the package, before any puzzle or address was known. */
  export const isRenderer: boolean;
}

declare module "virtual:zebrapress/custom-css" {
  const addresses: string[];
  export default addresses;
}

declare module "virtual:zebrapress/routes" {
  const routes: import("./render/entry.ts").BundledRoute[];
  export default routes;
}
