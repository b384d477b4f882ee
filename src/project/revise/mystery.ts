// The orders of a collection that is one mystery, and the running story that goes with them.
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { randomFrom } from "../../base/random.ts";
import { defined } from "../../base/text/document.ts";
import { replyOf } from "../../family/mystery.ts";
import { outlineOf } from "../../family/table.ts";
import type { FamilyShare } from "../../generate/deal-stories.ts";
import { gridMenu } from "../../generate/grid-menu.ts";
import type { AnyOrder } from "../../generate/maker.ts";
import { chapterCount, plotMystery } from "../../generate/mystery/plot.ts";
import type { Role } from "../../generate/mystery/role.ts";
import { partOf } from "../../generate/slots.ts";
import type { Size } from "../../puzzle/model.ts";
import type { CastMember } from "../../puzzle/mystery/mystery.ts";
import type { Language } from "../../words/language/language.ts";
import { serialFor, serialStories, type WholeSerial } from "../../words/mystery/serial.ts";
import { familyOfTheme, type AnyTheme } from "../../words/theme/any-theme.ts";
import type { CastOptions } from "../../words/theme/fit.ts";
import { gridThemes } from "../../words/theme/grid-part.ts";
import type { Story } from "../../words/theme/story-schema.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { usualThemes } from "../catalogue.ts";
import type { Member } from "../collection/member.ts";
import type { RunningStory } from "../collection/running-story.ts";
import type { Mix } from "./mixes.ts";

/** The whodunit theme that gives a mystery its cast, its running story and its grids. */
export function leadTheme(folder: string, named: readonly AnyTheme[], language: Language): Theme {
  const grids = named.filter((theme) => familyOfTheme(theme) === gridThemes.family);
  const offered = (grids.length > 0 ? grids : usualThemes(gridThemes, folder, language.code).themes) as Theme[];
  const whodunits = offered.filter(({ mystery }) => mystery);
  const chapters = ({ serial }: Theme): number => serial?.chapters?.length ?? 0;
  const lead =
    grids.length > 0
      ? (whodunits.find(({ serial }) => serial) ?? whodunits.at(0))
      : whodunits.toSorted((a, b) => chapters(b) - chapters(a)).at(0);
  if (lead) return lead;
  throw new InputError(
    `One mystery needs a whodunit theme for its cast, and ${grids.length > 0 ? `"${grids[0].id}" is not one` : `${language.name} has none`}.`,
    'Name one under "themes", or give your own "mystery: true", with its suspects as the first category.',
  );
}

/** The parts with the lead as the one theme of its family, since one mystery has one detective. */
export function ledBy(lead: Theme, mixes: readonly Mix[], note: (text: string) => void): Mix[] {
  const isKin = ({ family }: Mix): boolean => family === familyOfTheme(lead);
  const others = new Set(
    mixes.filter(isKin).flatMap(({ themes = [] }) => themes.flatMap(({ id }) => (id === lead.id ? [] : id))),
  );
  if (others.size > 0)
    note(
      `one mystery has one cast and one detective, so its grids are all from "${lead.id}", and not from ${[...others].join(", ")}.`,
    );
  return mixes.map((mix) => (isKin(mix) ? { ...mix, themes: [lead] } : mix));
}

const peopleOf = ({ categories }: Theme): CastMember[] =>
  categories[0].items.map(({ name, picture }) => defined({ name, picture }));

/** A closing case has no statements: its one clue about the culprit is evidence, which the carried clues lead to. */
function closingOptions(lead: Theme, { variant, with: added, without, varied }: CastOptions = {}): CastOptions {
  const traited = lead.categories.some(({ name, traits }) => traits && !without?.includes(name));
  return { variant, with: added, without, varied, devices: traited ? ["culprit", "traits"] : ["culprit"] };
}

/** A closing case tells a part of the running story, where that has one for it. */
const asClosing = (order: AnyOrder, lead: Theme, role: Role, story: Story | undefined): AnyOrder => ({
  ...order,
  options: closingOptions(lead, order.options),
  role: { ...role, keepsStory: story !== undefined },
  telling: story ? ({ story, needs: story.needs ?? [] } as AnyOrder["telling"]) : order.telling,
});

export const chaptersFor = (lead: Theme, total: number): number => chapterCount(total, lead.serial?.chapters?.length);

export interface MysteryOrders {
  /** In the book's order, with their roles. Those of closing cases are in one more part, which is the last. */
  orders: AnyOrder[];
  parts: FamilyShare[];
  serial: WholeSerial;
}

/** `cases` are the orders of the ordinary cases. */
export function mysteryOrders(
  cases: readonly AnyOrder[],
  parts: readonly FamilyShare[],
  lead: Theme,
  chapters: number,
): MysteryOrders {
  const [{ seed, collection, language }] = cases;
  const options = closingOptions(lead, cases.find(({ theme }) => theme === lead)?.options ?? { varied: true });
  const facts = cases.map((order) => {
    const { size, grade, theme, slot } = order;
    return { order, size, grade, kind: familyOfTheme(theme), suspects: parts[partOf(slot)].menu.suspectsAt(size) };
  });
  const fits = (size: Size): boolean => gridMenu.fits(lead, size, options);
  const { scenes } = plotMystery(facts, chapters, peopleOf(lead), fits, randomFrom("mystery", seed, collection));
  const serial = serialFor(lead, language, chapters);
  const stories = [...serial.chapters.map((chapter) => chapter.case), serial.finale];
  const closings = scenes.filter((scene) => !scene.case);
  const orders = scenes.map((scene) => {
    const { size, grade, role } = scene;
    if (scene.case) return { ...scene.case.order, role };
    const index = closings.indexOf(scene);
    const order = { seed, collection, language, size, grade, options, theme: lead, turn: cases.length + index };
    return asClosing({ ...order, slot: parts.length * LIMITS.count + index }, lead, role, stories[index]);
  });
  const sizes = closings.map(({ size, grade }) => ({ size, grades: [grade], themes: [lead] }));
  return { orders, parts: [...parts, { count: closings.length, menu: gridMenu, sizes }], serial };
}

/** An order for a puzzle to take a member's place, with its suspects and culprit and the answers that it needs. */
export function inRoleOf(
  { puzzle, source, name }: Member,
  order: AnyOrder,
  lead: Theme,
  story: RunningStory,
): AnyOrder {
  const suspects = outlineOf(puzzle)
    .suspects(puzzle)
    .map(({ name, picture }) => defined({ name, picture }));
  const stranger = suspects.find((one) => !peopleOf(lead).some(({ name }) => name === one.name));
  if (stranger || suspects.length === 0)
    throw new InputError(
      `${source} cannot be replaced, since the theme "${lead.id}" has no suspect ${stranger ? `"${stranger.name}"` : "of it"}.`,
      "Bring the suspect back into the theme, or carry a new name into the puzzles with --reword.",
    );
  const role = {
    suspects,
    culprit: replyOf(puzzle)!.answer,
    cipher: puzzle.clues.find(({ cipher }) => cipher)?.cipher,
  };
  const place = [...story.chapters.map(({ closes }) => closes), story.finale].findIndex(
    (one) => one === name || one === puzzle.id,
  );
  if (place < 0) return { ...order, role };
  const { chapters, finale } = serialFor(lead, order.language, story.chapters.length);
  const own =
    serialStories(lead).find(({ title }) => title === puzzle.title) ??
    (place < chapters.length ? chapters[place].case : finale);
  const carried = puzzle.clues.flatMap(({ from, gap }) => (from && gap ? gap.item : []));
  return asClosing(order, lead, { ...role, cipher: undefined, carried }, own);
}
