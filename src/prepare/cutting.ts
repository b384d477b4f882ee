import { kept } from "../base/maps.ts";
import type { CuttingParts } from "../book/cutting.ts";
import type { Typecase } from "../draw/lettering.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import { say } from "../words/language/say.ts";
import { printedAlone } from "../words/mystery/printed.ts";
import type { FontFile } from "./fonts/fonts.ts";
import { openTypecase } from "./fonts/typecase.ts";
import { fontsWith, wordsIn } from "./texts.ts";
import type { World } from "./world.ts";
import { typesetCutting } from "../book/typeset-cutting.ts";

export type PreparedCutting = ReturnType<typeof typesetCutting> & {
  readonly fonts: readonly FontFile[];
  readonly typecase: Typecase;
};

/** A collection's cuttings share what is known of their letters. */
const typecases = new WeakMap<World, Map<string, Typecase>>();

/** Sets one puzzle and its answer at a column's width, which is in points. */
export function prepareCutting(
  world: World,
  stored: AnyPuzzle,
  colour: boolean,
  width?: number,
  parts?: CuttingParts,
): PreparedCutting {
  const language = world.language(stored.language);
  const puzzle = printedAlone(stored, language);
  const words = `${wordsIn(world, puzzle)} ${say(language, "export.answer")}`;
  const fonts = fontsWith(world, language, [[`the puzzle "${puzzle.title}"`, words]]);
  const typecase = kept(
    kept(typecases, world, () => new Map<string, Typecase>()),
    language.code,
    () => openTypecase(world, language.code),
  );
  return {
    ...typesetCutting({ language, measurer: typecase, paperOf: world.paperOf, colour }, puzzle, width, parts),
    fonts,
    typecase,
  };
}
