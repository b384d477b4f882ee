import { wholePixels } from "../../book/page/type.ts";
import { BEFORE, type Text } from "../../draw/frame.ts";
import { escapeHtml } from "../../export/html.ts";
import { pt, type Styles } from "./styles.ts";

/** The end of a line, except in scripts that put no space between words. */
const LINE_END = /(?<![\u0e00-\u0eff\u3000-\uffef])\n/g;

/** Puts the text's anchor where the frame has it. The fonts are flat, so the first baseline is half a line down. */
function placeOf({ x, y, size, align, room, leading = size, angle, marker, tab }: Text): string {
  const [left, top] = [-room * BEFORE[align], -wholePixels(leading / 2)];
  let style = angle
    ? `transform:translate(${pt(x)},${pt(y)}) rotate(${angle}deg) translate(${pt(left)},${pt(top)})`
    : `left:${pt(x + left)};top:${pt(y + top)}`;
  style += `;width:${pt(room)};line-height:${pt(leading)}`;
  if (align !== "left") style += `;text-align:${align === "centre" ? "center" : align}`;
  if (marker) style += `;text-indent:${pt(-marker.hang)};--gap:${pt(marker.gap)}`;
  if (tab) style += `;tab-size:${pt(tab)}`;
  return style;
}

/** A text's element. A shelf has tens of thousands, too many for each to be a component. */
export function markupOf(text: Text, styles: Styles): string {
  const { tag, align, marker, lines } = text;
  const [element, hidden] = tag ? [tag, ""] : ["div", ' aria-hidden="true"'];
  // Tagged text has no line ends, so a space stands at each. It would push centred lines aside.
  const words = lines.join("\n").replace(LINE_END, tag && align === "left" ? " \n" : "\n");
  const opening =
    marker && `<b class="${styles.classOf({ ...text, face: marker.face })}">${escapeHtml(marker.text)}</b>`;
  const content = (opening ?? "") + escapeHtml(words);
  return `<${element} class="${styles.classOf(text)}" style="${placeOf(text)}"${hidden}>${content}</${element}>`;
}
