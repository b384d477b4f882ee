import { getRssString, type RSSFeedItem } from "@astrojs/rss";
import { readPublished } from "../../project/collection/read-published.ts";
import { href, languageOf, siteJob } from "../site/paths.ts";
import { collectionOf, collections, descriptionOf, puzzlePath, puzzles, type Shelved } from "../site/contents.ts";
import { escaped, xmlSafe } from "../archive/xml.ts";
import { settingIn } from "../../project/site/settings.ts";

/** Puzzles have no dates. A larger count adds later slots, so those are the newest, after the user's own. */
const NEWEST = 20;
/** The library insists on a host. Where the site has none, this one is taken out again. */
const NO_HOST = "https://host.invalid";

// Readers take an item's description as HTML, so it is escaped once more than the rest.
const itemOf = (title: string, text: string, path: string): RSSFeedItem => ({
  title: xmlSafe(title),
  description: escaped(text),
  link: href(path),
});

function itemsOf(collection: Shelved): RSSFeedItem[] {
  const newest = puzzles
    .filter((entry) => collectionOf(entry) === collection)
    .sort((a, b) => (b.slot ?? Number.MAX_SAFE_INTEGER) - (a.slot ?? Number.MAX_SAFE_INTEGER))
    .slice(0, NEWEST);
  return [
    itemOf(collection.title, descriptionOf(collection, languageOf(collection.language)), collection.path),
    ...newest.map((entry) =>
      itemOf(entry.title, readPublished(collection.files[entry.number - 1]).intro, puzzlePath(entry)),
    ),
  ];
}

export async function GET(): Promise<Response> {
  const { settings, address } = siteJob();
  const xml = await getRssString({
    title: xmlSafe(settingIn(settings.name, settings.language, settings)),
    description: xmlSafe(settingIn(settings.description, settings.language, settings)),
    site: (address.origin || NO_HOST) + address.base,
    customData: `<language>${escaped(settings.language)}</language>`,
    items: collections.flatMap(itemsOf),
  });
  return new Response(xml.replaceAll(`>${NO_HOST}/`, ">/"));
}
