import { mix } from "../../../base/colour.ts";
import { pick, type Random } from "../../../base/random.ts";
import { clipped, placed, type Layer } from "../../../draw/frame.ts";
import type { XY } from "../../../draw/geometry.ts";
import { PAPER, type Palette } from "../palette.ts";
import { pencil } from "./icons.ts";
import { between, disc, polygon, coverShape, stroke, times } from "./shapes.ts";
import { along, beside, stripe, type Curve } from "./stripes.ts";

const HEAD =
  "M272 96C240 100 212 116 190 146C156 192 122 236 80 276C56 298 42 314 44 342C46 374 72 394 108 394" +
  "C142 394 156 372 184 364C214 356 250 364 286 346C332 322 352 270 346 214C342 160 316 110 272 96Z";
const NECK = "M262 100C420 76 570 190 690 400V760H318C352 600 336 440 280 340Z";
const MUZZLE = "M30 300L88 262C124 276 156 322 160 380L110 410L30 390Z";
const EAR = "M0 0C-34-30-34-92 4-138C44-98 52-36 26 2Z";

// prettier-ignore
const CREST: Curve = [[222, 122], [380, 46], [570, 170], [700, 420]];
// prettier-ignore
const THROAT: Curve = [[300, 250], [290, 380], [300, 520], [470, 780]];
// prettier-ignore
const FACE: readonly (readonly [Curve, number])[] = [
  [[[96, 246], [140, 262], [170, 306], [177, 366]], 14],
  [[[116, 222], [166, 240], [198, 296], [203, 358]], 16],
  [[[140, 196], [196, 226], [232, 284], [229, 356]], 17],
  [[[252, 366], [276, 320], [270, 272], [240, 236]], 21],
  [[[290, 352], [316, 296], [302, 240], [262, 208]], 23],
  [[[334, 306], [342, 250], [322, 196], [276, 176]], 21],
  [[[354, 214], [336, 168], [300, 146], [250, 150]], 19],
  [[[318, 118], [270, 112], [216, 130], [176, 180]], 16],
];

function neck(ink: string, random: Random): Layer {
  const crest = (t: number): XY => along(CREST, t);
  const count = 11;
  const at = (index: number): number => 0.05 + (index / count) * 1.02;
  const stripes = times(count - 1, (i) => {
    const [from, to] = [crest(at(i + 1.25)), along(THROAT, (i + between(random, -0.1, 0.1)) / (count - 2.4))];
    const bow = 26 + i * 4 + between(random, -6, 6);
    const part = (share: number, push: number): XY => [
      from[0] + (to[0] - from[0]) * share + push,
      from[1] + (to[1] - from[1]) * share + push * (i / count),
    ];
    return coverShape(
      stripe([part(-0.06, 0), part(0.3, -bow * 0.3), part(0.66, bow * 1.3), to], between(random, 24, 29) + i),
      ink,
    );
  });
  const mane = times(count * 2, (i) => {
    const [from, to] = [at(i / 2), at((i + 1) / 2)];
    const tall = Math.min(66, 46 + i * 6) + between(random, -4, 4);
    const lean = -0.012;
    const tuft = [
      beside(crest, from, -24),
      beside(crest, from + lean, tall - 6),
      beside(crest, (from + to) / 2 + lean, tall + 3),
      beside(crest, to + lean, tall - 6),
      beside(crest, to, -24),
    ];
    return stroke(polygon(tuft), ink, 5, i % 2 === 0 ? ink : PAPER);
  });
  return [mane, coverShape(NECK, PAPER), clipped(NECK, stripes), stroke(NECK, ink, 5)];
}

function ear(ink: string, inside: string): Layer {
  const markings = [
    coverShape("M-40-150H60V-92Q10-116-40-98Z", ink),
    coverShape("M10-10C-14-34-14-66 5-96C26-66 30-36 10-10Z", inside),
  ];
  return [coverShape(EAR, PAPER), clipped(EAR, markings), stroke(EAR.slice(0, -1), ink, 5)];
}

function eye(ink: string): Layer {
  return [
    coverShape("M-30 6C-22-22 16-26 32-2C20 22-14 26-30 6Z", ink),
    coverShape("M-21 5C-14-13 12-16 23-1C13 15-10 18-21 5Z", PAPER),
    disc(-4, -1, 14, ink),
    disc(-9, -6, 4.5, PAPER),
  ];
}

/** A zebra's head and neck, looking left, in a box 660 wide. Its ears reach up to -30 and its neck down to 760. */
export function zebraPicture(palette: Palette, random: Random): Layer {
  const { deep: ink, second } = palette;
  const grey = mix(ink, PAPER, 0.42);
  const face = FACE.map(([curve, width]) => coverShape(stripe(curve, width + between(random, -1.5, 1.5)), ink));
  const glasses = [
    stroke("M252 186L318 150", ink, 15),
    stroke("M252 186L318 150", second, 8),
    disc(208, 200, 52, ink),
    disc(208, 200, 48.5, second),
    disc(208, 200, 40, ink),
    disc(208, 200, 37, PAPER),
  ];
  const [wears, carries] = pick(random, [
    [true, true],
    [true, false],
    [false, true],
  ]);
  return [
    placed(ear(ink, ink), 226, 122, 0.92, -20),
    neck(ink, random),
    coverShape(HEAD, PAPER),
    clipped(HEAD, face, coverShape(MUZZLE, ink)),
    stroke(HEAD, ink, 5),
    placed(ear(ink, mix(second, PAPER, 0.25)), 284, 126, 1.04, 14),
    wears ? glasses : [],
    placed(eye(ink), 208, 200, 0.95, -12),
    coverShape("M66 318C68 300 90 296 94 308C96 320 84 318 78 330C72 334 65 328 66 318Z", grey),
    carries
      ? [
          placed(pencil(second, palette), -8, 392, 0.62, -12),
          coverShape("M78 352Q110 344 132 340L128 352Q108 376 76 374Z", ink),
        ]
      : stroke("M62 366Q104 378 134 346", grey, 5),
  ];
}
