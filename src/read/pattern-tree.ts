// Patterns that open alike share a path, so a text is matched once against what they have in common.
import type { Pattern, Token } from "./patterns.ts";

export interface PatternTree {
  /** The patterns that end here, each with its place among all. */
  readonly ends: { readonly form: Pattern["form"]; readonly rank: number }[];
  readonly words: { readonly text: string; readonly first: number; readonly next: PatternTree }[];
  readonly slots: Branch[];
}

export interface Branch {
  readonly token: Exclude<Token, { slot: "text" }>;
  /** The signs of the patterns that go this way. A text with none of them need not be read further. */
  readonly signs: string[];
  readonly next: PatternTree;
}

const twig = (): PatternTree => ({ ends: [], words: [], slots: [] });

export function treeOf(patterns: readonly Pattern[]): PatternTree {
  const root = twig();
  const paths = new Map<string, { next: PatternTree; signs: string[] }>();
  patterns.forEach(({ form, tokens, sign }, rank) => {
    let [tree, path] = [root, ""];
    for (const token of tokens) {
      path += JSON.stringify(token);
      let step = paths.get(path);
      if (!step) {
        const { next, signs } = (step = { next: twig(), signs: [] as string[] });
        paths.set(path, step);
        if (token.slot !== "text") tree.slots.push({ token, signs, next });
        else for (const text of token.options) tree.words.push({ text, first: text.charCodeAt(0), next });
      }
      if (!step.signs.includes(sign)) step.signs.push(sign);
      tree = step.next;
    }
    tree.ends.push({ form, rank });
  });
  return root;
}
