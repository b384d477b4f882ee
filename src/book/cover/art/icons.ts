import { mix } from "../../../base/colour.ts";
import type { Layer } from "../../../draw/frame.ts";
import { PAPER, type Palette } from "../palette.ts";
import { block, disc, coverShape, stroke } from "./shapes.ts";

// Each mark and icon is about 100 across, around (0, 0).

export const tick = (colour: string): Layer => stroke("M-34 4L-10 30Q8-8 38-34", colour, 20);

export const cross = (colour: string): Layer => stroke("M-27-28Q0-3 28 28M27-29Q-3 0-27 28", colour, 16);

export const query = (colour: string): Layer => [
  stroke("M-23-22C-22-50 24-50 24-22C24-4 0-4 0 15", colour, 18),
  disc(0, 42, 18 * 0.6, colour),
];

export const sparkle = (colour: string): Layer => coverShape("M0-50Q7-7 50 0Q7 7 0 50Q-7 7-50 0Q-7-7 0-50Z", colour);

type Icon = (ink: string, ground: string) => Layer;

const fish: Icon = (ink, ground) => [
  coverShape("M-48 0C-28-34 8-32 26-7L48-26Q41 0 48 26L26 7C8 32-28 34-48 0Z", ink),
  disc(-27, -4, 4.5, ground),
  stroke("M-13-13Q-5 0-13 13", ground, 4),
];

const cat: Icon = (ink, ground) => [
  coverShape("M-38-40L-14-23Q0-27 14-23L38-40L40-2C46 26 22 38 0 38S-46 26-40-2Z", ink),
  disc(-17, 2, 5.5, ground),
  disc(17, 2, 5.5, ground),
  coverShape("M-7 14H7L0 23Z", ground),
];

const bird: Icon = (ink, ground) => [
  coverShape("M-50-14L-35-22C-28-44 4-42 6-14L48-22C46 14 24 30-4 30C-26 30-38 14-36-8Z", ink),
  stroke("M-9 28V42M6 28V42", ink, 5),
  disc(-21, -20, 4.5, ground),
  stroke("M-10 2Q4 20 24 2", ground, 4),
];

const cup: Icon = (ink) => [
  coverShape("M-38-10H24V12C24 44-38 44-38 12Z", ink),
  stroke("M24-2C48-4 46 22 20 22M-40 42H28M-17-22Q-25-31-17-41M3-22Q-5-31 3-41", ink, 7),
];

const key: Icon = (ink, ground) => [
  disc(-19, -19, 25, ink),
  disc(-22, -22, 9, ground),
  stroke("M-6-6L36 36M32 32L20 44M17 17L7 27", ink, 11),
];

const apple: Icon = (ink) =>
  coverShape(
    "M0-18C24-36 46-14 38 14C32 36 16 48 0 40C-16 48-32 36-38 14C-46-14-24-36 0-18ZM1-26Q0-48 24-48Q22-27 1-26Z",
    ink,
  );

const umbrella: Icon = (ink) => [
  coverShape("M-46 4C-42-52 42-52 46 4Q31-9 15 4Q0-9-15 4Q-31-9-46 4Z", ink),
  stroke("M0-43V32C0 46-19 46-19 32", ink, 7),
];

const boat: Icon = (ink) =>
  coverShape("M-45 20H45Q38 40 26 40H-26Q-38 40-45 20ZM-2-47Q30-22 37 13H-2ZM-9-30V13H-37Z", ink);

export const house: Icon = (ink, ground) => [
  coverShape("M0-43L46-2H34V40H-34V-2H-46Z", ink),
  block(-10, 10, 20, 31, ground),
];

export const PETS: readonly Icon[] = [fish, cat, bird];
export const THINGS: readonly Icon[] = [cup, key, apple, umbrella, boat];

/** A pencil 400 long, with its point at (0, 0) and its rubber to the right. */
export function pencil(body: string, { deep }: Palette): Layer {
  const outline = "M0 0L58-19H386Q400-19 400-5V5Q400 19 386 19H58Z";
  return [
    coverShape(outline, "#f6d7a7"),
    coverShape("M58-19H346V19H58Q48 13 58 6Q48 0 58-6Q48-13 58-19Z", body),
    coverShape("M58 6H346V19H58Q48 13 58 6Z", mix(body, deep, 0.22)),
    coverShape("M58-19H346V-6H58Q48-13 58-19Z", mix(body, PAPER, 0.35)),
    coverShape("M366-19H386Q400-19 400-5V5Q400 19 386 19H366Z", "#f58d97"),
    block(340, -19, 28, 38, "#d9dde2"),
    coverShape("M0 0L22-7Q26 0 22 7Z", deep),
    stroke(`${outline}M340-19V19M354-19V19M368-19V19`, deep, 3.5),
  ];
}
