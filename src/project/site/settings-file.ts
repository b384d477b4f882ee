import { join } from "node:path";
import { z } from "zod";
import { parseData } from "../../base/text/data.ts";
import { InputError, ZebrapressError } from "../../base/errors.ts";
import { parseSiteUrl } from "./address.ts";
import { lighterBy, type Colours } from "./colours.ts";
import type { SiteSettings, Translated } from "./settings.ts";
import { PACKAGE_ROOT } from "../disk/package.ts";
import { diskOf, type Disk } from "../disk/disk.ts";
import { loadLanguage } from "../languages.ts";

export const SITE_SETTINGS = "content/site.yaml";

/** Secondary text is set paler than the ink, and must still be legible. */
const LEAST_CONTRAST = 7;

function translated(least: number, most: number): z.ZodType<Translated> {
  const text = z.string().trim().min(least).max(most);
  return z.union([text, z.record(text)]);
}

const colour = z
  .string()
  .trim()
  .regex(/^#?([0-9a-fA-F]{3}){1,2}$/, 'Write a hex colour in quotes, such as "#1f6f8b"')
  .transform((text) => {
    const digits = text.replace("#", "").toLowerCase();
    return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  });

const colours = z.object({
  accent: colour.describe("Links, buttons and social cards.").optional(),
  paper: colour.describe("The background.").optional(),
  ink: colour.describe("The text and the stripes.").optional(),
});

const siteUrl = z.string().superRefine((text, context) => {
  try {
    parseSiteUrl(text);
  } catch (error) {
    if (!(error instanceof ZebrapressError)) throw error;
    context.addIssue({ code: "custom", message: error.remedy.replace(/\.$/, "") });
  }
});

const link = z.object({
  text: translated(1, 80),
  url: z
    .string()
    .trim()
    .regex(/^(https?:\/\/|mailto:|\/)/, "Start the address with https://, mailto: or /"),
});

const named = z.string().trim().min(1);
const styleSheet = named.regex(/\.css$/i, "Name a .css file in content/site");

export const siteSettingsSchema = z
  .object({
    name: translated(1, 80).describe("The site's name: one text, or one for each language code."),
    description: translated(0, 500).describe("On the home page, and in search results."),
    footer: translated(0, 2000).describe("Plain text at the foot of every page."),
    language: z.string().trim().describe("The language of the home page, such as en."),
    url: siteUrl.describe("The public address, with its path."),
    colours: colours.extend({ dark: colours.strict().optional().describe("For readers in dark mode.") }).strict(),
    links: z.array(link.strict()).max(20).describe("More links for the footer."),
    menu: z
      .array(z.union([named, link.strict()]))
      .max(20)
      .describe(
        "More for the top of each page: links, or the names of pages in content/site. By default, all of those.",
      ),
    make: z
      .array(named)
      .describe("Your own themes or lists that the make page offers. All of their words and pictures become public."),
    logo: named.describe("An SVG, PNG or JPEG file, shown beside the name."),
    font: z
      .union([named, z.object({ text: named, display: named, labels: named }).partial().strict()])
      .describe("A family or a file in content/fonts: one for all, or one each for text, display and labels."),
    css: z.union([styleSheet, z.array(styleSheet)]).describe("Style sheets that come after ours."),
  })
  .partial()
  .strict();

function readSettings(disk: Disk, path: string): z.infer<typeof siteSettingsSchema> {
  // To YAML a bare #1f6f8b is a comment, and the colour would be lost without a word.
  const text = disk.text(path).replace(/^([ \t]*(?:accent|paper|ink):[ \t]+)(#[0-9a-f]{3,8})(?=\s|$)/gim, '$1"$2"');
  return parseData(text, SITE_SETTINGS, siteSettingsSchema);
}

function checkContrast(key: string, lighter: keyof Colours, darker: keyof Colours, scheme: Colours): void {
  if (lighterBy(scheme[lighter], scheme[darker]) >= LEAST_CONTRAST) return;
  throw new InputError(
    `${SITE_SETTINGS}: under "${key}", ink ${scheme.ink} on paper ${scheme.paper} would be hard to read.`,
    `Choose a lighter ${lighter} or a darker ${darker}.${lighter === "paper" ? ' A dark paper belongs under "dark".' : ""}`,
  );
}

function languageCode(disk: Disk, typed: string): string {
  try {
    return loadLanguage(disk, typed).code;
  } catch (error) {
    if (!(error instanceof InputError) || !error.problem.includes(`"${typed}"`)) throw error;
    throw new InputError(`${SITE_SETTINGS}: ${error.problem}`, error.remedy);
  }
}

/** The folder's settings, with the built-in ones for whatever they leave out. */
export function loadSiteSettings(from: Disk | string): SiteSettings {
  const disk = diskOf(from);
  const path = join(disk.folder, SITE_SETTINGS);
  const builtIn = readSettings(disk, join(PACKAGE_ROOT, SITE_SETTINGS));
  const own = disk.target(path) ? readSettings(disk, path) : {};
  const { dark: ownDark, ...light } = { ...builtIn.colours, ...own.colours };
  const dark = { accent: light.accent, ...builtIn.colours?.dark, ...ownDark };
  const settings = { links: [], ...builtIn, ...own, colours: { light, dark } } as SiteSettings;
  checkContrast("colours", "paper", "ink", settings.colours.light);
  checkContrast("colours.dark", "ink", "paper", settings.colours.dark);
  return { ...settings, language: languageCode(disk, settings.language) };
}
