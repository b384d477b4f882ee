import type { APIRoute, GetStaticPaths } from "astro";
import { generalPath, siteJob, wholeHref } from "../site/paths.ts";
import { collections, listingsFor, puzzlePath, puzzles, withBooks } from "../site/contents.ts";
import { FAMILY_NAMES } from "../../puzzle/family.ts";
import { makePath } from "../archive/family-paths.ts";
import { listingPath } from "../archive/list.ts";
import { sitemaps } from "../archive/sitemap.ts";

export const getStaticPaths: GetStaticPaths = () => {
  const general = ["", "how-to-solve/", "tutorial/", "clues/", "grades/", ...FAMILY_NAMES.map(makePath)].concat(
    withBooks.length > 0 ? "downloads/" : [],
  );
  const paths = [
    ...siteJob().editions.flatMap(({ language: code }) =>
      [...general, ...listingsFor({ code }).map(listingPath)].map((page) => generalPath({ code }, page)),
    ),
    ...siteJob().club.pages.map(({ name }) => `${name}/`),
    ...collections.map(({ path }) => path),
    ...puzzles.map(puzzlePath),
  ];
  return sitemaps(paths, wholeHref).map(({ name, xml }) => ({ params: { sitemap: name }, props: { xml } }));
};

export const GET: APIRoute<{ xml: string }> = ({ props }) => new Response(props.xml);
