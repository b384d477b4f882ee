import { anchor } from "../page/boxes.ts";
import { flow } from "../page/flow.ts";
import type { Layout } from "../page/layout.ts";
import { section, type Section } from "../parts/headings.ts";
import type { OwnPage } from "./passages.ts";
import { prose } from "./prose.ts";
import type { LoosePage } from "../page/pages.ts";

/** Pages in these places have no number, as ours there have none. */
const UNNUMBERED = ["cover", "title", "copyright", "dedication"];

/** One of the publisher's pages, which runs on to as many as it needs. Without a title, the contents pass over it. */
export function ownSection(layout: Layout, { title = "", passages, placement }: OwnPage, name: string): Section {
  const slabs = prose(layout, passages);
  const bare = UNNUMBERED.includes(placement.target);
  const untitled = (): LoosePage[] =>
    flow(layout, { boxes: [anchor(name)], height: 0 }, slabs).map((boxes) => ({ boxes, furniture: "number" }));
  const loose = title ? section(layout, { name, title }, slabs).loose : untitled();
  return { name, title, loose: bare ? loose.map(({ boxes }) => ({ boxes, furniture: "none" })) : loose };
}
