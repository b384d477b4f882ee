import { InputError } from "../../base/errors.ts";
import { pick, randomFrom } from "../../base/random.ts";
import { counted } from "../../base/report.ts";
import type { Order } from "../../generate/compose.ts";
import { dealStories, storyKey } from "../../generate/deal-stories.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { allTitles } from "../../words/language/titles.ts";
import { scriptOf } from "../../words/theme/script.ts";
import { tellingsOf } from "../../words/theme/stories.ts";
import type { Story } from "../../words/theme/story-schema.ts";
import { nameKey, type Theme } from "../../words/theme/theme.ts";
import { logicKey } from "../collection/identity.ts";
import type { Trace } from "../collection/manifest.ts";
import type { CollectionFolder, Member } from "../collection/member.ts";
import { themesOf, type Plan } from "./plan.ts";
import type { Line } from "../collection/running-order.ts";

export function traceOf(puzzle: StoredPuzzle): Trace {
  const { title, theme, intro } = puzzle;
  return { key: logicKey(puzzle), title, theme, intro };
}

/** Whether an opening tells a story: its longest stretch without a slot stands in every telling. */
function tells({ text }: Story): (intro: string) => boolean {
  const stretch = nameKey(
    text
      .split(/\{[^}]*\}/)
      .reduce((a, b) => (b.length > a.length ? b : a))
      .trim(),
  );
  return (intro) => intro.includes(stretch);
}

/** Whether each of the puzzles has the theme and the story that the plan deals to its slot. */
export function followsPlan(members: readonly Member[], { orders }: Plan): boolean {
  const bySlot = new Map(orders.map((order) => [order.slot, order]));
  return members.every(({ puzzle: { slot = -1, theme, title, intro } }) => {
    const order = bySlot.get(slot);
    const story = order?.telling?.story;
    return order?.theme.id === theme && (!story || story.title === title || tells(story)(nameKey(intro)));
  });
}

/** A spreadsheet has only a few general openings, and no way to be given more, so a series may repeat those. */
const isLists = (theme: Theme): boolean => theme.sheet !== undefined;

/** The puzzles, titles and stories that new puzzles must not repeat. The volumes of a series share one. */
export class Taken {
  readonly keys = new Set<string>();
  readonly #titles = new Set<string>();
  /** By theme: the openings of stored puzzles, whose titles may have been changed since. */
  readonly #intros = new Map<string, Set<string>>();
  readonly #dealt = new Set<string>();

  add(members: readonly Pick<Member, "puzzle">[], removed: readonly Trace[], lines: readonly Line[] = []): this {
    for (const { key, title, theme, intro } of [...members.map(({ puzzle }) => traceOf(puzzle)), ...removed]) {
      this.keys.add(key);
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

  #hasStory(theme: Theme, story: Story): boolean {
    if (this.#dealt.has(storyKey(story)) || (story.title !== undefined && this.hasTitle(story.title))) return true;
    return [...(this.#intros.get(theme.id) ?? [])].some(tells(story));
  }

  /** Deals the plan's stories anew, from those that are not taken, and takes them. A series must have enough. */
  deal<T extends Plan>(plan: T): T {
    const {
      name,
      parts,
      settings: { series },
    } = plan;
    const told = themesOf(plan).flatMap((theme) =>
      tellingsOf(theme).flatMap(({ story }) => (this.#hasStory(theme, story) ? storyKey(story) : [])),
    );
    const { orders, retold } = dealStories(plan.orders, parts, told, series !== undefined);
    if (retold > 0 && series !== undefined && !themesOf(plan).every(isLists))
      throw new InputError(
        `${name}: its themes have no new story for ${counted(retold, "puzzle")}, and the series "${series}" repeats none.`,
        'Name more themes, give your own more stories, lower the count, or take out "series".',
      );
    for (const { telling } of orders) if (telling) this.#dealt.add(storyKey(telling.story));
    return { ...plan, orders, retold };
  }

  /** For a story with no title of its own: one of the theme's titles that is not taken. */
  freeTitle({ seed, collection, slot, theme, language }: Order, variant: string | undefined): string | undefined {
    const free = allTitles(scriptOf(theme, language, variant).titles).filter((title) => !this.hasTitle(title));
    return pick(randomFrom("title", seed, collection, slot), free);
  }
}
