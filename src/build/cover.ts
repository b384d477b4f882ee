import { drawFront } from "../book/cover/front.ts";
import type { Scene } from "../book/cover/scene.ts";
import type { CoverSettings } from "../book/cover/settings.ts";
import type { CoverFacts } from "../book/cover/words.ts";
import type { Binding } from "../book/rules.ts";
import { INCH, type Trim } from "../book/trims.ts";
import { loadPicture } from "./cover/picture.ts";
import { renderScene, toPng } from "./cover/render.ts";
import { openTypecase } from "./cover/type.ts";
import { checkGlyphs } from "./fonts.ts";

export type { CoverFacts };

function checkLettering(folder: string, { lines }: Scene): void {
  checkGlyphs(folder, lines.map((line) => line.text).join(" "), "the text of the cover");
}

/** The front at its trim size, as an SVG whose type is outlines. */
export async function frontCover(folder: string, book: CoverFacts, trim: Trim): Promise<string> {
  const typecase = openTypecase(folder);
  const picture = book.settings.image ? await loadPicture(folder, book.settings.image) : undefined;
  const front = drawFront(book, trim, typecase.measure, picture);
  checkLettering(folder, front);
  return renderScene(front, typecase, trim);
}

/** The front as a PNG, `width` pixels wide. */
export async function coverPicture(folder: string, book: CoverFacts, trim: Trim, width: number): Promise<Uint8Array> {
  return toPng(await frontCover(folder, book, trim), width);
}

/** The call's printer and spine, or else the recipe's. */
export function bindingOf({ printer, spine }: CoverSettings, binding: Binding): Binding {
  return { ...binding, printer: binding.printer ?? printer, spine: binding.spine ?? (spine && spine * INCH) };
}
