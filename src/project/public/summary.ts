import { counted } from "../../base/report.ts";
import type { Collection } from "../collection/collection.ts";
import { PUBLISHED } from "../published.ts";
import type { ShelvedBook } from "../shelf.ts";
import type { PublicView } from "./view.ts";

/** What a built site makes public, in a line for each collection. */
export function publicSummary(
  all: readonly Collection[],
  view: PublicView,
  books: readonly Pick<ShelvedBook, "collection">[],
  themes: readonly string[] = [],
): string[] {
  const unlisted = new Set(view.unlisted);
  const lines = all.map(({ name, publish, puzzles }) => {
    const listed = view.collections.find((one) => one.name === name)?.puzzles.length ?? 0;
    const pages = puzzles.filter(({ id }) => unlisted.delete(id)).length;
    const shelved = books.filter(({ collection }) => collection === name).length;
    const parts = [
      listed > 0 &&
        (publish === "all" ? counted(listed, "puzzle") : `a sample of ${listed} of its ${puzzles.length} puzzles`),
      shelved > 0 && `${counted(shelved, "book")} with the answers`,
      pages > 0 && `${counted(pages, "unlisted page")} for QR codes and old links`,
    ];
    const line = `${name}: ${parts.filter(Boolean).join(", and ") || "nothing"} (publish: ${publish})`;
    return publish === "none" && pages > 0
      ? `${line}. They may have been public already. To end them, remove their files from ${PUBLISHED}.`
      : line;
  });
  if (unlisted.size > 0)
    lines.push(
      `${counted(unlisted.size, "unlisted page")} of puzzles that have left their collections (in ${PUBLISHED})`,
    );
  if (themes.length > 0) lines.push(`On the make page, with all of their words and pictures: ${themes.join(", ")}`);
  return ["Once you upload it, this is public:", ...lines.map((line) => `  ${line}`)];
}
