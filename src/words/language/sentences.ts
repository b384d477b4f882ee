import type { Inflector, ValueOf } from "./inflect.ts";
import { asPrinted, capitalise } from "./splice.ts";

const opensSentence = (before: string): boolean => /(?:^|[.!?][”“»]?\s)[“„«¿¡]*$/.test(before);

/** Fills the slots of a text of one or more sentences. A slot that opens a sentence gets its capital. */
export function filledSentences(inflector: Inflector, template: string, valueOf: ValueOf): string {
  const pieces = inflector
    .pieces(template, valueOf)
    .map((piece, i, all) =>
      i % 2 === 1 && opensSentence(i > 1 ? `…${all[i - 1]}` : all[0]) ? capitalise(piece) : piece,
    );
  return asPrinted(inflector.joined(pieces));
}
