import type { Reporter } from "../../base/report.ts";
import type { Collection } from "../collection/collection.ts";
import { remember, storedIn } from "../collection/load.ts";
import { rescueBooksOf } from "../press-folder.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { signOfSale } from "../collection/publishing.ts";
import { takeBack } from "./past.ts";

/** Takes the books that the site is not to offer out of dist, and says once why a collection is left out unasked. */
export async function withhold(workspace: Workspace, all: readonly Collection[], reporter: Reporter): Promise<void> {
  await takeBack(workspace, all);
  const names = all.flatMap(({ name, publish }) => (publish === "all" ? [] : name));
  for (const name of names) {
    const stored = await storedIn(workspace, name);
    const { exposure } = stored.manifest;
    if (stored.recipe?.publish !== undefined || exposure.told) continue;
    reporter.note(
      `${name} seems to be for sale, since ${signOfSale(stored)}. So the site has only the unlisted pages for its QR ` +
        `codes. To show more, write "publish: sample" or "publish: all" in content/collections/${name}.yaml.`,
    );
    remember(stored, { exposure: { ...exposure, told: true } });
  }
  rescueBooksOf(workspace.folder, names, reporter);
}
