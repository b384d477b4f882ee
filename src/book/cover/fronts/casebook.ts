import { mix } from "../../../base/colour.ts";
import { clipped, layered, placed, type Layer } from "../../../draw/frame.ts";
import { fitted } from "../../../draw/pictures/gallery.ts";
import { motifArt } from "../art/motifs.ts";
import { between, block, disc, polygon, coverShape, stroke, svg, times } from "../art/shapes.ts";
import { PAPER, brightOn } from "../palette.ts";
import { OVER, SERIF, WIDTH, foot, footHeight, ground, heading, seal, type Canvas, type Front } from "./parts.ts";

const EVIDENCE = ["old-key", "candle", "top-hat"];
const LENS = 108;

/** A country house, 440 wide, that stands on (0, 0). */
function house(wall: string, lit: string, dark: string): Layer {
  const roofs =
    "M0 0V-110L50-165L100-110V-135H120V-190H138V-165H175V-215L220-290L265-215V-165H310V-195H328V-135H340V-110L390-165L440-110V0Z";
  const windows = [38, 128, 208, 288, 378].flatMap((x, i) =>
    (i === 2 ? [-200, -125] : [-105, -55]).map((y, j) => block(x, y, 24, 34, (i * 2 + j) % 3 === 1 ? lit : dark, 3)),
  );
  return [coverShape(roofs, wall), windows, coverShape("M202 0V-42A18 18 0 0 1 238-42V0Z", lit)];
}

/** A house by moonlight, three motifs as exhibits, and a glass held over footprints. A snowy motif brings snow. */
export function casebookFront(canvas: Canvas): Front {
  const { height, words, palette, random, measurer, motifs = [] } = canvas;
  const { main, deep, accent } = palette;
  const prints = fitted(measurer.gallery.artwork("footprints", false), { x: -80, y: -80, width: 160, height: 160 });
  const wintry = motifs.some((name) => name.startsWith("snow"));
  const floor = height - footHeight(words);
  // On a squat page the scene gives way to the title.
  const top = Math.max(floor * 0.34, Math.min(floor * 0.52, 170));
  const scale = Math.min(1, (floor - top) / 460);
  const sealed = Math.max(scale, 0.7);
  const lawn = floor - 150 * scale;
  const [sky, night, bright] = [mix(main, deep, 0.35), mix(deep, "#000000", 0.3), brightOn(deep, palette)];
  const stars = times(36, () =>
    disc(between(random, 0, WIDTH), between(random, top, lawn - 60), between(random, 1, 2.4), mix(sky, PAPER, 0.7)),
  );
  const snow = times(wintry ? 70 : 0, () =>
    disc(between(random, 0, WIDTH), between(random, top, lawn), between(random, 1.8, 4.2), PAPER),
  );
  const firs = [-10, 34, 566, 612].map((x, i) =>
    coverShape(
      polygon([
        [x - 44, lawn],
        [x, lawn - (i % 2 ? 130 : 190) * scale],
        [x + 44, lawn],
      ]),
      night,
    ),
  );
  const evidence = [...new Set([...motifs.filter((name) => !name.startsWith("magnifying-glass")), ...EVIDENCE])];
  const exhibits = evidence
    .slice(0, 3)
    .map((name, i) =>
      placed(
        [
          block(-46, -50, 92, 104, mix(PAPER, accent, wintry ? 0.4 : 0), 5),
          placed(motifArt(name, 70, measurer), 0, 4),
          disc(0, -44, 6, main),
        ],
        82 + i * 92 * scale,
        floor - 76 * scale,
        scale,
        [-9, 4, -4][i],
      ),
    );
  const glass = layered(
    stroke("M84 84L168 168", night, 44),
    stroke("M84 84L168 168", accent, 30),
    disc(0, 0, LENS + 20, night),
    disc(0, 0, LENS + 14, accent),
    clipped(disc(0, 0, LENS, PAPER).path, disc(0, 0, LENS, PAPER), placed(prints, 0, 0, 1, 18)),
    stroke(svg`M-88 -30A93 93 0 0 1 -34 -87`, mix(PAPER, main, 0.3), 7),
  );
  const drawing = layered(
    ground(height, sky),
    stars,
    disc(220, lawn - 185 * scale, 122 * scale, mix(accent, PAPER, 0.65)),
    firs,
    placed(house(night, accent, mix(night, main, 0.4)), 270 - 220 * scale, lawn + 1, scale),
    block(-OVER, lawn, WIDTH + 2 * OVER, height - lawn + OVER, wintry ? mix(PAPER, sky, 0.12) : night),
    snow,
    exhibits,
    placed(glass, 446, floor - 140 * scale, scale * 0.86),
    foot(canvas, main),
    heading(
      canvas,
      { x: 40, y: 40, width: WIDTH - 80, height: top - 52 },
      { face: SERIF, colour: PAPER, last: bright, shadow: night, under: bright },
    ),
    placed(seal(canvas, accent), 506 + 60 * (sealed - scale), top + 70 * sealed, 0.86 * sealed, 9),
  );
  return { ...drawing, ground: sky };
}
