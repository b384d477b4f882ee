import { isolated } from "./text/direction.ts";

/** HTML that is safe to put in a page. The same views run in Astro and in the browser. */
export class Markup {
  readonly html: string;

  constructor(html: string) {
    this.html = html;
  }
}

type Interpolated = Markup | string | number | false | undefined | readonly Interpolated[];

function htmlOf(part: Interpolated, inTag: boolean): string {
  if (part instanceof Markup) return part.html;
  if (Array.isArray(part)) return part.map((one) => htmlOf(one, inTag)).join("");
  if (part === false || part === undefined) return "";
  return (inTag ? String(part) : isolated(String(part))).replace(
    /[&<>"]/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}

/**
 * Escapes every value but other markup, and isolates right-to-left names in text. A line break and its indent are
 * dropped, or are one space within a tag.
 */
export function markup(strings: TemplateStringsArray, ...parts: Interpolated[]): Markup {
  const tidy = (text: string): string => text.replace(/\n\s*(?=[a-z])/g, " ").replace(/\n\s*/g, "");
  let inTag = false;
  const pieces = strings.map((text, index) => {
    if (/[<>]/.test(text)) inTag = text.lastIndexOf("<") > text.lastIndexOf(">");
    return tidy(text) + htmlOf(parts[index], inTag);
  });
  return new Markup(pieces.join(""));
}

/** JSON for a script element, which no text in it can close. */
export const jsonMarkup = (value: unknown): Markup => new Markup(JSON.stringify(value).replaceAll("<", "\\u003c"));
