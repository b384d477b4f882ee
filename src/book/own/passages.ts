// The publisher's own text, as the typesetter takes it.
import type { Align } from "../../draw/frame.ts";

export interface Span {
  /** A line end in them is kept. */
  readonly words: string;
  readonly italic?: boolean;
  readonly bold?: boolean;
  readonly struck?: boolean;
  readonly code?: boolean;
  /** They are the number of a footnote. */
  readonly raised?: boolean;
  /** They keep their straight quotes and hyphens, as code and addresses must. */
  readonly literal?: boolean;
  readonly url?: string;
}

/** One of the user's pictures. */
export interface Figure {
  /** As the gallery knows it. */
  readonly name: string;
  readonly description?: string;
  /** The part of the text's width that the user asked it to take. */
  readonly share?: number;
  /** One of the built-in set, which among words is as small as they are. */
  readonly icon?: boolean;
}

export type Inline = Span | Figure;

export const isSpan = (inline: Inline): inline is Span => "words" in inline;

export interface ListEntry {
  /** A number or a bullet. A task has none, but for its box. */
  readonly marker?: string;
  readonly ticked?: boolean;
  readonly passages: readonly Passage[];
}

/** A `where` names the file and the line, for a message. */
export type Passage =
  | { readonly kind: "heading"; readonly depth: number; readonly inlines: readonly Inline[] }
  | { readonly kind: "paragraph"; readonly inlines: readonly Inline[] }
  | { readonly kind: "code"; readonly lines: readonly string[]; readonly where: string }
  | { readonly kind: "quotation"; readonly passages: readonly Passage[] }
  | { readonly kind: "list" | "footnotes"; readonly entries: readonly ListEntry[]; readonly loose?: boolean }
  | {
      readonly kind: "table";
      readonly rows: readonly (readonly (readonly Inline[])[])[];
      readonly aligns: readonly Align[];
      readonly where: string;
    }
  | { readonly kind: "divider" };

/** Where a page goes. A `target` is a built-in page's name, or a chapter's `chapterTarget`. */
export type Placement =
  | { readonly how: "at"; readonly target: "front" | "back" }
  | { readonly how: "before" | "replaces"; readonly target: string };

export interface OwnPage {
  /** If they open with a heading, the contents list it. */
  readonly passages: readonly Passage[];
  readonly placement: Placement;
}

export const plainWords = (inlines: readonly Inline[]): string =>
  inlines.map((each) => (isSpan(each) ? each.words : "")).join("");

/** Every word and picture that is printed, in order. */
export const inlinesOf = (passages: readonly Passage[]): Inline[] =>
  passages.flatMap((passage): readonly Inline[] => {
    if ("inlines" in passage) return passage.inlines;
    if ("lines" in passage) return passage.lines.map((words) => ({ words, code: true }));
    if ("rows" in passage) return passage.rows.flat(2);
    if ("entries" in passage) return passage.entries.flatMap((entry) => inlinesOf(entry.passages));
    return "passages" in passage ? inlinesOf(passage.passages) : [];
  });

export const wordsOfPassages = (passages: readonly Passage[]): string => plainWords(inlinesOf(passages));
