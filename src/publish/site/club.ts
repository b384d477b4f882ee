// What makes the archive a club's own: its pages, menu, logo and style sheets.
import { InputError } from "../../base/errors.ts";
import { mistakeAt } from "../../base/mistake-at.ts";
import type { Reporter } from "../../base/report.ts";
import { suggest } from "../../base/suggest.ts";
import type { Disk } from "../../project/disk/disk.ts";
import { linkUnder } from "../../project/site/address.ts";
import { SITE_SETTINGS } from "../../project/site/settings-file.ts";
import type { SiteLink, SiteSettings } from "../../project/site/settings.ts";
import type { Club, SitePage } from "../../web/archive/job.ts";
import { digest, type Asset } from "./assets.ts";
import { LinkedFiles, OWN_SITE } from "./linked-files.ts";
import { pageName, readOwnPages } from "./own-pages.ts";

/** The masthead shows it at a third of this or less. */
const LOGO_PIXELS = 720;

/** Without a `menu`, every page is in it. */
function menuOf({ menu }: SiteSettings, pages: readonly SitePage[], base: string): SiteLink[] {
  const names = pages.map(({ name }) => name);
  return (menu ?? names).map((entry) => {
    if (typeof entry !== "string") return { ...entry, url: linkUnder(base, entry.url) };
    const page = pages.find(({ name }) => name.toLowerCase() === pageName(entry).toLowerCase());
    if (page) return { text: page.title, url: `${base}${encodeURIComponent(page.name)}/` };
    throw new InputError(
      `${SITE_SETTINGS}: the menu names "${entry}", but ${OWN_SITE}/ has no such page.`,
      `${names.length > 0 ? `${suggest(entry, names)} ` : ""}Give any other link as { text: …, url: … }.`,
    );
  });
}

export async function readClub(
  disk: Disk,
  settings: SiteSettings,
  base: string,
  reporter: Reporter,
): Promise<[Club, Asset[]]> {
  const linked = new LinkedFiles(disk);
  const context = { disk, linked, language: settings.language, base, reporter };
  const pages = await readOwnPages(context);
  const { logo: typed, css = [] } = settings;
  const logo = mistakeAt(SITE_SETTINGS, () => typed && linked.picture(linked.find(typed), undefined, LOGO_PIXELS));
  const sheets = mistakeAt(SITE_SETTINGS, () => [css].flat().map((name) => linked.find(name)));
  const styles = sheets.length > 0 ? await (await import("./own-css.ts")).ownCss(context, sheets) : undefined;
  const sheet = styles && { path: `assets/club.${digest(styles)}.css`, make: () => styles };
  return [
    { pages, menu: menuOf(settings, pages, base), logo, stylesheet: sheet && sheet.path },
    [...linked.assets, ...(sheet ? [sheet] : [])],
  ];
}
