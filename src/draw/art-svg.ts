import { markup, type Markup } from "../base/markup.ts";
import type { Art, Group, Ink, Picture } from "./frame.ts";
import { rounded } from "./geometry.ts";

function transformOf({ x = 0, y = 0, scale = 1, angle = 0 }: Omit<Group, "kind" | "art">): string {
  const steps = [
    (x || y) && `translate(${rounded(x)} ${rounded(y)})`,
    angle && `rotate(${rounded(angle)})`,
    scale !== 1 && `scale(${scale.toFixed(5)})`,
  ];
  return steps.filter(Boolean).join(" ");
}

function inkOf({ fill = "none", evenOdd, stroke, width = 1, cap, dash }: Ink): Markup {
  const line = [
    markup` stroke="${stroke}" stroke-width="${rounded(width)}"`,
    cap && markup` stroke-linecap="${cap}"`,
    cap === "round" && markup` stroke-linejoin="round"`,
    dash && markup` stroke-dasharray="${dash.join(" ")}"`,
  ];
  return markup` fill="${fill}"${evenOdd && markup` fill-rule="evenodd"`}${stroke && line}`;
}

/** Art as SVG elements. `hrefOf` gives a picture's address. Ids start with `scope`, which no other drawing on a page may share. */
export function artSvg(art: readonly Art[], hrefOf: (picture: Picture) => string, scope = "zebrapress"): string {
  let clips = 0;
  const element = (part: Art): Markup => {
    if (part.kind === "picture") {
      const [x, y, width, height] = [part.x, part.y, part.width, part.height].map(rounded);
      return markup`<image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none"
        href="${hrefOf(part)}"/>`;
    }
    const steps = transformOf(part);
    const transform = steps && markup` transform="${steps}"`;
    if (part.kind === "shape") return markup`<path d="${part.path}"${inkOf(part.ink)}${transform}/>`;
    if (part.clip === undefined) return markup`<g${transform}>${part.art.map(element)}</g>`;
    const id = `${scope}-${clips++}`;
    return markup`<clipPath id="${id}"><path d="${part.clip}"${part.clipsEvenOdd && markup` clip-rule="evenodd"`}/></clipPath>
      <g${transform} clip-path="url(#${id})">${part.art.map(element)}</g>`;
  };
  return art.map((part) => element(part).html).join("");
}
