export const slugOf = (words: string): string =>
  words
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

/** A word as it stands, and as it might be in the singular. */
export const formsOf = (words: string): string[] => {
  const word = slugOf(words).replace(/^(a|an|the)-/, "");
  return [word, word.replace(/s$/, ""), word.replace(/(?<=[sxo]|[cs]h)es$/, ""), word.replace(/ies$/, "y")];
};
