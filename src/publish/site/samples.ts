import type { Reporter } from "../../base/report.ts";
import { HOME_PAPERS } from "../../book/either-paper.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { cached } from "../../project/disk/cache.ts";
import { keyOf } from "../../project/disk/digests.ts";
import type { DiskWorld } from "../../project/world.ts";
import type { Sample } from "../../web/archive/job.ts";
import { bookSettingsOf } from "../print/settings.ts";
import type { Asset } from "./assets.ts";

const COVER_WIDTH = 680;

/** What a site shows of a book that is for sale, besides its first puzzles. A front cover has no puzzle on it. */
export function sampleOf(world: DiskWorld, collection: Collection, reporter: Reporter): [Sample, Asset] {
  const { name, buy, puzzles } = collection;
  if (!buy) reporter.note(`${name}: its sample has no link to buy. Add "buy: https://…" to its recipe.`);
  const settings = bookSettingsOf(world.folder, collection, {});
  const key = [{ ...collection, files: [] }, settings];
  const path = `cards/${keyOf(key)}.png`;
  const make = (): Promise<Uint8Array> =>
    cached(world, `samples/${name}`, key, async (own) => {
      const [{ coverFactsOf }, { coverPicture }, { motifsOf }, { loadPictures }] = await Promise.all([
        import("../../prepare/manuscript.ts"),
        import("../cover/covers.ts"),
        import("../../book/cover/words.ts"),
        import("../pictures.ts"),
      ]);
      const facts = coverFactsOf(own, collection, settings);
      await loadPictures(own.gallery, motifsOf(facts) ?? [], {});
      return coverPicture(own, facts, HOME_PAPERS[0], COVER_WIDTH);
    });
  return [
    { total: puzzles.length, buy, cover: path },
    { path, make },
  ];
}
