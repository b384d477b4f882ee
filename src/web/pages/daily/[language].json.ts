import type { APIRoute, GetStaticPaths } from "astro";
import type { Schedule } from "../../../base/daily.ts";
import type { ServedSchedule } from "../../archive/elements/diary.ts";
import { unlisted } from "../../site/contents.ts";
import { siteJob } from "../../site/paths.ts";

export const getStaticPaths: GetStaticPaths = () =>
  siteJob().editions.map(({ language, schedule }) => ({ params: { language }, props: { schedule } }));

export const GET: APIRoute<{ schedule: Schedule }> = ({ props: { schedule } }) => {
  const ids = new Set(schedule.weeks.flat());
  const served: ServedSchedule = {
    ...schedule,
    retired: unlisted.map(({ entry }) => entry).filter(({ id }) => ids.has(id)),
  };
  return Response.json(served);
};
