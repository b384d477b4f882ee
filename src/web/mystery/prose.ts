import { markup } from "../../base/markup.ts";

/** A part of the running story, in which a blank line parts the paragraphs. */
export const proseHtml = (text: string): string =>
  markup`${text.split(/\n\s*\n/).map((paragraph) => markup`<p>${paragraph}</p>`)}`.html;
