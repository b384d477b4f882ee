// Pages of the user's own, which are Markdown files that the recipe lists.
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { withValue } from "../../base/text/edit.ts";
import { valueAt } from "../../base/text/issues.ts";
import { filesIn } from "../../project/disk/content.ts";
import { Disk } from "../../project/disk/disk.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { readPage } from "../../project/own-files.ts";
import { findRecipe } from "../../project/recipe.ts";
import { themeIdOf } from "../../project/theme-files.ts";
import { call } from "../bench.ts";
import { alter } from "../store/change.ts";
import { checkUnchanged } from "../store/clash.ts";
import { editRecipe, freshName, inBook, recipePath } from "../store/places.ts";
import { bookOn } from "../view/open-book.ts";

const PAGES = "content/pages";
const LISTED = ["book", "pages"];

export const ownPages = call(inBook, ({ folder }, { book }) =>
  (findRecipe(folder, book)?.book.pages ?? []).map((page) => ({
    page,
    text: readPage(new Disk(folder), page.file).text,
  })),
);

export const addPage = call(inBook.extend({ title: z.string().trim().min(1).max(200) }), (visit, { book, title }) => {
  const { folder, bench } = visit;
  const paths = [recipePath(folder, book), join(folder, PAGES)];
  return alter(visit, { label: `Add the page “${title}”`, paths, check: () => bookOn(bench, book).set() }, () => {
    const file = `${PAGES}/${freshName(title, filesIn(join(folder, PAGES), /./).map(themeIdOf), "page")}.md`;
    writeFileWhole(join(folder, file), `# ${title.replace(/[\\`*_[\]<>#~&]/g, "\\$&")}\n\n`);
    editRecipe(folder, book, (data) => withValue(data, LISTED, [valueAt(data, LISTED) ?? [], { file }].flat()));
  });
});

export const changePage = call(
  inBook.extend({ file: z.string(), seen: z.string(), value: z.string() }),
  (visit, { book, file, seen, value }) => {
    const { folder, bench } = visit;
    if (!findRecipe(folder, book)?.book.pages?.some((page) => page.file === file))
      throw new InputError("The book no longer has this page.", "Add a page, and paste your words into it.");
    const path = join(folder, readPage(new Disk(folder), file).path);
    const check = (): Promise<unknown> => bookOn(bench, book).set();
    return alter(visit, { label: "Edit a page", field: path, paths: [path], check }, () => {
      checkUnchanged(readPage(new Disk(folder), file).text, seen, value);
      writeFileWhole(path, value);
      return value;
    });
  },
);
