import type { TextBox } from "../../book/page/boxes.ts";
import { escapeHtml } from "../../export/html.ts";
import { pt } from "./styles.ts";

/** The end of a line, except in scripts that put no space between words. */
const LINE_END = /(?<![\u0e00-\u0eff\u3000-\uffef])\n/g;

/** Where a text stands, and whatever it has apart from its type. */
function placeOf({ x, y, width, height, align, leading, marker, turn, tab }: TextBox): string {
  // Turned text is laid out level, and then turned about its corner at the foot of the box.
  let style = turn === "up" ? `left:${pt(x)};top:${pt(y + height)};width:${pt(height)}` : `left:${pt(x)};top:${pt(y)}`;
  if (turn !== "up") style += turn ? `;height:${pt(height)}` : `;width:${pt(width)}`;
  if (align) style += `;text-align:${align}`;
  if (leading) style += `;line-height:${pt(leading)}`;
  if (marker) style += `;text-indent:${pt(-marker.hang)};--gap:${pt(marker.gap)}`;
  if (tab) style += `;tab-size:${pt(tab)};font-kerning:none`;
  return style;
}

/** A text's element. A shelf has tens of thousands, too many for each to be a component. */
export function markupOf(box: TextBox): string {
  const { tag, type, turn, align, marker, lines } = box;
  const element = tag === "label" ? "div" : tag;
  const hidden = tag === "label" ? ' aria-hidden="true"' : "";
  // Tagged text has no line ends, so a space stands at each. It would push centred lines aside.
  const words = lines.join("\n").replace(LINE_END, hidden || align ? "\n" : " \n");
  const content = (marker ? `<b>${escapeHtml(marker.text)}</b>` : "") + escapeHtml(words);
  return `<${element} class="${turn ? `${type} ${turn}` : type}" style="${placeOf(box)}"${hidden}>${content}</${element}>`;
}
