import type { APIRoute, GetStaticPaths } from "astro";
import { phrasesFile, type DataFile } from "../../../components/play/data-files.ts";
import { siteJob } from "../../../layouts/archive.ts";

export const getStaticPaths: GetStaticPaths = () =>
  siteJob()
    .languages.map(phrasesFile)
    .map((file) => ({ params: { name: file.name }, props: { ...file } }));

export const GET: APIRoute<DataFile> = ({ props }) => new Response(props.json);
