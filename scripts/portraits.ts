// Writes src/draw/portraits/parts.ts. Run `npx tsx scripts/portraits.ts` after changing choices.ts there.
import { writeFileSync } from "node:fs";
import { createAvatar } from "@dicebear/core";
import * as openPeeps from "@dicebear/open-peeps";
import type { Art, InkedPath } from "../src/draw/frame.ts";
import { BEARDS, FACES, GLASSES, HEADS, MOUSTACHES, type PartRole } from "../src/draw/portraits/choices.ts";
import { SIDE, openSvg, vectorsOf } from "../src/project/pictures/vectors.ts";

const ROLES: Record<string, PartRole> = {
  "#ff0000": "skin",
  "#00ff00": "cloth",
  "#0000ff": "hair",
  "#ffffff": "white",
};
/** An avatar is its body in three shapes, its head, its face, and then any beard or glasses. */
const BODY_SHAPES = 3;

const flat = (art: readonly Art[]): InkedPath[] =>
  art.flatMap((part) => (part.kind === "group" ? flat(part.art) : part.kind === "shape" ? [part] : []));

function shapesOf(options: object): [PartRole, string][] {
  const svg = createAvatar(openPeeps, {
    ...{ skinColor: ["ff0000"], clothingColor: ["00ff00"], headContrastColor: ["0000ff"], head: [], face: [] },
    ...{ facialHairProbability: 0, accessoriesProbability: 0, maskProbability: 0, ...options },
  }).toString();
  return flat(vectorsOf(openSvg(svg).toString(), true).art)
    .slice(BODY_SHAPES)
    .map(({ path, ink }) => [
      ROLES[ink.fill!] ?? "line",
      path.replace(/-?[\d.]+/g, (at) => String(Math.round((Number(at) * 704) / SIDE))),
    ]);
}

const groups = {
  head: Object.values(HEADS).flat(),
  face: [...new Set(FACES)],
  accessories: GLASSES,
  facialHair: [...BEARDS, ...MOUSTACHES],
};
const lines = Object.entries(groups).flatMap(([group, names]) =>
  names.map((name) => `  ${name}: ${JSON.stringify(shapesOf({ [group]: [name], [`${group}Probability`]: 100 }))},`),
);
writeFileSync(
  new URL("../src/draw/portraits/parts.ts", import.meta.url),
  `// Made by scripts/portraits.ts from Open Peeps, by Pablo Stanley, which is in the public domain (CC0).
import type { PortraitParts } from "./choices.ts";

// prettier-ignore
export const PORTRAIT_PARTS: PortraitParts = {
${lines.join("\n")}
};
`,
);
