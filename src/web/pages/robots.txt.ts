import { siteJob, wholeHref } from "../site/paths.ts";

export function GET(): Response {
  const sitemap = siteJob().address.origin ? `Sitemap: ${wholeHref("sitemap.xml")}\n` : "";
  return new Response(`User-agent: *\nAllow: /\n${sitemap}`);
}
