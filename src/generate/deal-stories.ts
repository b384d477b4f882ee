import { LIMITS } from "../base/limits.ts";
import { randomFrom, shuffled } from "../base/random.ts";
import { formatSize } from "../puzzle/size.ts";
import type { AnyStory, AnyTheme } from "../words/theme/any-theme.ts";
import type { AnyOrder } from "./maker.ts";
import type { AnyTelling, MenuPart } from "./menu.ts";
import { partOf, countOneMore, type Part } from "./slots.ts";

/** A part, with the menu of its family. */
export interface FamilyShare extends Part<AnyTheme> {
  menu: MenuPart;
}

/** A title tells its story apart, also in a stored puzzle. One with no title of its own is known by its text. */
export const storyKey = ({ title, text }: AnyStory): string => title ?? text;

export interface Deal<Its extends AnyOrder = AnyOrder> {
  readonly orders: Its[];
  /** How many of them tell a story again. */
  readonly retold: number;
}

interface Deck {
  /** Each story's place in the shuffle. */
  readonly places: ReadonlyMap<AnyTelling, number>;
  /** By cell: the stories that fit, and whether all of those are told. */
  readonly fitting: Map<string, readonly AnyTelling[]>;
  readonly spent: Set<string>;
}

/** What decides which of a theme's stories fit. */
const cellOf = ({ size, options }: AnyOrder): string => `${formatSize(size)} ${options?.devices ?? ""}`;

const groupOf = ({ size, grade }: AnyOrder, { story }: AnyTelling): string =>
  `${formatSize(size)} ${grade} ${storyKey(story)}`;

function deckOf({ theme, seed, collection }: AnyOrder, tellings: readonly AnyTelling[]): Deck {
  const deck = shuffled(randomFrom("stories", `${seed}/${collection}`, theme.id), tellings);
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
export function dealStories<Its extends AnyOrder>(
  orders: readonly Its[],
  parts: readonly FamilyShare[],
  taken: Iterable<string> = [],
  strict = false,
): Deal<Its> {
  const told = new Map([...taken].map((key) => [key, 1]));
  const toldInGroup = new Map<string, number>();
  const decks = new Map<readonly AnyTelling[], Deck>();
  const menuOf = ({ slot }: AnyOrder): MenuPart => parts[partOf(slot)].menu;
  const times = ({ story }: AnyTelling): number => told.get(storyKey(story)) ?? 0;
  const counts = ({ story }: AnyTelling): boolean => strict || story.title !== undefined;

  function leastTold(order: AnyOrder): AnyTelling | undefined {
    const { theme, options, slot } = order;
    const all = menuOf(order).tellings(theme, order.size);
    const [deck, cell] = [decks.get(all) ?? deckOf(order, all), cellOf(order)];
    const fitting = deck.fitting.get(cell) ?? menuOf(order).tellingsAt(theme, order.size, options);
    decks.set(all, deck);
    deck.fitting.set(cell, fitting);

    const count = deck.places.size;
    let [telling, least]: [AnyTelling | undefined, number] = [undefined, Infinity];
    for (const candidate of fitting) {
      const place = deck.places.get(candidate) ?? 0;
      const rank = place % parts.length === partOf(slot) ? place : 2 * count - place;
      const tellings = times(candidate);
      // A book gathers the puzzles of one size and grade, so those repeat a story last of all.
      const again = tellings && 1 + (toldInGroup.get(groupOf(order, candidate)) ?? 0);
      const cost = (again * LIMITS.count + tellings) * 3 * count + rank;
      if (cost < least) [telling, least] = [candidate, cost];
    }
    if (!telling || times(telling) > 0) deck.spent.add(cell);
    return telling;
  }

  function elsewhere(order: Its): Its | undefined {
    const size = formatSize(order.size);
    const { themes = [] } = parts[partOf(order.slot)].sizes.find((cell) => formatSize(cell.size) === size) ?? {};
    const open = themes.filter(
      (theme) => !decks.get(menuOf(order).tellings(theme, order.size))?.spent.has(cellOf(order)),
    );
    for (const theme of open.length > 1 ? shuffled(randomFrom("themes", order.seed, order.slot), open) : open) {
      const telling = leastTold({ ...order, theme });
      if (telling && times(telling) === 0 && counts(telling)) return { ...order, theme, telling };
    }
    return undefined;
  }

  let retold = 0;
  const dealt = orders.map((order): Its => {
    if (order.role?.keepsStory) return order;
    const telling = leastTold(order);
    const final = (telling && times(telling) > 0 && counts(telling) && elsewhere(order)) || { ...order, telling };
    if (final.telling) countOneMore(toldInGroup, groupOf(order, final.telling));
    if (!final.telling || countOneMore(told, storyKey(final.telling.story)) === 0) return final;
    retold++;
    return { ...final, telling: { ...final.telling, retold: true } };
  });
  return { orders: dealt, retold };
}
