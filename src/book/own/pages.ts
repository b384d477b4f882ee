import { anchor } from "../page/boxes.ts";
import { flow } from "../page/flow.ts";
import type { Layout } from "../page/layout.ts";
import { section, type Section } from "../parts/headings.ts";
import { isSpan, plainWords, type OwnPage } from "./passages.ts";
import { prose } from "./prose.ts";
import type { LoosePage } from "../page/pages.ts";

/** Pages in these places have no number, as ours there have none. */
const UNNUMBERED = ["cover", "title", "copyright", "dedication"];

/** One of the publisher's pages, which runs on to as many as it needs. Without a title, the contents pass over it. */
export function ownSection(layout: Layout, { passages, placement }: OwnPage, name: string): Section {
  const [first, ...rest] = passages;
  const opening = first?.kind === "heading" ? first.inlines : [];
  const title = plainWords(opening.filter((each) => !(isSpan(each) && each.raised))).trim();
  // The design's heading has one face, so a title with a picture, a footnote or a stressed word is set as text is.
  const [only] = opening;
  const designed = opening.length === 1 && title !== "" && isSpan(only) && !only.struck && !only.code;
  const head = { boxes: [anchor(name, title ? { title, depth: 0 } : undefined)], height: 0 };
  const loose = designed
    ? section(layout, { name, title }, prose(layout, rest)).loose
    : flow(layout, head, prose(layout, passages)).map((boxes): LoosePage => ({ boxes, furniture: "number" }));
  const bare = UNNUMBERED.includes(placement.target);
  return { name, title, loose: bare ? loose.map(({ boxes }) => ({ boxes, furniture: "none" })) : loose };
}
