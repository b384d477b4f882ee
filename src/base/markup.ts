import { kept } from "./maps.ts";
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
  if (typeof part === "number") return String(part);
  if (part === false || part === undefined) return "";
  return (inTag ? String(part) : isolated(String(part))).replace(
    /[&<>"]/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}

/** A template's texts without their line breaks, each with whether it ends within a tag. */
function piecesOf(strings: TemplateStringsArray): { text: string; inTag: boolean }[] {
  let inTag = false;
  return strings.map((text) => {
    if (/[<>]/.test(text)) inTag = text.lastIndexOf("<") > text.lastIndexOf(">");
    return { text: text.replace(/\n\s*(?=[a-z])/g, " ").replace(/\n\s*/g, ""), inTag };
  });
}

const templates = new WeakMap<TemplateStringsArray, ReturnType<typeof piecesOf>>();

/**
 * Escapes every value but other markup, and isolates right-to-left names in text. A line break and its indent are
 * dropped, or are one space within a tag.
 */
export function markup(strings: TemplateStringsArray, ...parts: Interpolated[]): Markup {
  const pieces = kept(templates, strings, () => piecesOf(strings));
  let html = "";
  for (let index = 0; index < pieces.length; index++)
    html += pieces[index].text + htmlOf(parts[index], pieces[index].inTag);
  return new Markup(html);
}

/** JSON for a script element, which no text in it can close. */
export const jsonMarkup = (value: unknown): Markup => new Markup(JSON.stringify(value).replaceAll("<", "\\u003c"));
