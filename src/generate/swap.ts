import type { Readings } from "../deduce/readings.ts";
import { holds } from "../puzzle/holds.ts";
import { ITEM_SPAN, categoryOf, itemsIn, onAxis, type Answer, type Size } from "../puzzle/model.ts";

const swapped = new Uint8Array(ITEM_SPAN);

/**
 * Whether, without one clue, two positions could trade some of their items and keep every clue in force.
 * That shows most needed clues to be needed, far more cheaply than solving again.
 */
export function swapFits(readings: Readings, size: Size, answer: Answer, dropped: number): boolean {
  const { matches, clues, inForce } = readings;
  for (const item of itemsIn(clues[dropped])) {
    if (onAxis(item)) continue;
    const here = answer[item];
    for (let there = 0; there < size.positions; there++) {
      if (there === here) continue;
      // Items that a clue matches have to move together.
      let moving = 1 << categoryOf(item);
      for (let before = 0; before !== moving;) {
        before = moving;
        for (let i = 0; i < matches.length; i++) {
          const { clue, a, b } = matches[i];
          const both = (1 << categoryOf(a)) | (1 << categoryOf(b));
          if (moving & both && inForce[clue] && (answer[a] === here || answer[a] === there)) moving |= both;
        }
      }
      if (moving & 1) continue;
      swapped.set(answer);
      for (let category = 1; category <= size.categories; category++)
        if ((moving >> category) & 1)
          for (let other = category * 8; other < category * 8 + size.positions; other++)
            if (answer[other] === here || answer[other] === there) swapped[other] = here + there - answer[other];
      let clue = 0;
      while (clue < clues.length && (!inForce[clue] || holds(clues[clue], swapped, size.positions))) clue++;
      if (clue === clues.length) return true;
    }
  }
  return false;
}
