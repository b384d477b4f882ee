import type { APIRoute, GetStaticPaths } from "astro";
import { generalPath, siteJob, wholeHref } from "../site/paths.ts";
import { collections, listings, puzzlePath, puzzles } from "../site/contents.ts";
import { listingPath } from "../archive/list.ts";
import { sitemaps } from "../archive/sitemap.ts";

export const getStaticPaths: GetStaticPaths = () => {
  const general = ["", "how-to-solve/", "grades/", "downloads/", "make/", ...listings.map(listingPath)];
  const paths = [
    ...siteJob().editions.flatMap(({ language }) => general.map((page) => generalPath({ code: language }, page))),
    ...collections.map(({ path }) => path),
    ...puzzles.map(puzzlePath),
  ];
  return sitemaps(paths, wholeHref).map(({ name, xml }) => ({ params: { sitemap: name }, props: { xml } }));
};

export const GET: APIRoute<{ xml: string }> = ({ props }) => new Response(props.xml);
