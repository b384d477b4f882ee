// A portrait is a picture whose name says how it looks, such as `portrait-long-fair-tan-glasses-417`.
import { below, pick, randomFrom } from "../../base/random.ts";

export const HAIR_STYLES = [
  "short",
  "quiff",
  "curly",
  "tousled",
  "bob",
  "long",
  "wavy",
  "bun",
  "braids",
  "bald",
  "headscarf",
  "turban",
] as const;
export const HAIR_COLOURS = ["dark", "fair", "red", "grey"] as const;
export const SKINS = ["pale", "tan", "brown", "deep"] as const;
/** A portrait has one of these only if its look asks for it. */
export const EXTRAS = ["glasses", "hat", "beard", "moustache", "scarf"] as const;

export type HairStyle = (typeof HAIR_STYLES)[number];
export type HairColour = (typeof HAIR_COLOURS)[number];
export type Skin = (typeof SKINS)[number];
export type Extra = (typeof EXTRAS)[number];

export interface PortraitLook extends Partial<Record<Extra, boolean>> {
  hair?: HairStyle;
  hairColour?: HairColour;
  skin?: Skin;
  /** Its clothes have no colours. */
  plain?: boolean;
  /** It decides all that the look leaves open. A person's name will do. */
  seed: string;
}

/** A look with nothing left open. `variant` picks the cut of the hair, the face and the clothes. */
export interface Portrait extends Required<Omit<PortraitLook, "seed">> {
  variant: number;
}

const FLAGS = [...EXTRAS, "plain"] as const;
type Flag = (typeof FLAGS)[number];

/** All the words that a portrait's name may have. */
export const PORTRAIT_WORDS = [...HAIR_STYLES, ...HAIR_COLOURS, ...SKINS, ...FLAGS];

const PREFIX = "portrait";
const VARIANTS = 1000;
/** These suit anyone. */
const ANY_HAIR = ["tousled", "tousled", "curly"] as const;

function portraitFrom({ seed, ...look }: PortraitLook): Portrait {
  const random = randomFrom(PREFIX, seed);
  const [variant, hair, skin, fair] = [below(random, VARIANTS), pick(random, ANY_HAIR), pick(random, SKINS), random()];
  const { hairColour = SKINS.indexOf(look.skin ?? skin) < 2 && fair < 0.4 ? "fair" : "dark" } = look;
  const extras = Object.fromEntries(FLAGS.map((extra) => [extra, look[extra] === true])) as Record<Flag, boolean>;
  const fitting = hairColour === "fair" || hairColour === "red" ? SKINS[SKINS.indexOf(skin) % 2] : skin;
  return { variant, hair: look.hair ?? hair, hairColour, skin: look.skin ?? fitting, ...extras };
}

export function portraitName(look: PortraitLook): string {
  const { hair, hairColour, skin, variant, ...extras } = portraitFrom(look);
  return [PREFIX, hair, hairColour, skin, ...FLAGS.filter((extra) => extras[extra]), variant].join("-");
}

/** The portrait that a picture's name stands for, if it is one. Its words come in any order, and any may be left out. */
export function portraitNamed(name: string): Portrait | undefined {
  const [first, ...words] = name.split("-");
  if (first !== PREFIX || words.length === 0) return undefined;
  const among = <T extends string>(list: readonly T[]): T | undefined => list.find((word) => words.includes(word));
  const [hair, hairColour, skin] = [among(HAIR_STYLES), among(HAIR_COLOURS), among(SKINS)];
  const [extras, number] = [
    FLAGS.filter((extra) => words.includes(extra)),
    words.find((word) => /^\d{1,3}$/.test(word)),
  ];
  if ([hair, hairColour, skin, number, ...extras].filter(Boolean).length !== words.length) return undefined;
  const portrait = portraitFrom({
    ...{ hair, hairColour, skin, seed: name },
    ...Object.fromEntries(extras.map((extra) => [extra, true])),
  });
  return number ? { ...portrait, variant: Number(number) } : portrait;
}
