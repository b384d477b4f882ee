import { say } from "../../words/language/say.ts";
import { seriesName } from "../cover/series.ts";
import { coverSays } from "../cover/words.ts";
import { designOf } from "../designs/designs.ts";
import { centre, titleLine } from "../designs/parts.ts";
import { figureWithin } from "../own/figures.ts";
import { anchor, slabOf, bottomOf, heightOf, moved, ruleAt, stacked, type Box } from "../page/boxes.ts";
import { flow } from "../page/flow.ts";
import { phrase, text } from "../page/layout.ts";
import type { Manuscript } from "../manuscript.ts";
import type { BookSettings } from "../settings.ts";
import { pageLine, section, shortest, type Section, type ContentsLine } from "../parts/headings.ts";
import type { LoosePage } from "../page/pages.ts";
import type { BookLayout } from "../part.ts";

const plain = (boxes: readonly Box[]): LoosePage => ({ boxes, furniture: "none" });

/** The most room that an imprint's logo takes. */
const LOGO = { width: 126, height: 45 };

export const BLANK = plain([]);

const paragraphsOf = (words: string): string[] => words.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());

export const COVER_PICTURE = "cover.svg";

export function coverPage(layout: BookLayout, title: string): LoosePage {
  const { width, height } = layout.trim;
  const description = phrase(layout, "cover-of", { title });
  return {
    boxes: [{ kind: "picture", name: COVER_PICTURE, description, x: 0, y: 0, width, height }],
    furniture: "none",
    bleeds: true,
  };
}

export function titlePage(page: BookLayout, { title, settings, series, logo, pieces }: Manuscript): LoosePage {
  const design = designOf(page);
  const { boxes: border = [], inset = 0 } = design.border?.(page) ?? {};
  const layout = { ...page, width: page.width - 2 * inset, height: page.height - 2 * inset };
  const words = {
    title,
    subtitle: settings.subtitle || coverSays({ ...layout, puzzles: pieces.map(({ puzzle }) => puzzle) }, "subtitle"),
    author: settings.author,
    series:
      series &&
      (seriesName(title, series)
        ? phrase(layout, "in-series", { series: series.name, volume: series.volume })
        : say(layout.language, "cover.volume", { number: series.volume })),
  };
  const foot = [
    ...(logo ? [figureWithin(layout, logo, LOGO, design.flush)] : []),
    ...titleLine(layout, "subhead", settings.publisher, 7.5, { align: design.flush ? undefined : centre(layout) }),
  ];
  const room = layout.height - heightOf(foot) - 24;
  const grand = design.titling(layout, words, "display");
  const slabs = heightOf(grand) <= room ? grand : design.titling(layout, words, "title");
  const top = design.hangs ? 0 : Math.max(0, (room - heightOf(slabs)) * 0.36);
  const set = [...stacked(slabs, top), ...stacked(foot, Math.max(room + 24, heightOf(slabs)))];
  return plain([anchor("title", { title, depth: 0 }), ...border, ...moved(set, inset, inset)]);
}

/** The back of the title page, with its small print at the foot. */
export function imprintPages(layout: BookLayout, title: string, settings: BookSettings): LoosePage[] {
  const { author, isbn, publisher } = settings;
  const copyright = settings.copyright || (author ? `© ${author}` : "");
  const width = layout.largePrint ? layout.width : Math.min(layout.width, 330);
  const lines = [
    ...paragraphsOf(copyright.replace(/^(?=\d{4})/, "© ")),
    ...(publisher ? [phrase(layout, "published-by", { publisher })] : []),
    ...(isbn ? [phrase(layout, "isbn", { isbn })] : []),
    phrase(layout, "colophon"),
  ];
  const slabs = [
    slabOf([text(layout, "subhead", title, { width })]),
    ...lines.map((line) => slabOf([text(layout, "note", line, { width })], 7.5)),
  ];
  const top = Math.max(0, layout.height - heightOf(slabs) - 1);
  return flow(layout, { height: top, boxes: [] }, slabs).map(plain);
}

export function dedicationPage(layout: BookLayout, dedication: string): LoosePage {
  const align = designOf(layout).flush ? undefined : centre(layout);
  const x = layout.largePrint || !align ? 0 : layout.width * 0.1;
  const words = text(layout, "lead", dedication, { x, width: layout.width - 2 * x, align, even: true });
  return plain([{ ...words, y: Math.max(0, (layout.height - words.height) * 0.3) }]);
}

export function introduction(layout: BookLayout, words: string): Section {
  const width = Math.min(layout.width, layout.types.body.size * 42);
  // Lines that were only wrapped in the recipe run on. Those of a list stay apart.
  const paragraphs = paragraphsOf(words).map((paragraph) => paragraph.replace(/\n(?!\s*(?:[-•*]|\d+[.)]) )/g, " "));
  const slabs = paragraphs.map((paragraph) => slabOf([text(layout, "body", paragraph, { width })], 7.5));
  return section(layout, { name: "introduction", title: phrase(layout, "introduction") }, slabs);
}

export function contents(layout: BookLayout, lines: readonly ContentsLine[]): Section {
  const { leaders } = designOf(layout);
  const slabs = lines.flatMap(({ name, title, parts = [] }, index) => {
    const line = pageLine(layout, "title", title, name, { leader: leaders });
    const rule =
      index > 0 && !leaders
        ? [{ height: 0, boxes: [ruleAt("faint", 0, 0, layout.width)], above: 7.5, keep: true }]
        : [];
    return [
      ...rule,
      { boxes: line, height: bottomOf(line), above: leaders ? 12 : 7.5, keep: parts.length > 0 },
      ...parts.map((part) => slabOf(pageLine(layout, "body", part.title, part.name, { x: 15, leader: true }), 1.5)),
    ];
  });
  const head = { name: "contents", title: phrase(layout, "contents") };
  const spacedBy = (share: number): Section =>
    section(
      layout,
      head,
      slabs.map((slab) => ({ ...slab, above: (slab.above ?? 0) * share })),
    );
  const open = spacedBy(1);
  // Closer lines are better than a page for the last few.
  return open.loose.length === 1 ? open : shortest([open, spacedBy(0.4)]);
}
