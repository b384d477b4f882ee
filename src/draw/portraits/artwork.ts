// A portrait as artwork. The parts are handed in, since they are large and a browser fetches them only when it must.
import type { HairColour, Portrait, Skin } from "../../puzzle/plan/portrait.ts";
import type { Art, Ink } from "../frame.ts";
import type { Artwork } from "../pictures/gallery.ts";
import { BEARDS, FACES, GLASSES, MOUSTACHES, portraitHead, type PortraitParts } from "./choices.ts";

/** In colour, and in one ink. */
type Tone = readonly [colour: string, grey: string];

const SKIN: Readonly<Record<Skin, Tone>> = {
  pale: ["#ffe0c2", "#fff"],
  tan: ["#f0c08e", "#fff"],
  brown: ["#d09a68", "#ccc"],
  deep: ["#ad764e", "#b8b8b8"],
};
const HAIR: Readonly<Record<HairColour, Tone>> = {
  dark: ["#33261f", "#2b2b2b"],
  fair: ["#f8dc7c", "#fff"],
  red: ["#e8803a", "#ccc"],
  grey: ["#e2e0dd", "#fff"],
};
const CLOTHES: readonly Tone[] = [
  ["#5b93d1", "#999"],
  ["#e2705f", "#fff"],
  ["#63ad7d", "#ccc"],
  ["#f2c14e", "#fff"],
  ["#a583c4", "#777"],
  ["#58b7bd", "#ccc"],
  ["#ee9db4", "#fff"],
  ["#f29a55", "#999"],
  ["#8794a6", "#777"],
];
const BACKDROPS = ["#fdf0d2", "#e0eef8", "#e4f2de", "#fbe5e0", "#ede7f7"];

/** The square of the parts' drawing that a portrait shows. */
const [LEFT, TOP, SIDE] = [58, 28, 640];
const LINE = 13;

const NECK = "M328 500C322 550 300 580 262 596L262 668L520 668L510 596C488 580 480 550 484 500Z";
const SHOULDERS =
  "M110 668C150 622 205 604 262 592C290 634 335 650 390 650C445 650 490 634 510 592C560 606 610 630 640 668Z";
const SCARF =
  "M280 520C330 585 450 590 505 530C535 545 545 580 530 600C470 665 320 660 250 595C240 565 255 535 280 520Z";
const SCARF_END = "M268 580C235 590 180 615 150 655L235 700L320 625Z";
const SCARF_STRIPES = "M318 556L292 620M372 574L362 642M432 572L440 640M484 552L504 616M212 604L266 662";
/** A hat hides the hair above this line. */
const UNDER_HAT = "M0 285L704 200L704 704L0 704Z";
const BRIM =
  "M112 286C150 236 260 208 375 196C490 184 600 186 640 212C630 250 500 250 385 262C270 274 160 318 112 286Z";
const CROWNS = [
  "M228 238C225 180 235 110 262 78C300 62 330 86 365 80C400 74 425 48 462 56C500 85 520 150 528 204C440 226 320 240 228 238Z",
  "M228 238C212 130 275 66 365 58C455 50 522 105 528 204C440 226 320 240 228 238Z",
];
const HAT_BAND = "M228 238L227 192C320 194 440 180 520 160L528 204C440 226 320 240 228 238Z";

const moved = (path: string, nudge = 0): string => {
  let count = 0;
  return path.replace(/-?\d+/g, (at) => String(Number(at) - (count++ % 2 ? TOP : LEFT) + nudge));
};

export function portraitArtwork(portrait: Portrait, colour: boolean, parts: PortraitParts): Omit<Artwork, "key"> {
  const { hair, hairColour, skin, variant, glasses, hat, beard, moustache, scarf } = portrait;
  const of = <T>(list: readonly T[], shift = 0): T => list[(variant + shift) % list.length];
  const toned = (tone: Tone): string => tone[colour ? 0 : 1];
  const worn = (tone: Tone): string => (portrait.plain ? tone[1] : toned(tone));
  const black = colour ? "#1f1a17" : "#000";
  const shape = (path: string, ink: Ink): Art => ({ kind: "shape", path: moved(path), ink });
  const lined = (path: string, fill?: string): Art => shape(path, { fill, stroke: black, width: LINE, cap: "round" });
  const cut = (path: string, art: Art[]): Art => ({ kind: "group", clip: moved(path), clipsEvenOdd: true, art });
  const fills = {
    skin: toned(SKIN[skin]),
    cloth: worn(of(CLOTHES, 4)),
    hair: toned(HAIR[hairColour]),
    white: "#fff",
    line: black,
  };
  const asDrawn = (name: string): Art[] =>
    parts[name].map(([role, path]) => shape(path, { fill: fills[role], evenOdd: true }));
  // Black hair is one shape with the lines of the face. Filled with a light colour and edged inside, its lines stay black.
  const dyed = (name: string): Art[] =>
    hairColour === "dark" || parts[name].some(([role]) => role === "hair")
      ? asDrawn(name)
      : parts[name].map(([role, path], i) =>
          role === "line"
            ? cut(path, [
                shape(path, { fill: fills.hair, evenOdd: true, stroke: black, width: 2 * LINE, cap: "round" }),
              ])
            : asDrawn(name)[i],
        );
  const head = (hair === "headscarf" || hair === "turban" ? asDrawn : dyed)(portraitHead(portrait));
  const art = [
    shape(`M0 0L704 0L704 704L0 704Z`, { fill: colour ? of(BACKDROPS, Math.floor(variant / 5)) : "#fff" }),
    lined(NECK, fills.skin),
    lined(SHOULDERS, worn(of(CLOTHES))),
    ...(hat ? [cut(UNDER_HAT, head)] : head),
    ...(scarf ? [SCARF_END, SCARF].map((path) => lined(path, worn(["#d9453a", "#fff"]))) : []),
    ...(scarf ? [shape(SCARF_STRIPES, { stroke: worn(["#fff3d6", "#000"]), width: 22 })] : []),
    ...asDrawn(beard || moustache ? FACES[0] : of(FACES)),
    ...(beard ? dyed(of(BEARDS)) : moustache ? dyed(of(MOUSTACHES)) : []),
    // Drawn twice, the rims are bold. A stroke would be widened in a small portrait, and fill the lenses.
    ...(glasses ? [-2, 2] : []).map((nudge): Art => {
      return { kind: "shape", path: moved(parts[of(GLASSES)][0][1], nudge), ink: { fill: black, evenOdd: true } };
    }),
    ...(hat ? [BRIM, of(CROWNS)].map((path) => lined(path, worn([of(CLOTHES, 2)[0], "#999"]))) : []),
    ...(hat ? [lined(HAT_BAND, "#fff")] : []),
  ];
  const [right, bottom] = [LEFT + SIDE, TOP + SIDE];
  return {
    width: SIDE,
    height: SIDE,
    art: [cut(`M${LEFT} ${TOP}L${right} ${TOP}L${right} ${bottom}L${LEFT} ${bottom}Z`, art)],
  };
}
