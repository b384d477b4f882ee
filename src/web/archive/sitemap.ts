import { escaped } from "./xml.ts";

/** The most addresses that the protocol allows in one file. */
const MOST = 50_000;

const fileOf = (root: string, tag: string, urls: readonly string[]): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n` +
  urls.map((url) => `<${tag}><loc>${escaped(url)}</loc></${tag}>\n`).join("") +
  `</${root}>\n`;

/** sitemap.xml, by its name without the ending; and its parts, if one file cannot hold all the pages. */
export function sitemaps(paths: readonly string[], urlOf: (path: string) => string): { name: string; xml: string }[] {
  const parts = Array.from({ length: Math.ceil(paths.length / MOST) }, (_, part) => ({
    name: `sitemap-${part + 1}`,
    xml: fileOf("urlset", "url", paths.slice(part * MOST, (part + 1) * MOST).map(urlOf)),
  }));
  if (parts.length === 1) return [{ ...parts[0], name: "sitemap" }];
  const urls = parts.map(({ name }) => urlOf(`${name}.xml`));
  return [{ name: "sitemap", xml: fileOf("sitemapindex", "sitemap", urls) }, ...parts];
}
