// What the folder holds, and going back and forth through its changes.
import { basename } from "node:path";
import { z } from "zod";
import { listCollections } from "../../project/collection/folders.ts";
import { keepingThePast } from "../../project/public/past.ts";
import { findRecipe, recipeFiles } from "../../project/recipe.ts";
import { call } from "../bench.ts";
import { draftFiles, readDraft } from "../store/drafts.ts";
import { readSteps, retrace } from "../store/history.ts";
import { ownThemeFiles } from "../store/themes.ts";

/** A mistake in one file is shown when it is opened, and must not hide the others. */
function titled(name: string, read: () => { title?: string } | undefined): { name: string; title: string } {
  try {
    return { name, title: read()?.title ?? name };
  } catch {
    return { name, title: name };
  }
}

/** It does nothing, but its answer has the folder's stamp. */
export const look = call(z.object({}), () => null);

export const contents = call(z.object({}), ({ folder }) => {
  const [{ done, undone }, books] = [readSteps(folder), listCollections(folder)];
  const titledBook = (name: string): ReturnType<typeof titled> => titled(name, () => findRecipe(folder, name));
  return {
    name: basename(folder),
    books: books.map(titledBook),
    unmade: [...recipeFiles(folder).keys()].filter((name) => !books.includes(name)).map(titledBook),
    drafts: [...draftFiles(folder)].map(([name, path]) => titled(name, () => readDraft(path))),
    themes: [...ownThemeFiles(folder).keys()],
    undo: done.at(-1)?.label,
    redo: undone.at(-1)?.label,
  };
});

export const goBack = call(z.object({ way: z.enum(["undo", "redo"]) }), ({ bench, folder, reporter }, { way }) =>
  bench.inTurn((workspace) => keepingThePast(workspace, reporter, async () => retrace(folder, way))),
);
