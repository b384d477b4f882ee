import Slugger from "github-slugger";
import { toHtml } from "hast-util-to-html";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { toHast } from "mdast-util-to-hast";
import { gfm } from "micromark-extension-gfm";
import { visit } from "unist-util-visit";

export interface MarkdownHooks {
  /** Where a link leads, or where a picture that is `shown` comes from. */
  addressOf(url: string, line: number, shown: boolean): string;
  onHtml(line: number): void;
}

const textOf = (node: Nodes): string =>
  "children" in node ? node.children.map(textOf).join("") : "value" in node ? node.value : "";

const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

/** A web page's HTML from Markdown, with the text of its main heading and of its first paragraph. */
export function pageHtml(markdown: string, hooks: MarkdownHooks): { html: string; heading?: string; opening: string } {
  const tree = fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  const [slugger, pictures, withHtml] = [new Slugger(), new Set<string>(), new Set<number>()];
  visit(tree, "imageReference", ({ identifier }) => void pictures.add(identifier));
  visit(tree, (node) => {
    if (node.type === "heading") node.data = { hProperties: { id: slugger.slug(textOf(node)) } };
    if (node.type === "html") {
      // A comment is a note to oneself, and is never published. Other HTML stays text, but for a line break.
      const value = node.value.replace(/<!--[^]*?(-->|$)/g, "");
      const isBreak = /^<br\s*\/?>$/i.test(value);
      if (value.trim() && !isBreak) withHtml.add(lineOf(node));
      Object.assign(node, isBreak ? { type: "break" } : { type: "text", value });
    }
    if ("url" in node) {
      const shown = node.type === "image" || (node.type === "definition" && pictures.has(node.identifier));
      node.url = hooks.addressOf(node.url, lineOf(node), shown);
    }
  });
  for (const line of withHtml) hooks.onHtml(line);
  // The usual labels of footnotes are English.
  const labels = {
    footnoteLabel: " ",
    footnoteLabelTagName: "span",
    footnoteBackLabel: (note: number) => `${note + 1}`,
  };
  const heading = tree.children.find((node) => node.type === "heading" && node.depth === 1);
  const opening = tree.children.flatMap((node) => (node.type === "paragraph" && textOf(node).trim()) || []).at(0);
  return {
    html: toHtml(toHast(tree, labels)),
    heading: heading && textOf(heading).trim(),
    opening: opening?.replace(/\s+/g, " ") ?? "",
  };
}
