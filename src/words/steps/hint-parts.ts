/** In characters. */
export const LONGEST_HINT = 240;

/** A sentence that long names have made too long is cut after a comma, or else at a space. */
function piecesOf(sentence: string): string[] {
  if (sentence.length <= LONGEST_HINT) return [sentence];
  const start = sentence.slice(0, LONGEST_HINT);
  const [head] = /^.{80,}[,，；]/s.exec(start) ?? /^.+\s/s.exec(start) ?? [start];
  return [head.trim(), ...piecesOf(sentence.slice(head.length).trim())];
}

/** Sentences in as few parts as there can be, with none longer than a hint. */
export function inHintParts(sentences: readonly string[], space: string): string[] {
  const parts: string[] = [];
  for (const piece of sentences.flatMap(piecesOf)) {
    const longer = parts.length > 0 ? parts.at(-1) + space + piece : undefined;
    if (longer !== undefined && longer.length <= LONGEST_HINT) parts[parts.length - 1] = longer;
    else parts.push(piece);
  }
  return parts;
}
