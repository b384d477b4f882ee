// A mystery has many parts, so its contents set the lesser ones under the greater.
import { phrase, type Layout } from "../page/layout.ts";
import type { Section, ContentsLine } from "../parts/headings.ts";
import { ENDING_ANCHOR } from "./story.ts";

/** A hint gives the page of the next. */
const UNLISTED = ["stronger", "strongest"];

export function mysteryContents(
  layout: Layout,
  lines: readonly (ContentsLine & Pick<Section, "follows">)[],
  finale: ContentsLine,
  guides: readonly ContentsLine[],
): ContentsLine[] {
  const listed: ContentsLine[] = [];
  for (const line of lines.filter(({ name }) => !UNLISTED.includes(name))) {
    const above = line.follows || guides.indexOf(line) > 0 ? listed.pop() : undefined;
    if (above) listed.push({ ...above, parts: [...(above.parts ?? []), line] });
    else if (line !== finale) listed.push(line);
    else listed.push({ ...line, parts: [{ name: ENDING_ANCHOR, title: phrase(layout, "mystery.ending.title") }] });
  }
  return listed;
}
