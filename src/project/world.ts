import { join, relative } from "node:path";
import { kept } from "../base/maps.ts";
import { parseMarkdown } from "../book/own/markdown.ts";
import { SHIPPED_FONTS, type OwnFiles, type World } from "../prepare/world.ts";
import type { Spoken } from "../words/language/dialect.ts";
import type { Theme } from "../words/theme/theme.ts";
import { listThemes, shippedThemes } from "./catalogue.ts";
import { Disk } from "./disk/disk.ts";
import { loadLanguage } from "./languages.ts";
import { figureOf, lineInRecipe, readPage } from "./own-files.ts";
import { readCoverImage } from "./pictures/cover.ts";
import { openGallery, type DiskGallery } from "./pictures/gallery.ts";
import { shippedFont } from "./shipped-font.ts";
import { paperOf } from "../family/paper.ts";
import { THEME_PARTS } from "../family/themes.ts";
import { familyOf, type AnyPuzzle } from "../puzzle/family.ts";
import type { ThemeCover } from "../words/theme/cover.ts";
import { calledAnyOf, readTheme, themeFiles } from "./theme-files.ts";
import type { Recalling } from "../base/recall.ts";

const FONT_BYTES = 128 * 1024 * 1024;

/** A user's folder as layout and preparation see it. */
export class DiskWorld extends Disk implements World {
  readonly gallery: DiskGallery = openGallery(this);

  readonly paperOf = paperOf;
  recall?: Recalling;
  readonly #languages = new Map<string, Spoken>();

  readonly own: OwnFiles = {
    list: (folder) =>
      this.filesUnder(join(this.folder, folder)).map((path) => relative(this.folder, path).replaceAll("\\", "/")),
    page: (typed) => readPage(this, typed),
    markdown: parseMarkdown,
    figure: (typed, namedIn) => figureOf(this, typed, namedIn),
    coverImage: (typed, opaque) => readCoverImage(this, typed, opaque),
    lineInRecipe: (collection, key) => lineInRecipe(this.folder, collection, key),
  };

  font(path: string): Uint8Array {
    return path.startsWith(SHIPPED_FONTS) ? shippedFont(path) : this.bytes(join(this.folder, path), FONT_BYTES);
  }

  language(code: string): Spoken {
    return kept(this.#languages, code, () => loadLanguage(this, code));
  }

  themeCover(puzzle: AnyPuzzle): ThemeCover | undefined {
    const [part, { code }] = [THEME_PARTS[familyOf(puzzle)], this.language(puzzle.language)];
    const [path] = themeFiles(this, part, code, calledAnyOf([puzzle.theme])).values();
    return path ? readTheme(this, part, path, code).cover : undefined;
  }

  themes(language: string, shippedOnly = false): Theme[] {
    return shippedOnly ? shippedThemes(this, language) : listThemes(this, language);
  }
}
