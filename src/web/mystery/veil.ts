import { markup, type Markup } from "../../base/markup.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { cipherOf, shownText } from "../../puzzle/mystery/cipher.ts";
import { gapAt, standsAlone } from "../../puzzle/mystery/mystery.ts";
import { withNamesBold } from "../play/view/bold.ts";
import { NO_VEIL, type Veil } from "../play/view/sheet.ts";
import { sealed } from "./seal.ts";

/** The blank for a carried name follows the words that stand for it. */
const withGap: Veil["clue"] = ({ text, from, gap }, _, things): Markup => {
  if (from === undefined) return withNamesBold(text, things);
  const at = gap ? gapAt(text, gap.words) : -1;
  const [start, end] = at < 0 ? [text.length, text.length] : [at, at + gap!.words.length];
  const [before, after] = [text.slice(0, start), text.slice(end)].map((words) => withNamesBold(words, things));
  return markup`${before}${text.slice(start, end)} <span class="blank-name">(<b class="carried" data-from="${from}"></b>)</span>${after}`;
};

/** A puzzle's page as it first opens: with its gaps, its ciphers, and no steps that would name an earlier culprit. */
export const veilOf = (puzzle: AnyPuzzle): Veil => ({
  clue(clue, index, things) {
    const plain = withGap(clue, index, things);
    if (!cipherOf(clue)) return plain;
    return markup`<span class="ciphered" translate="no" data-cipher="${index}" data-plain="${sealed(plain.html)}">${shownText(clue)}</span>`;
  },
  steps: (items) =>
    standsAlone(puzzle) ? NO_VEIL.steps(items) : markup`<ol data-sealed="${sealed(items.html)}"></ol>`,
});
