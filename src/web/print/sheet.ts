// One frame as HTML: its art in one SVG, and its texts over that in reading order. The command's browser prints this,
// and so does a reader's.
import { Markup, markup } from "../../base/markup.ts";
import { wholePixels } from "../../book/page/type.ts";
import { artSvg } from "../../draw/art-svg.ts";
import { BEFORE, type Art, type Frame, type Picture, type Text } from "../../draw/frame.ts";
import { isStamp } from "../../draw/pictures/gallery.ts";
import { pt, type SheetStyles } from "./styles.ts";

/** The end of a line, except in scripts that put no space between words. */
const LINE_END = /(?<![\u0e00-\u0eff\u3000-\uffef])\n/g;

/** Puts the text's anchor where the frame has it. print.css keeps the first baseline half a line down. */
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

function textHtml(text: Text, styles: SheetStyles): string {
  const { tag, align, marker, lines } = text;
  const [element, hidden] = tag ? [tag, ""] : ["div", ' aria-hidden="true"'];
  // Tagged text has no line ends, so a space stands at each. It would push centred lines aside.
  const words = lines.join("\n").replace(LINE_END, tag && align === "left" ? " \n" : "\n");
  const opening = marker && markup`<b class="${styles.classOf({ ...text, face: marker.face })}">${marker.text}</b>`;
  const { html } = markup`${opening}<span>${words}</span>`;
  return `<${element} class="${styles.classOf(text)}" style="${placeOf(text)}"${hidden}>${html}</${element}>`;
}

/** Only an img is tagged as a figure. */
const isFigure = (art: Art): art is Picture => art.kind === "picture" && art.description !== undefined;

/** `number` tells the sheet from the others in its document, and `hrefOf` gives a picture's address. */
export function frameHtml(
  { art, texts }: Frame,
  number: number,
  styles: SheetStyles,
  hrefOf: (picture: Picture) => string,
): string {
  const { width, height } = styles.paper;
  const decoration = art.filter((part) => !isFigure(part));
  const drawing =
    decoration.length > 0 &&
    markup`<svg aria-hidden="true" width="${pt(width)}" height="${pt(height)}" viewBox="0 0 ${width} ${height}">
      ${new Markup(artSvg(decoration, hrefOf, `page-${number}`))}
    </svg>`;
  const figures = art.filter(isFigure).map(
    (picture) => markup`<img src="${hrefOf(picture)}" alt="${picture.description}"
      style="left:${pt(picture.x)};top:${pt(picture.y)};width:${picture.width}pt;height:${picture.height}pt">`,
  );
  // A stamp is drawn with the art, or is added to the PDF afterwards. These hold a place for its description.
  const described = art
    .filter(isStamp)
    .map(
      ({ x = 0, y = 0, stamp: { description } }) =>
        Boolean(description) &&
        markup`<div role="img" aria-label="${description}" class="stamp" style="left:${pt(x)};top:${pt(y)}"></div>`,
    );
  const words = new Markup(texts.map((text) => textHtml(text, styles)).join(""));
  return markup`<section>${drawing}${figures}${described}${words}</section>`.html;
}
