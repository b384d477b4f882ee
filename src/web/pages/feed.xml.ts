import { isolated } from "../../base/text/direction.ts";
import { readPublished } from "../../project/collection/read-published.ts";
import { languageOf, siteJob, siteName, wholeHref } from "../site/paths.ts";
import { collectionHolding, collections, descriptionOf, puzzlePath, puzzles, type Shelved } from "../site/contents.ts";
import { escaped } from "../archive/xml.ts";
import { settingIn } from "../../project/site/settings.ts";

/** Puzzles have no dates. A larger count adds later slots, so those are the newest, after the user's own. */
const NEWEST = 20;

const tag = (name: string, text: string): string => `<${name}>${escaped(text)}</${name}>`;

/** RSS allows only whole addresses. Where the site has none, Atom's link serves, since it may start from the feed's own. */
const linkTo = (path: string): string =>
  siteJob().address.origin
    ? tag("link", wholeHref(path))
    : `<atom:link rel="alternate" href="${escaped(wholeHref(path))}"/>`;

function itemOf(title: string, text: string, path: string): string {
  const guid = `<guid isPermaLink="${Boolean(siteJob().address.origin)}">${escaped(wholeHref(path))}</guid>`;
  // Readers take a description as HTML, so it is escaped once more than the rest.
  return `<item>${tag("title", isolated(title))}${linkTo(path)}${guid}${tag("description", escaped(isolated(text)))}</item>`;
}

function itemsOf(collection: Shelved): string[] {
  const newest = puzzles
    .filter((entry) => collectionHolding(entry) === collection)
    .sort((a, b) => (b.slot ?? Number.MAX_SAFE_INTEGER) - (a.slot ?? Number.MAX_SAFE_INTEGER))
    .slice(0, NEWEST);
  return [
    itemOf(collection.title, descriptionOf(collection, languageOf(collection.language)), collection.path),
    ...newest.map((entry) =>
      itemOf(entry.title, readPublished(collection.files[entry.number - 1]).intro, puzzlePath(entry)),
    ),
  ];
}

export function GET(): Response {
  const { settings } = siteJob();
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>',
    tag("title", siteName({ code: settings.language })),
    tag("description", settingIn(settings.description, settings.language, settings)),
    linkTo(""),
    tag("language", settings.language),
    ...collections.flatMap(itemsOf),
    "</channel></rss>\n",
  ];
  return new Response(lines.join("\n"), { headers: { "content-type": "application/xml" } });
}
