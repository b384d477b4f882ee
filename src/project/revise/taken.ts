import { InputError } from "../../base/errors.ts";
import { pick, randomFrom } from "../../base/random.ts";
import { counted } from "../../base/report.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { dealStories, storyKey } from "../../generate/deal-stories.ts";
import { Seen } from "../../generate/distinct.ts";
import type { AnyOrder } from "../../generate/maker.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { familyOfTheme, type AnyStory, type AnyTheme } from "../../words/theme/any-theme.ts";
import { nameKey } from "../../words/theme/theme.ts";
import { logicKey, looksOf } from "../collection/identity.ts";
import type { Trace } from "../collection/manifest.ts";
import type { CollectionFolder, Member } from "../collection/member.ts";
import { themesOf, type Commission } from "./commission.ts";
import type { Line } from "../collection/running-order.ts";

export function traceOf(puzzle: AnyPuzzle): Trace {
  const { title, theme, intro } = puzzle;
  return { key: logicKey(puzzle), looks: looksOf(puzzle), title, theme, intro };
}

/** Whether an opening tells a story: its longest stretch without a slot stands in every telling. */
function tells({ text }: AnyStory): (intro: string) => boolean {
  const stretch = nameKey(
    text
      .split(/\{[^}]*\}/)
      .reduce((a, b) => (b.length > a.length ? b : a))
      .trim(),
  );
  return (intro) => intro.includes(stretch);
}

/** Whether each of the puzzles has the theme and the story that the commission deals to its slot. */
export function isAsCommissioned(members: readonly Member[], { orders }: Commission): boolean {
  const bySlot = new Map(orders.map((order) => [order.slot, order]));
  return members.every(({ puzzle: { slot = -1, theme, title, intro } }) => {
    const order = bySlot.get(slot);
    const story = order?.telling?.story;
    return order?.theme.id === theme && (!story || story.title === title || tells(story)(nameKey(intro)));
  });
}

/** The puzzles, titles and stories that new puzzles must not repeat. The volumes of a series share one. */
export class Taken {
  readonly seen = new Seen();
  readonly #titles = new Set<string>();
  /** By theme: the openings of stored puzzles, whose titles may have been changed since. */
  readonly #intros = new Map<string, Set<string>>();
  readonly #dealt = new Set<string>();

  add(members: readonly { puzzle: AnyPuzzle }[], removed: readonly Trace[], lines: readonly Line[] = []): this {
    for (const { title, theme, intro, ...likeness } of [...members.map(({ puzzle }) => traceOf(puzzle)), ...removed]) {
      this.seen.add(likeness);
      this.addTitle(title);
      this.#intros.set(theme, (this.#intros.get(theme) ?? new Set<string>()).add(nameKey(intro)));
    }
    for (const { title } of lines) if (title !== undefined) this.addTitle(title);
    return this;
  }

  /** All that a collection holds, and all that was dropped from it. */
  addAll = ({ members, manifest, runningOrder }: CollectionFolder): this =>
    this.add(members, manifest.removed, runningOrder?.lines);

  addTitle = (title: string): void => void this.#titles.add(nameKey(title));
  hasTitle = (title: string): boolean => this.#titles.has(nameKey(title));

  #hasStory(theme: AnyTheme, story: AnyStory): boolean {
    if (this.#dealt.has(storyKey(story)) || (story.title !== undefined && this.hasTitle(story.title))) return true;
    return [...(this.#intros.get(theme.id) ?? [])].some(tells(story));
  }

  /** Deals the commission's stories anew, from those that are not taken, and takes them. A series must have enough. */
  deal<T extends Commission>(commission: T): T {
    const {
      name,
      parts,
      settings: { series },
    } = commission;
    const used = parts.flatMap((part) => themesOf({ parts: [part] }).map((theme) => ({ theme, menu: part.menu })));
    const told = used.flatMap(({ theme, menu }) =>
      menu.tellings(theme).flatMap(({ story }) => (this.#hasStory(theme, story) ? storyKey(story) : [])),
    );
    const { orders, retold } = dealStories(commission.orders, parts, told, series !== undefined);
    if (retold > 0 && series !== undefined && !used.every(({ theme, menu }) => menu.mayRetell(theme)))
      throw new InputError(
        `${name}: its themes have no new story for ${counted(retold, "puzzle")}, and the series "${series}" repeats none.`,
        'Name more themes, give your own more stories, lower the count, or take out "series".',
      );
    for (const { telling } of orders) if (telling) this.#dealt.add(storyKey(telling.story));
    return { ...commission, orders, retold };
  }

  /** For a story with no title of its own: one of the theme's titles that is not taken. */
  async freeTitle(
    { seed, collection, slot, theme, language }: AnyOrder,
    variant?: string,
  ): Promise<string | undefined> {
    const menu = await FAMILY_TABLE[familyOfTheme(theme)].menu();
    const free = menu.titles(theme, language, variant).filter((title) => !this.hasTitle(title));
    return pick(randomFrom("title", seed, collection, slot), free);
  }
}
