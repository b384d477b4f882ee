// A site is not built again while all that it was made from, and every file of it, is as it was.
import { join, relative } from "node:path";
import type { Reporter } from "../../base/report.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { areUnchanged, type Digests, digestOf, fileDigest, keyOf, treeDigest } from "../../project/disk/digests.ts";
import { Disk, type Read } from "../../project/disk/disk.ts";
import { PUBLISHED } from "../../project/published.ts";
import { readShelf } from "../../project/shelf.ts";
import { contentDigest, programDigest } from "../inputs.ts";
import { collectionDigest } from "../print/fingerprint.ts";
import { Store } from "../store.ts";
import { DAILY } from "./daily.ts";
import { INVENTORY, readInventory } from "./output.ts";

export async function unlessUnchanged<T>(
  disk: Disk,
  plan: { out: string },
  collections: readonly Collection[],
  reporter: Reporter,
  write: () => Promise<T>,
): Promise<T> {
  const [{ folder }, { out }] = [disk, plan];
  const [store, name] = [new Store(folder, "site"), digestOf(relative(folder, out))];
  const program = programDigest("src/publish/site/site.ts", "src/web", "public");
  const inputs = keyOf(program, plan, collections.map(collectionDigest), contentDigest(folder));
  // A build adds to the records, so the key is taken again after it.
  const key = (): string => keyOf(inputs, treeDigest(folder, ["public", PUBLISHED, DAILY]), readShelf(folder));
  const last = store.getData<{ reads: Read[]; files: Digests; built: T }>(name, key());
  if (last && areUnchanged(out, last.files) && new Disk(folder).stillGives(last.reads)) {
    reporter.note("The site is unchanged, and not built again.");
    return last.built;
  }
  const built = await write();
  const written = [INVENTORY, ...readInventory(out)!.files];
  const files = Object.fromEntries(written.map((file) => [file, fileDigest(join(out, file))]));
  store.putData(name, key(), { reads: disk.reads, files, built });
  return built;
}
