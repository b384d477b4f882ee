import type { Image, ImageReference, Nodes, PhrasingContent, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import { UNSPACED } from "../../draw/breaks.ts";
import type { Figure, Passage, Span } from "./passages.ts";

/** Reads the picture that a line of the text names. */
export type FigureReader = (path: string, description: string | undefined, line: number) => Figure;

type Inline = Span | Extract<Passage, { kind: "figure" }>;

const WEB_ADDRESS = /^(https?:\/\/|mailto:)\S+$/i;
const DEEPEST = 4;

/** Lines that were only wrapped run on, with no space where the script has none. */
const unwrapped = (words: string): string =>
  words.replace(/(?<=(.?))[ \t]*\r?\n\s*(?=(.?))/gu, (_, before: string, after: string) =>
    UNSPACED.test(before) && UNSPACED.test(after) && !/\p{sc=Thai}/u.test(before) ? "" : " ",
  );

const shortened = (url: string): string => url.replace(/^(https?:\/\/|mailto:)|\/$/gi, "");

/** HTML is printed as it was typed, but for comments and line breaks. */
const unmarked = (html: string): string => html.replace(/<!--[^]*?-->/g, "").replace(/<br\s*\/?>/gi, "\n");

const plainly = (inlines: readonly Inline[]): string =>
  inlines.map((each) => ("words" in each ? each.words : "")).join("");

/** Markdown as passages. Notes between two lines of dashes at its top, which site builders keep, are passed over. */
export function parseMarkdown(markdown: string, figureAt: FigureReader): Passage[] {
  const body = markdown.replace(/^---\r?\n(?:[\w-]+:.*\r?\n(?:[ -].*\r?\n)*?)+---(?=\r?\n|$)/, (notes) =>
    notes.replace(/.+/g, ""),
  );
  const root = fromMarkdown(body, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
  const definitions = new Map<string, { url: string; title?: string | null }>();
  const define = (node: Nodes): void => {
    if (node.type === "definition") definitions.set(node.identifier, node);
    if ("children" in node) node.children.forEach(define);
  };
  define(root);

  function figure(node: Image | ImageReference): Inline {
    const { url, title } = node.type === "image" ? node : definitions.get(node.identifier)!;
    const percent = Number(/^(\d{1,3})\s*%$/.exec(title ?? "")?.[1]);
    const share = percent > 0 ? Math.min(percent / 100, 1) : undefined;
    return { kind: "figure", figure: figureAt(url, node.alt || undefined, node.position!.start.line), share };
  }

  function inline(nodes: readonly PhrasingContent[], look: Omit<Span, "words">): Inline[] {
    return nodes.flatMap((node): Inline | Inline[] => {
      switch (node.type) {
        case "text":
        case "inlineCode":
          return { ...look, words: unwrapped(node.value) };
        case "html":
          return { ...look, words: unmarked(node.value) };
        case "break":
          return { ...look, words: "\n" };
        case "emphasis":
          return inline(node.children, { ...look, type: look.type === "roman" ? "italic" : look.type });
        case "strong":
          return inline(node.children, { ...look, type: "bold" });
        case "image":
        case "imageReference":
          return figure(node);
        case "link":
        case "linkReference": {
          const { url } = node.type === "link" ? node : definitions.get(node.identifier)!;
          if (!WEB_ADDRESS.test(url)) return inline(node.children, look);
          const named = inline(node.children, { ...look, url });
          // Paper cannot be clicked.
          const said = plainly(named).includes(shortened(url));
          return said ? named : [...named, { ...look, url, words: ` (${shortened(url)})` }];
        }
        default:
          return [];
      }
    });
  }

  /** A picture stands between the words before it and those after. */
  function paragraphs(inlines: readonly Inline[], indent: number): Passage[] {
    const groups: (Span[] | Passage)[] = [];
    for (const each of inlines) {
      const last = groups.at(-1);
      if ("kind" in each) groups.push(each);
      else if (Array.isArray(last)) last.push(each);
      else groups.push([each]);
    }
    return groups.flatMap((spans): Passage | Passage[] =>
      Array.isArray(spans) ? (plainly(spans).trim() ? { kind: "paragraph", spans, indent } : []) : spans,
    );
  }

  function passages(nodes: readonly RootContent[], indent: number, type: Span["type"]): Passage[] {
    const deeper = Math.min(indent + 1, DEEPEST);
    return nodes.flatMap((node): Passage | Passage[] => {
      switch (node.type) {
        case "heading": {
          const inlines = inline(node.children, { type });
          const words = plainly(inlines).trim();
          const heading: Passage[] = words ? [{ kind: "heading", depth: node.depth, words }] : [];
          return [...heading, ...inlines.filter((each) => "kind" in each)];
        }
        case "paragraph":
          return paragraphs(inline(node.children, { type }), indent);
        case "code":
          return paragraphs([{ type, words: node.value }], deeper);
        case "html":
          return paragraphs([{ type, words: unmarked(node.value) }], indent);
        case "blockquote":
          return passages(node.children, deeper, "italic");
        case "thematicBreak":
          return { kind: "divider" };
        case "table": {
          const rows = node.children.map((row) => row.children.map((cell) => inline(cell.children, { type })));
          const figures = rows.flat(2).filter((each) => "kind" in each);
          return [{ kind: "table", rows: rows.map((row) => row.map(plainly)) }, ...figures];
        }
        case "list":
          return node.children.flatMap((entry, index) => {
            const marker = node.ordered ? `${(node.start ?? 1) + index}.` : "•";
            const all = passages(entry.children, deeper, type);
            const first = all.findIndex((each) => each.kind === "paragraph");
            return all.map((each, at) => (at === first ? { ...each, marker, close: index > 0 || indent > 0 } : each));
          });
        default:
          return [];
      }
    });
  }

  return passages(root.children, 0, "roman");
}
