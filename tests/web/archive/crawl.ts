import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file of a folder, by its path with forward slashes. */
export const filesOf = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();

export const contentsOf = (folder: string): Record<string, string> =>
  Object.fromEntries(filesOf(folder).map((path) => [path, readFileSync(join(folder, path), "base64")]));

const REFERENCES: Record<string, RegExp> = {
  html: /<[a-z][^<>]*?\s(?:href|src|property="og:(?:image|url)" content)="([^"]*)"/g,
  css: /url\(["']?([^"')]+)/g,
  xml: /<(?:loc|link|guid)[^>]*>([^<]*)/g,
};

export interface Crawl {
  followed: number;
  broken: string[];
  /** Links to another host. */
  foreign: string[];
}

/** Follows every link of every page, style sheet, sitemap and feed, as if the folder stood at `home`. */
export function crawl(out: string, home: string): Crawl {
  const found: Crawl = { followed: 0, broken: [], foreign: [] };
  for (const file of filesOf(out)) {
    const pattern = REFERENCES[file.split(".").at(-1) ?? ""];
    for (const [, link] of pattern ? readFileSync(join(out, file), "utf8").matchAll(pattern) : []) {
      const url = new URL(link.replace(/&(amp|#38);/g, "&"), home + file);
      if (!url.protocol.startsWith("http")) continue;
      found.followed++;
      const path = decodeURIComponent(url.pathname.slice(new URL(home).pathname.length));
      const target = join(out, url.pathname.endsWith("/") ? `${path}index.html` : path);
      const isThere = url.href.startsWith(home) && existsSync(target) && statSync(target).isFile();
      if (url.origin !== new URL(home).origin) found.foreign.push(`${file}: ${link}`);
      else if (!isThere || (url.hash && !readFileSync(target, "utf8").includes(`id="${url.hash.slice(1)}"`)))
        found.broken.push(`${file}: ${link}`);
    }
  }
  return found;
}
