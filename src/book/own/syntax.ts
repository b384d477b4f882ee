// Markdown's text as a tree, with two things that people type though CommonMark has no place for them.
import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";

/** The settings that site builders keep at the top of a page, between two lines of dashes. */
export const FRONT_MATTER = /^---\r?\n(?:[\w-]+:.*\r?\n(?:[ -].*\r?\n)*?)+---(?=\r?\n|$)/;

const SPACED_PICTURE = /(?<!\\)(!\[[^\]\n]{0,500}\]\()([^<>"\n]{1,300}?\.(?:png|jpe?g|svg))(?=(?: +"[^"\n]*")?\))/gi;

export const nodesIn = (node: Nodes): Nodes[] => [node, ...("children" in node ? node.children.flatMap(nodesIn) : [])];

const parse = (text: string): Root => fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });

/** Front matter is left out, and a picture's name may have spaces. Every line keeps its number. */
export function markdownTree(markdown: string): Root {
  const body = markdown.replace(FRONT_MATTER, (settings) => settings.replace(/.+/g, ""));
  const tree = parse(body);
  const settled = nodesIn(tree).filter(({ type }) => ["code", "inlineCode", "html", "image"].includes(type));
  const mended = body.replace(SPACED_PICTURE, (typed, opening: string, name: string, at: number) =>
    settled.some(({ position }) => position!.start.offset! <= at && at < position!.end.offset!)
      ? typed
      : `${opening}<${name.trim()}>`,
  );
  return mended === body ? tree : parse(mended);
}
