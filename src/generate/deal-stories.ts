import { randomFrom, shuffled } from "../base/random.ts";
import { formatSize } from "../puzzle/size.ts";
import type { Story } from "../words/theme/story-schema.ts";
import { tellingsAt, tellingsOf, type Telling } from "../words/theme/stories.ts";
import type { Theme } from "../words/theme/theme.ts";
import type { Order } from "./compose.ts";
import { partOf } from "./slots.ts";

/** A title tells its story apart, also in a stored puzzle. One with no title of its own is known by its text. */
export const storyKey = ({ title, text }: Story): string => title ?? text;

interface Deck {
  /** Each story's place in the shuffle. */
  readonly places: ReadonlyMap<Telling, number>;
  readonly fitting: Map<string, readonly Telling[]>;
}

/**
 * Gives each of a collection's orders a story, in turn, so that none comes again until all that fit have been told.
 * `taken` has the keys of stories that were told elsewhere. No order's story depends on the orders after it. Each part
 * has first call on its own share of the deck, so that raising one part's count leaves the others theirs if it can.
 */
export function dealStories(orders: readonly Order[], taken: Iterable<string> = [], parts = 1): Order[] {
  const told = new Map([...taken].map((key) => [key, 1]));
  const decks = new Map<Theme, Deck>();
  return orders.map((order) => {
    const { seed, collection, theme, size, options, slot } = order;
    const deck = decks.get(theme) ?? deckOf(theme, `${seed}/${collection}`);
    const fitting = deck.fitting.get(formatSize(size)) ?? tellingsAt(theme, size, options);
    decks.set(theme, deck);
    deck.fitting.set(formatSize(size), fitting);

    const count = deck.places.size;
    let [telling, least]: [Telling | undefined, number] = [undefined, Infinity];
    for (const candidate of fitting) {
      const place = deck.places.get(candidate) ?? 0;
      const rank = place % parts === partOf(slot) ? place : 2 * count - place;
      const cost = (told.get(storyKey(candidate.story)) ?? 0) * 3 * count + rank;
      if (cost < least) [telling, least] = [candidate, cost];
    }
    if (telling) told.set(storyKey(telling.story), (told.get(storyKey(telling.story)) ?? 0) + 1);
    return { ...order, telling };
  });
}

function deckOf(theme: Theme, seed: string): Deck {
  const deck = shuffled(randomFrom("stories", seed, theme.id), tellingsOf(theme));
  return { places: new Map(deck.map((telling, place) => [telling, place])), fitting: new Map() };
}
