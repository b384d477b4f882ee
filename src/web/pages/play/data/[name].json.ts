import type { APIRoute, GetStaticPaths } from "astro";
import {
  catalogueFile,
  languageFile,
  packsFile,
  phrasesFile,
  picturesFile,
  type DataFile,
} from "../../../components/play/data-files.ts";
import { FAMILY_NAMES } from "../../../../puzzle/family.ts";
import { siteJob } from "../../../site/paths.ts";

export const getStaticPaths: GetStaticPaths = () =>
  siteJob()
    .languages.flatMap((language) => [
      ...FAMILY_NAMES.flatMap((family) => [phrasesFile(language, family), catalogueFile(language, family)]),
      languageFile(language),
    ])
    .concat(picturesFile(), packsFile())
    .map((file) => ({ params: { name: file.name }, props: { ...file } }));

export const GET: APIRoute<DataFile> = ({ props }) => new Response(props.json);
