// From English words to the built-in pictures.
import { formsOf, slugOf } from "../../base/text/word-forms.ts";
import { noteText, type ListNote } from "../../words/lists/list-note.ts";
import type { Theme } from "../../words/theme/theme.ts";

const MOST_MISSES = 40;

const pairs = (list: string): [string, string][] =>
  list.split(/,\s*/).map((pair): [string, string] => [pair.split(" ")[0], pair.split(" ")[1]]);

/** Everyday words for what the set calls something else. */
const CALLED = new Map(
  pairs(`aeroplane airplane, plane airplane, apple red-apple, aubergine eggplant, baguette baguette-bread,
  ball soccer-ball, soccer soccer-ball, football soccer-ball, bath bathtub, beach beach-with-umbrella, bee honeybee,
  beer beer-mug, bike bicycle, cycling person-biking, biscuit cookie, blueberry blueberries, boat sailboat,
  sailing sailboat, book open-book, reading open-book, boot hiking-boot, hiking hiking-boot, boxing boxing-glove,
  bunny rabbit, burger hamburger, cake birthday-cake, cap billed-cap, car automobile, caterpillar bug,
  cheese cheese-wedge, cherry cherries, chess chess-pawn, chick baby-chick, chocolate chocolate-bar,
  clock alarm-clock, clown clown-face, coffee hot-beverage, computer desktop-computer, corn ear-of-corn,
  sweetcorn ear-of-corn, curry curry-rice, dancing woman-dancing, diamond gem-stone, dice game-die,
  dinosaur sauropod, donut doughnut, earth globe-showing-europe-africa, fishing fishing-pole, flower blossom,
  fries french-fries, gift wrapped-gift, present wrapped-gift, glove gloves, golf flag-in-hole, goldfish fish,
  grape grapes, hat top-hat, headphones headphone, heart red-heart, hen chicken, hippo hippopotamus,
  honey honey-pot, icecream ice-cream, jigsaw puzzle-piece, juice beverage-box, kitten cat-face, puppy dog-face,
  ladybird lady-beetle, ladybug lady-beetle, leaf fallen-leaf, lettuce leafy-green, lightning high-voltage,
  lorry articulated-lorry, truck delivery-truck, map world-map, medal sports-medal, milk glass-of-milk,
  moon crescent-moon, motorbike motorcycle, music musical-notes, noodles steaming-bowl, painting artist-palette,
  art artist-palette, pancake pancakes, pasta spaghetti, peanut peanuts, peas pea-pod, phone mobile-phone,
  piano musical-keyboard, pony horse, pumpkin jack-o-lantern, rain cloud-with-rain, rhino rhinoceros,
  rice cooked-rice, rugby rugby-football, ruler straight-ruler, running person-running, salad green-salad,
  scooter kick-scooter, sheep ewe, shell spiral-shell, shirt t-shirt, shoe running-shoe, skating ice-skate,
  skiing skier, sledge sled, snow snowflake, sock socks, sofa couch-and-lamp, soup pot-of-food,
  steak cut-of-meat, suitcase luggage, surfing person-surfing, sweets candy,
  swimming person-swimming, table-tennis ping-pong, tea teacup-without-handle, teddy teddy-bear, tie necktie,
  torch flashlight, tortoise turtle, train locomotive, tree deciduous-tree, tv television, van minibus,
  wand magic-wand, water droplet, wine wine-glass, pin pushpin, net goal-net, bin wastebasket, bag handbag, cup teacup-without-handle,
  mug hot-beverage, jet airplane, cab taxi, log wood, nut chestnut, saw carpentry-saw, web spider-web, witch woman-mage, wizard man-mage, yacht sailboat`),
);

const ANIMALS = /\b(animal|pet|creature|bird|insect|bug|minibeast|mascot|zoo|farm|wildlife)/;
const FOOD = /\b(food|fruit|snack|lunch|meal|dish|dinner|flavou?r|pudding|dessert|veg)/;
const ANY_WORDS = /\b(word|spell|noun|vocab|list|thing|object|item|picture|card|sound|phonic|rhyme|cvc)/;
const SPORT = /\b(sport|game|hobb|activit|club|pastime)/;
/** A word with two senses gets the picture that its heading or the rest of its list points to. In a list of any words, it gets its first. */
const SENSES: readonly (readonly [heading: RegExp, company: string, senses: Map<string, string>])[] = [
  [
    ANIMALS,
    "cat dog rabbit horse cow pig sheep owl fox duck goose frog fish hamster lion tiger whale ant bee spider",
    new Map(pairs("bat bat, mouse mouse, seal seal, turkey turkey, cricket cricket, fly fly, ram ram")),
  ],
  [
    FOOD,
    "apple banana pear peach grapes plum mango cherry strawberry melon",
    new Map(pairs("orange tangerine, kiwi kiwi-fruit, lime lime, olive olive, chips french-fries, pepper bell-pepper")),
  ],
  [SPORT, "tennis football rugby golf swimming", new Map(pairs("cricket cricket-game, hockey field-hockey"))],
];
/** Beside these, "orange" is a colour, "bat" is for a game and "mouse" for a computer. */
const COLOURS = "red blue green yellow pink purple";
const OTHER_COMPANY = `${COLOURS} ball racket racquet glove stick keyboard screen printer`;
const TWO_SENSES = new Set(SENSES.flatMap(([, , senses]) => [...senses.keys()]));

/** The set has pictures of these names that are not what a list means by them. */
const FALSE_FRIENDS = new Set(
  `mate sake om link label memo pick plus minus divide multiply registered warning information hole boy girl man woman
  person child cancer leo virgo libra gemini aries cinema metro station keyboard foggy dizzy joker
  ice clamp customs package seat wireless prohibited middle-finger`.split(/\s+/),
);

/** Rose is no flower in a list of pupils, nor Turkey a bird among countries. */
const PROPER =
  /\b(\w*names?|pupils?|students?|child(ren)?|kids?|persons?|people|who|friends?|boys?|girls?|owners?|guests?|suspects?|players?|teachers?|colou?rs?|countr(y|ies)|nationalit\w+|cit(y|ies)|towns?|streets?|roads?|brands?|months?|days?)\b/;

/** The picture for a word on its own. */
export const pictureCalled = (word: string, names: ReadonlySet<string>): string | undefined =>
  formsOf(word)
    .map((form) => CALLED.get(form) ?? form)
    .find((name) => names.has(name));

interface List {
  readonly name: string;
  readonly named?: boolean;
  readonly items: readonly { readonly name: string; readonly picture?: string }[];
}

const isOfColours = ({ items }: List): boolean =>
  items.filter(({ name }) => COLOURS.split(" ").includes(name.toLowerCase())).length > 1;

function isOfNames({ name, named, items }: List): boolean {
  // In "Child’s pet", it is the pet that is listed.
  const heading = name.toLowerCase().replace(/.*['’]s\b/, "");
  return (
    PROPER.test(heading) || (!!named && !ANIMALS.test(heading) && items.every((item) => /^\p{Lu}/u.test(item.name)))
  );
}

function pictureIn(list: List, word: string, names: ReadonlySet<string>): string | undefined {
  const forms = formsOf(word);
  if (forms.some((form) => FALSE_FRIENDS.has(form))) return undefined;
  const doubtful = forms.find((form) => TWO_SENSES.has(form));
  if (!doubtful) return pictureCalled(word, names);
  const others = list.items.flatMap((item) => formsOf(item.name));
  const sense =
    SENSES.find(([heading]) => heading.test(list.name.toLowerCase())) ??
    SENSES.find(([, company]) => company.split(" ").some((other) => others.includes(other)));
  if (sense) return sense[2].get(doubtful);
  const otherwise =
    !ANY_WORDS.test(list.name.toLowerCase()) || OTHER_COMPANY.split(" ").some((other) => others.includes(other));
  return otherwise ? undefined : SENSES.map(([, , senses]) => senses.get(doubtful)).find(Boolean);
}

/** The lists with a picture for each word that has one. No picture serves twice: an item of its very name comes first. */
export function illustrated<T extends List>(lists: readonly T[], names: ReadonlySet<string>): T[] {
  const found = lists.map((list) => {
    const proper = isOfNames(list);
    return list.items.map((item) => (proper || item.picture ? undefined : pictureIn(list, item.name, names)));
  });
  const taken = new Set(lists.flatMap(({ items }) => items.map((item) => item.picture)));
  const given = found.map((row): (string | undefined)[] => row.map(() => undefined));
  for (const exact of [true, false])
    found.forEach((row, list) =>
      row.forEach((picture, index) => {
        if (taken.has(picture) || !picture || (exact && slugOf(lists[list].items[index].name) !== picture)) return;
        taken.add((given[list][index] = picture));
      }),
    );
  return lists.map((list, at) => ({
    ...list,
    items: list.items.map((item, index) => (given[at][index] ? { ...item, picture: given[at][index] } : item)),
  }));
}

/** The names that suit some words, the likeliest first. */
export function searchPictures(words: string, names: ReadonlySet<string>): string[] {
  const forms = formsOf(words);
  const senses = SENSES.flatMap(([, , known]) => forms.flatMap((form) => known.get(form) ?? []));
  const parts = slugOf(words).split("-").map(formsOf);
  const having = (end: string): string[] =>
    [...names]
      .filter((name) => parts.every((part) => part.some((form) => `-${name}-`.includes(`-${form}${end}`))))
      .sort((a, b) => a.length - b.length);
  const first = pictureCalled(words, names);
  return [...new Set([...(first ? [first] : []), ...senses, ...having("-"), ...having("")])];
}

/** A note for each of a spreadsheet's lists of things in which some words have no picture. */
export function pictureMisses({ sheet, categories }: Theme): ListNote[] {
  return categories.flatMap((list): ListNote[] => {
    const misses = list.items.filter(({ name, picture }) => !picture && !/\d/.test(name));
    if (!sheet || isOfNames(list) || isOfColours(list) || misses.length === 0) return [];
    const words = misses.slice(0, MOST_MISSES).map(({ name, cell }) => `${name} (${cell})`);
    return [{ kind: "noPicture", values: { words: words.join(", ") + (misses.length > MOST_MISSES ? ", …" : "") } }];
  });
}

/** Pasted lists, with a picture for each word that has one among `names`. */
export function illustratedTheme(theme: Theme, names: ReadonlySet<string>): Theme {
  const { name = "", items } = theme.axis;
  const [axis, ...categories] = illustrated([{ name, items: items ?? [] }, ...theme.categories], names);
  const pictured = { ...theme, categories, axis: items ? { ...theme.axis, items: axis.items } : theme.axis };
  const misses = pictureMisses(pictured).map((note) => noteText(note, theme.sheet?.source ?? theme.id));
  return misses.length > 0 ? { ...pictured, notes: [...(theme.notes ?? []), ...misses] } : pictured;
}
