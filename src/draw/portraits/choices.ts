// The parts of Open Peeps that portraits are made of. scripts/portraits.ts copies just these into parts.ts.
import type { HairStyle, Portrait } from "../../puzzle/plan/portrait.ts";

/** None has a band or a cap, which might be taken for a hat. */
export const HEADS: Readonly<Record<HairStyle, readonly string[]>> = {
  short: ["short1", "short2", "short5", "grayShort", "flatTop"],
  quiff: ["pomp", "shaved2", "short4"],
  curly: ["afro", "twists", "twists2", "dreads2"],
  tousled: ["short3", "medium1", "shaved3", "dreads1", "shaved1"],
  bob: ["bangs2", "bangs", "mediumStraight", "grayMedium"],
  long: ["long", "longBangs", "medium3", "mediumBangs3"],
  wavy: ["medium2", "mediumBangs", "mediumBangs2"],
  bun: ["grayBun", "buns"],
  braids: ["cornrows2", "cornrows"],
  bald: ["noHair1", "noHair3"],
  headscarf: ["hijab"],
  turban: ["turban"],
};

/** These do not look fair when they are, and under a hat these show no hair. */
const ONLY_DARK = ["short1", "flatTop", "twists", "buns", "cornrows"];
const NEVER_HATTED = ["flatTop", "shaved1", "shaved2", "short4", "buns"];

export function portraitHead({ hair, hairColour, hat, variant }: Portrait): string {
  const heads = HEADS[hair].filter(
    (head) => (hairColour === "dark" || !ONLY_DARK.includes(head)) && !(hat && NEVER_HATTED.includes(head)),
  );
  return heads[variant % heads.length];
}

export const FACES = ["smile", "calm", "smile", "cute", "smile", "calm", "smile"];
export const GLASSES = ["glasses3", "glasses5"];
export const BEARDS = ["full2", "full3"];
export const MOUSTACHES = ["moustache5", "moustache3"];

export type PartRole = "skin" | "cloth" | "hair" | "white" | "line";

/** Each part's paths, in a square of 704. They are absolute, and have only M, L, C and Z. */
export type PortraitParts = Readonly<Record<string, readonly (readonly [role: PartRole, path: string])[]>>;
