import { DEVICES, type Device } from "../../../puzzle/devices.ts";
import type { Grade } from "../../../puzzle/grade.ts";
import type { Size } from "../../../puzzle/model.ts";
import { ALL_SIZES, POSITIONS } from "../../../puzzle/size.ts";
import { sizesToTry } from "../../../words/lists/at-size.ts";
import { themeFits, type CastOptions } from "../../../words/theme/cast.ts";
import type { Theme } from "../../../words/theme/theme.ts";
import { atMost } from "../make/choices.ts";

/** A mystery always has its culprit, so that device is no choice. */
export const CHOSEN_DEVICES = DEVICES.filter((device) => device !== "culprit");

/** The devices that a theme can give at a size. */
export const devicesFor = (theme: Theme, size: Size, options: CastOptions): Device[] =>
  CHOSEN_DEVICES.filter((device) => themeFits(theme, size, { ...options, devices: [device] }));

/** The size that will be made, and the others that could be chosen in place of each part. */
export interface Choices {
  size: Size;
  open: { positions: number[]; categories: number[] };
}

const USUAL_SIZE: Size = { positions: 4, categories: 3 };

/** What the form offers until the user chooses. Lists get the size that the command would give them. */
export const usualChoices = (theme: Theme, options?: CastOptions): { size: Size; grade: Grade } => ({
  size: sizesToTry(theme)?.find((size) => themeFits(theme, size, options)) ?? USUAL_SIZE,
  grade: theme.early ? "beginner" : "medium",
});

/** The nearest to what is wanted that a theme can make. Undefined if it is too small for any puzzle. */
export function nearestChoices(theme: Theme, wanted: Size, options?: CastOptions): Choices | undefined {
  const widths = (positions: number): number[] =>
    ALL_SIZES.filter((size) => size.positions === positions && themeFits(theme, size, options)).map(
      ({ categories }) => categories,
    );
  const lengths = POSITIONS.filter((positions) => widths(positions).length > 0);
  if (lengths.length === 0) return undefined;
  const positions = atMost(lengths, wanted.positions);
  const size = { positions, categories: atMost(widths(positions), wanted.categories) };
  return { size, open: { positions: lengths, categories: widths(positions) } };
}
