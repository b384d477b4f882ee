// What the folder holds, and going back and forth through its changes.
import { basename } from "node:path";
import { z } from "zod";
import { listCollections } from "../../project/collection/folders.ts";
import { keepingThePast } from "../../project/public/past.ts";
import { findRecipe } from "../../project/recipe.ts";
import { withWorkspace } from "../../project/workspace/workspace.ts";
import { call } from "../bench.ts";
import { draftFiles } from "../store/drafts.ts";
import { readSteps, retrace } from "../store/history.ts";
import { ownThemeFiles } from "../store/themes.ts";

/** A mistake in one recipe is shown when its book is opened, and must not hide the others. */
function titleOf(folder: string, name: string): string {
  try {
    return findRecipe(folder, name)?.title ?? name;
  } catch {
    return name;
  }
}

/** It does nothing, but its answer has the folder's stamp. */
export const look = call(z.object({}), () => null);

export const contents = call(z.object({}), ({ folder }) => {
  const { done, undone } = readSteps(folder);
  return {
    name: basename(folder),
    books: listCollections(folder).map((name) => ({ name, title: titleOf(folder, name) })),
    drafts: [...draftFiles(folder).keys()],
    themes: [...ownThemeFiles(folder).keys()],
    undo: done.at(-1)?.label,
    redo: undone.at(-1)?.label,
  };
});

export const goBack = call(z.object({ way: z.enum(["undo", "redo"]) }), ({ folder, reporter }, { way }) =>
  withWorkspace(folder, async (workspace) => {
    let label: string | undefined;
    await keepingThePast(workspace, reporter, async () => void (label = retrace(folder, way)));
    return label;
  }),
);
