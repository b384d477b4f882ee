import { siteJob, wholeHref } from "../layouts/archive.ts";

export function GET(): Response {
  const sitemap = siteJob().address.origin ? `Sitemap: ${wholeHref("sitemap.xml")}\n` : "";
  return new Response(`User-agent: *\nAllow: /\n${sitemap}`);
}
