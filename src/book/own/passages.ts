// The publisher's own text, as the typesetter takes it.

export interface Span {
  /** A line end in them is kept. */
  readonly words: string;
  readonly type: "roman" | "italic" | "bold";
  readonly url?: string;
}

/** One of the user's pictures. */
export interface Figure {
  /** As the gallery knows it. */
  readonly name: string;
  readonly description?: string;
  /** The most points across that it takes unless asked: a bitmap's width at a printer's resolution. */
  readonly widest: number;
}

export type Passage =
  | { readonly kind: "heading"; readonly depth: number; readonly words: string }
  | {
      readonly kind: "paragraph";
      readonly spans: readonly Span[];
      /** How many lists and quotations it is within. */
      readonly indent: number;
      readonly marker?: string;
      /** It follows another entry of a list. */
      readonly close?: boolean;
    }
  | { readonly kind: "figure"; readonly figure: Figure; readonly share?: number }
  | { readonly kind: "table"; readonly rows: readonly (readonly string[])[] }
  | { readonly kind: "divider" };

/** Where a page goes. A `target` is a built-in page's name, or a chapter's `chapterTarget`. */
export type Placement =
  | { readonly how: "at"; readonly target: "front" | "back" }
  | { readonly how: "before" | "replaces"; readonly target: string };

export interface OwnPage {
  /** Its opening heading. With one, the contents list it. */
  readonly title?: string;
  readonly passages: readonly Passage[];
  readonly placement: Placement;
}

/** Every word that is printed. */
export const wordsOfPassages = (passages: readonly Passage[]): string =>
  passages
    .flatMap((passage) => {
      if (passage.kind === "heading") return passage.words;
      if (passage.kind === "table") return passage.rows.flat();
      return passage.kind === "paragraph" ? passage.spans.map(({ words }) => words) : [];
    })
    .join(" ");
