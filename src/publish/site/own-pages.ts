// The club's own pages: content/site/NAME.md is published at /NAME/.
import { basename, join, relative } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { mistakeAt } from "../../base/mistake-at.ts";
import type { Reporter } from "../../base/report.ts";
import { parseData } from "../../base/text/data.ts";
import type { Disk } from "../../project/disk/disk.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { listLanguages, loadLanguage } from "../../project/catalogue.ts";
import { decodedPath, linkUnder } from "../../project/site/address.ts";
import type { SitePage } from "../../web/archive/job.ts";
import { pageFiles } from "../astro/modules.ts";
import { isPicture, OWN_SITE, type LinkedFiles } from "./linked-files.ts";

const MARKDOWN = /\.(md|markdown)$/i;
const FRONT_MATTER = /^---[ \t]*\n(?=\w+:)[^]*?\n(?=---[ \t]*$)/m;

const frontMatterSchema = z
  .object({ title: z.string(), description: z.string(), language: z.string(), draft: z.boolean() })
  .partial()
  .strict();

/** A page's name in its address. */
export const pageName = (file: string): string =>
  basename(file).replace(MARKDOWN, "").normalize("NFC").trim().replace(/[ .]+/g, "-");

/** The first part of every address that the site has, or may have. */
function takenNames(disk: Disk): string[] {
  const routes = pageFiles(join(PACKAGE_ROOT, "src/web/pages")).map(
    ({ pattern }) => pattern.replace("/[...lang]", "").split("/")[1] ?? "index",
  );
  const folders = ["assets", "cards", "files", "fonts", "pictures", "print", "workbench", "worksheets"];
  return [...routes, ...folders, ...listLanguages(disk).map(({ code }) => code.toLowerCase())];
}

function checkNames(disk: Disk, files: readonly string[]): void {
  const taken = new Map(takenNames(disk).map((name) => [name, "the site"]));
  for (const file of files) {
    const [name, remedy] = [pageName(file), 'Give the file another name, such as "about-us.md".'];
    if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u.test(name))
      throw new InputError(`${file}: a page's name may have only letters, digits and hyphens.`, remedy);
    const holder = taken.get(name.toLowerCase());
    if (holder) throw new InputError(`${file} would be the page /${name}/, but ${holder} has that address.`, remedy);
    taken.set(name.toLowerCase(), file);
  }
}

export interface PageContext {
  disk: Disk;
  linked: LinkedFiles;
  /** The site's own language, and the path that it stands under. */
  language: string;
  base: string;
  reporter: Reporter;
}

/** Where a link or a picture in a page leads. A name is sought beside the page, and else from the top of the site. */
function addressOf({ disk, linked, base }: PageContext, file: string, url: string, shown: boolean): string {
  if (/^(https?:|mailto:|tel:|webcal:|#|\/|$)/i.test(url)) return linkUnder(base, url);
  if (/^[a-z][a-z\d+-]+:/i.test(url))
    throw new InputError(`"${url.slice(0, 60)}" is not a link.`, "Start an address with https://, mailto: or /.");
  const [, typed, rest] = /^([^?#]*)(.*)$/s.exec(url)!;
  const name = decodedPath(typed);
  const inSite = (path: string): string => base + path.split("/").map(encodeURIComponent).join("/") + rest;
  if (shown || isPicture(name)) return inSite(linked.picture(name, file));
  if (/^www\./i.test(url)) return `https://${url}`;
  if (!/\.\w+$/.test(name)) return inSite(name.replace(/^(\.\.?\/)+/, ""));
  if (!MARKDOWN.test(name)) return inSite(linked.file(name, file));
  if (disk.target(join(disk.folder, OWN_SITE, basename(name)))) return inSite(`${pageName(name)}/`);
  throw new InputError(`There is no page ${name}.`, `Check its name, or add it to ${OWN_SITE}/.`);
}

async function readOwnPage(context: PageContext, file: string): Promise<SitePage | undefined> {
  const { disk, reporter } = context;
  const text = disk.text(join(disk.folder, file));
  const found = FRONT_MATTER.exec(text);
  const front = found?.index === 0 ? found[0] : "";
  const { draft, description, ...given } = front ? parseData(front, file, frontMatterSchema) : {};
  if (draft) return undefined;
  // Blank lines stand in for the front matter, so that messages give the right line.
  const markdown = front ? front.replace(/.+/g, "") + text.slice(front.length + "---".length) : text;
  const { pageHtml } = await import("./markdown.ts");
  const { html, heading, opening } = pageHtml(markdown, {
    addressOf: (url, line, shown) => mistakeAt(`${file}, line ${line}`, () => addressOf(context, file, url, shown)),
    onHtml: (line) =>
      reporter.note(`${file}, line ${line}: HTML is shown as it is typed. Write Markdown in its place.`),
  });
  const name = pageName(file);
  return {
    name,
    title: given.title ?? heading ?? name[0].toUpperCase() + name.slice(1).replace(/[-_]+/g, " "),
    description: description ?? opening,
    language: mistakeAt(file, () => loadLanguage(disk, given.language ?? context.language).code),
    html,
    hasHeading: heading !== undefined,
  };
}

/** Every page but the drafts, which say so or have a name that starts with an underscore. */
export async function readOwnPages(context: PageContext): Promise<SitePage[]> {
  const { disk, reporter } = context;
  const all = disk
    .filesUnder(join(disk.folder, OWN_SITE))
    .map((path) => relative(disk.folder, path).replaceAll("\\", "/"))
    .filter((file) => MARKDOWN.test(file) && !file.includes("/_"));
  const files = all.filter((file) => file === `${OWN_SITE}/${basename(file)}`);
  for (const file of all.filter((each) => !files.includes(each)))
    reporter.note(`${file} is not published, since it is in a folder. Move it to ${OWN_SITE}/.`);
  if (files.length > 0) checkNames(disk, files);
  const pages: (SitePage | undefined)[] = [];
  for (const file of files) pages.push(await readOwnPage(context, file));
  return pages.filter((page) => page !== undefined);
}
