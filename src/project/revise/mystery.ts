// The orders of a collection that is one mystery, and the running story that goes with them.
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { randomFrom } from "../../base/random.ts";
import { replyOf } from "../../family/mystery.ts";
import type { FamilyShare } from "../../generate/deal-stories.ts";
import { gridMenu } from "../../generate/grid-menu.ts";
import type { AnyOrder } from "../../generate/maker.ts";
import { chapterCount, hasRoomFor, plotMystery, type Fits } from "../../generate/mystery/plot.ts";
import type { Role } from "../../generate/mystery/role.ts";
import { partOf } from "../../generate/slots.ts";
import type { Size } from "../../puzzle/model.ts";
import type { CastMember } from "../../puzzle/mystery/mystery.ts";
import type { Language } from "../../words/language/language.ts";
import { serialFor, type WholeSerial } from "../../words/mystery/serial.ts";
import { familyOfTheme, type AnyTheme } from "../../words/theme/any-theme.ts";
import type { CastOptions } from "../../words/theme/fit.ts";
import { gridThemes } from "../../words/theme/grid-part.ts";
import type { Story } from "../../words/theme/story-schema.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { usualThemes } from "../catalogue.ts";
import { needsIn } from "../collection/chain.ts";
import type { Member } from "../collection/member.ts";
import type { RunningStory } from "../collection/running-story.ts";
import type { Mix } from "./mixes.ts";
import { outlineOf } from "../../family/outlines.ts";
import { defined } from "../../base/defined.ts";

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

const fitsIn =
  (lead: Theme, options: CastOptions | undefined): Fits =>
  (size) =>
    gridMenu.fits(lead, size, closingOptions(lead, options));

/** `options` are the choices that the recipe makes within its theme. */
export const chaptersFor = (lead: Theme, options: CastOptions, total: number): number =>
  chapterCount(total, fitsIn(lead, options), lead.serial?.chapters?.length);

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
  const fits = fitsIn(lead, options);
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

/** The culprits of the cases that a closing case must need, as the book now stands. */
function carriedInto({ puzzle, source }: Member, cases: readonly Member[], size: Size): string[] {
  const [{ choices }, culprits] = [replyOf(puzzle)!, cases.map((one) => replyOf(one.puzzle)?.answer ?? "")];
  const stranger = cases.find((_, index) => !choices.includes(culprits[index]));
  if (!stranger && hasRoomFor(size, culprits)) return culprits;
  throw new InputError(
    `No new puzzle in the place of ${source} can need all of its cases, since ` +
      (stranger ? `the culprit of ${stranger.source} is not among its suspects.` : "it is too small for them."),
    `Take ${stranger ? "that case" : "a case"} out of the chapter.`,
  );
}

/** An order for a puzzle to take a member's place, with its suspects and culprit and the answers that it needs. */
export function inRoleOf(
  member: Member,
  members: readonly Member[],
  order: AnyOrder,
  lead: Theme,
  story: RunningStory,
): AnyOrder {
  const { puzzle, source } = member;
  const suspects = outlineOf(puzzle).suspects(puzzle);
  const stranger = suspects.find((one) => !peopleOf(lead).some(({ name }) => name === one.name));
  if (stranger || suspects.length === 0)
    throw new InputError(
      `${source} cannot be replaced, since ${stranger ? `the theme "${lead.id}" has no suspect "${stranger.name}"` : "it has no culprit"}.`,
      "Drop it instead, or if the theme has a new name for a suspect, carry that into the puzzles with --reword.",
    );
  const role = { suspects, culprit: replyOf(puzzle)!.answer };
  const needs = needsIn(story, members);
  if (typeof needs === "string") throw new InputError(needs, "Mend the running order first.");
  const place = members.indexOf(member);
  const cases = needs.get(place)?.map((one) => members[one]);
  if (!cases) return { ...order, role: { ...role, cipher: puzzle.clues.find(({ cipher }) => cipher)?.cipher } };
  const { chapters, finale } = serialFor(lead, order.language, story.chapters.length);
  const told = [...chapters.map((chapter) => chapter.case), finale][[...needs.keys()].indexOf(place)];
  return asClosing(order, lead, { ...role, carried: carriedInto(member, cases, order.size) }, told);
}
