import type { InteriorFlags } from "../../book/interior.ts";
import { contentOf, type ContentFlags, type ResolvedSettings } from "../../book/resolve.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { addressFrom } from "../../project/site/address.ts";
import { loadSiteSettings } from "../../project/site/settings-file.ts";
import { defined } from "../../base/defined.ts";

/** The collection's settings under the flags, with the address of the archive if its puzzles are to have QR codes. */
export function bookSettingsOf(
  folder: string,
  { book, puzzles, publish }: Pick<Collection, "book" | "puzzles" | "publish">,
  flags: ContentFlags & InteriorFlags & { site?: string },
): ResolvedSettings {
  // A code must not lead to a page that the site will never have.
  const url =
    book.qr === false || publish === "none" ? undefined : (flags.site ?? book.site ?? loadSiteSettings(folder).url);
  const address = url === undefined ? undefined : addressFrom({ site: url });
  // Whichever size of print a flag names overrules the recipe's.
  const clearPrint = flags.clearPrint ?? (flags.largePrint === undefined ? book.clearPrint : undefined);
  const { design, perPage, staircase } = flags;
  const content = contentOf(clearPrint ? { ...flags, largePrint: true } : flags, book);
  const children = book.children ?? puzzles.every((puzzle) => puzzle.children);
  return {
    ...content,
    ...(children && { children, cover: { ...(!book.children && { design: "playroom" }), ...book.cover } }),
    ...defined({ design, perPage, staircase }),
    clearPrint,
    site: address && address.origin + address.base,
  };
}
