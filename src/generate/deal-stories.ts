import { LIMITS } from "../base/limits.ts";
import { randomFrom, shuffled } from "../base/random.ts";
import { formatSize } from "../puzzle/size.ts";
import type { Story } from "../words/theme/story-schema.ts";
import { tellingsAt, tellingsOf, type Telling } from "../words/theme/stories.ts";
import type { Theme } from "../words/theme/theme.ts";
import { themeAt } from "../words/theme/unordered.ts";
import type { Order } from "./compose.ts";
import { partOf, countOneMore, type Part } from "./slots.ts";

/** A title tells its story apart, also in a stored puzzle. One with no title of its own is known by its text. */
export const storyKey = ({ title, text }: Story): string => title ?? text;

export interface Deal {
  readonly orders: Order[];
  /** How many of them tell a story again. */
  readonly retold: number;
}

interface Deck {
  /** Each story's place in the shuffle. */
  readonly places: ReadonlyMap<Telling, number>;
  /** By cell: the stories that fit, and whether all of those are told. */
  readonly fitting: Map<string, readonly Telling[]>;
  readonly spent: Set<string>;
}

/** What decides which of a theme's stories fit. */
const cellOf = ({ size, options }: Order): string => `${formatSize(size)} ${options?.devices ?? ""}`;

const groupOf = ({ size, grade }: Order, { story }: Telling): string =>
  `${formatSize(size)} ${grade} ${storyKey(story)}`;

function deckOf({ theme, size, seed, collection }: Order): Deck {
  const deck = shuffled(randomFrom("stories", `${seed}/${collection}`, theme.id), tellingsOf(theme, size));
  return { places: new Map(deck.map((telling, place) => [telling, place])), fitting: new Map(), spent: new Set() };
}

/**
 * Gives each of a collection's orders a story, in turn, so that none comes again until all that fit have been told.
 * `taken` has the keys of stories that were told elsewhere. No order's story depends on the orders after it. Each part
 * has first call on its own share of the deck, so that raising one part's count leaves the others theirs if it can.
 *
 * An order whose theme has no story left turns to another theme of its part. Stories with no title are a theme's
 * general openings, which are meant to recur, so unless `strict` they cause no such turn.
 */
export function dealStories(
  orders: readonly Order[],
  parts: readonly Part[],
  taken: Iterable<string> = [],
  strict = false,
): Deal {
  const told = new Map([...taken].map((key) => [key, 1]));
  const toldInGroup = new Map<string, number>();
  const decks = new Map<Theme, Deck>();
  const times = ({ story }: Telling): number => told.get(storyKey(story)) ?? 0;
  const counts = ({ story }: Telling): boolean => strict || story.title !== undefined;

  function leastTold(order: Order): Telling | undefined {
    const { theme, options, slot } = order;
    const [deck, cell] = [decks.get(themeAt(theme, order.size)) ?? deckOf(order), cellOf(order)];
    const fitting = deck.fitting.get(cell) ?? tellingsAt(theme, order.size, options);
    decks.set(themeAt(theme, order.size), deck);
    deck.fitting.set(cell, fitting);

    const count = deck.places.size;
    let [telling, least]: [Telling | undefined, number] = [undefined, Infinity];
    for (const candidate of fitting) {
      const place = deck.places.get(candidate) ?? 0;
      const rank = place % parts.length === partOf(slot) ? place : 2 * count - place;
      // A book gathers the puzzles of one size and grade, so those repeat a story last of all.
      const again = Number(times(candidate) > 0) + (toldInGroup.get(groupOf(order, candidate)) ?? 0);
      const cost = (again * LIMITS.count + times(candidate)) * 3 * count + rank;
      if (cost < least) [telling, least] = [candidate, cost];
    }
    if (!telling || times(telling) > 0) deck.spent.add(cell);
    return telling;
  }

  function elsewhere(order: Order): Order | undefined {
    const size = formatSize(order.size);
    const { themes = [] } = parts[partOf(order.slot)].sizes.find((cell) => formatSize(cell.size) === size) ?? {};
    const open = themes.filter((theme) => !decks.get(themeAt(theme, order.size))?.spent.has(cellOf(order)));
    for (const theme of open.length > 1 ? shuffled(randomFrom("themes", order.seed, order.slot), open) : open) {
      const telling = leastTold({ ...order, theme });
      if (telling && times(telling) === 0 && counts(telling)) return { ...order, theme, telling };
    }
    return undefined;
  }

  let retold = 0;
  const dealt = orders.map((order) => {
    const telling = leastTold(order);
    const final = (telling && times(telling) > 0 && counts(telling) && elsewhere(order)) || { ...order, telling };
    if (final.telling) countOneMore(toldInGroup, groupOf(order, final.telling));
    if (!final.telling || countOneMore(told, storyKey(final.telling.story)) === 0) return final;
    retold++;
    return { ...final, telling: { ...final.telling, retold: true } };
  });
  return { orders: dealt, retold };
}
