import type { APIRoute, GetStaticPaths } from "astro";
import { listFor, packIndex } from "../../archive/puzzle-index.ts";
import { entries } from "../../site/contents.ts";
import { siteJob } from "../../site/paths.ts";

export const getStaticPaths: GetStaticPaths = () =>
  siteJob().editions.map(({ language }) => ({ params: { language }, props: { language } }));

export const GET: APIRoute<{ language: string }> = ({ props: { language } }) =>
  Response.json(packIndex(listFor(entries, language)));
