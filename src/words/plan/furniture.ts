// How each drawn thing stands in a room, unless its setting says otherwise.

/** One cell, either one or two, two in a line, or a rectangle of two to six. */
export const THING_CELLS = ["one", "either", "two", "patch"] as const;
/** Along a wall, with one end at a wall, in a corner, on the open floor, or anywhere. */
export const STANDS = ["wall", "end", "corner", "free", "anywhere"] as const;

export interface Habits {
  blocks: boolean;
  cells: (typeof THING_CELLS)[number];
  stands: (typeof STANDS)[number];
  /** In one area. */
  most: number;
}

type Row = [cells: Habits["cells"], stands: Habits["stands"], most: number, drawings: string];

const BLOCKING: Row[] = [
  ["one", "wall", 1, "fireplace stove sink fridge toilet television clock washing-machine blackboard till"],
  ["one", "wall", 3, "wardrobe locker chest armour screen lifebelt cannon computer bicycle rack"],
  ["one", "corner", 1, "shower bin"],
  ["one", "corner", 3, "plant lamp vase crate box barrel sack suitcase basket spotlight lantern jar rope"],
  ["one", "free", 1, "fountain well campfire wheel globe barbecue"],
  ["one", "free", 2, "statue easel drum parasol snowman cart slide carriage"],
  ["one", "anywhere", 4, "tent tree fir bush rock hay-bale sheep hen present bamboo palm"],
  ["either", "wall", 3, "bookcase flower-bed hedge"],
  ["either", "wall", 1, "trough"],
  ["either", "free", 2, "table desk display-case"],
  ["two", "wall", 1, "bath piano counter"],
  ["two", "wall", 2, "clothes-rail boat car"],
  ["two", "free", 1, "skeleton tractor"],
  ["patch", "free", 1, "pond"],
];

const STOOD_ON: Row[] = [
  ["one", "wall", 4, "chair stool"],
  ["one", "wall", 2, "armchair"],
  ["one", "wall", 1, "throne stairs"],
  ["one", "anywhere", 3, "cushion deckchair sledge puddle lily"],
  ["one", "free", 1, "trapdoor"],
  ["either", "anywhere", 2, "mat log"],
  ["two", "wall", 2, "sofa bench hammock"],
  ["two", "end", 2, "bed"],
  ["two", "anywhere", 2, "sleeping-bag"],
  ["patch", "free", 1, "rug blanket"],
  ["patch", "anywhere", 2, "straw path ice sand mud road"],
];

const listed = (rows: readonly Row[], blocks: boolean): [string, Habits][] =>
  rows.flatMap(([cells, stands, most, drawings]) =>
    drawings.split(" ").map((drawing): [string, Habits] => [drawing, { blocks, cells, stands, most }]),
  );

const HABITS = new Map([...listed(BLOCKING, true), ...listed(STOOD_ON, false)]);

export const habitsOf = (drawing = ""): Habits =>
  HABITS.get(drawing) ?? { blocks: true, cells: "one", stands: "anywhere", most: 2 };

/** The drawings that each is put next to, where its area has one. */
export const COMPANIONS: ReadonlyMap<string, readonly string[]> = new Map([
  ["chair", ["table", "desk", "computer"]],
  ["stool", ["table", "counter", "piano", "easel", "drum"]],
  ["log", ["campfire"]],
  ["present", ["fir"]],
]);

/** These have one seat, where a table has as many as fit. */
export const FOR_ONE: readonly (string | undefined)[] = ["desk", "computer", "piano", "easel", "drum"];
