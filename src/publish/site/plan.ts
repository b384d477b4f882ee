import type { Address } from "../../project/site/address.ts";
import type { SiteBook } from "../../web/archive/job.ts";
import type { SiteSettings } from "../../project/site/settings.ts";

export interface SitePlan {
  out: string;
  address: Address;
  settings: SiteSettings;
}

/** Books that are printed while the pages are rendered. */
export interface Printing {
  books: readonly SiteBook[];
  print(): Promise<unknown>;
}
