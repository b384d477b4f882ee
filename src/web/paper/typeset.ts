// A job's frames, from the calls that the commands make.
import { framesOf } from "../../book/page/frames.ts";
import { parseTrim, type Trim } from "../../book/trims.ts";
import { fontsFor } from "../../prepare/fonts/fonts.ts";
import { whenLoaded } from "../../prepare/world.ts";
import { prepareWorksheets } from "../../prepare/worksheets.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { typesetSmallBook } from "./book.ts";
import type { PaperJob, PaperSize, SheetsJob, TypesetJob } from "./job.ts";
import { LATIN_PACK, languagePack } from "./packs.ts";
import type { SiteWorld } from "./world.ts";
import { picturesIn } from "../../puzzle/pictures.ts";

/** A shared puzzle may name a picture that this site lacks. It does without, as on the screen. */
async function withKnownPictures(world: SiteWorld, puzzle: AnyPuzzle, colour: boolean): Promise<AnyPuzzle> {
  const names = picturesIn([puzzle]);
  const [part, ...has] = await Promise.all([
    whenLoaded(() => world.paperOf(puzzle)),
    ...names.map((name) => world.hasPicture(name, colour)),
  ]);
  return part.keepingPictures(puzzle, new Set(names.filter((_, index) => has[index])));
}

function typesetSheets(world: SiteWorld, { sheets, language, key, ...settings }: SheetsJob, trim: Trim): TypesetJob {
  const prepared = prepareWorksheets(world, sheets, {
    ...settings,
    language: world.language(language),
    key: key ? "after" : undefined,
    trim,
    largePrint: false,
  });
  const { title, fonts, doubled } = prepared;
  return { title, fonts, frames: framesOf(prepared.sheets), pagesEach: doubled ? 2 : 1 };
}

export async function typesetJob(world: SiteWorld, job: PaperJob, size: PaperSize): Promise<TypesetJob> {
  const trim = parseTrim(size);
  const isBook = "puzzles" in job;
  const listed = [...new Set(isBook ? job.puzzles : job.sheets.map(({ puzzle }) => puzzle))];
  // Layout starts again after each file that it has to wait for, so nearly all are fetched first.
  const words = [...new Set(JSON.stringify(job))].join("");
  const [puzzles] = await Promise.all([
    Promise.all(listed.map((puzzle) => withKnownPictures(world, puzzle, isBook))),
    world.load(LATIN_PACK),
    world.load(languagePack(job.language)),
    whenLoaded(() => fontsFor(world, words, job.language)),
  ]);
  if (isBook) return whenLoaded(() => typesetSmallBook(world, { ...job, puzzles }, trim));
  const sheets = job.sheets.map((sheet) => ({ ...sheet, puzzle: puzzles[listed.indexOf(sheet.puzzle)] }));
  return whenLoaded(() => typesetSheets(world, { ...job, sheets }, trim));
}
