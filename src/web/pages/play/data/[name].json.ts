import type { APIRoute, GetStaticPaths } from "astro";
import { catalogueFile } from "../../../components/make/stage-data.ts";
import { phrasesFile, picturesFile, type DataFile } from "../../../components/play/data-files.ts";
import { siteJob } from "../../../site/paths.ts";

export const getStaticPaths: GetStaticPaths = () =>
  siteJob()
    .languages.flatMap((language) => [phrasesFile(language), catalogueFile(language)])
    .concat(picturesFile())
    .map((file) => ({ params: { name: file.name }, props: { ...file } }));

export const GET: APIRoute<DataFile> = ({ props }) => new Response(props.json);
