import { rounded } from "../../draw/geometry.ts";
import type { Gathering } from "./job.ts";
import { WORD_SPACING } from "../../book/page/type.ts";
import { typefacesFor } from "../../draw/typefaces.ts";

export const pt = (length: number): string => `${rounded(length)}pt`;

/** The paper, and a class for each type. The rest is in print.css. */
export function styleSheet({ width, height, types, language }: Gathering): string {
  const families = typefacesFor(language);
  const classes = Object.entries(types).map(([name, { role, weight, italic, size, leading, grey }]) => {
    const font = `font-family:${families[role]};font-weight:${weight};font-size:${pt(size)};line-height:${pt(leading)}`;
    return `.${name}{${font}${italic ? ";font-style:italic" : ""}${grey ? ";color:#444" : ""}}`;
  });
  const paper = `@page{size:${pt(width)} ${pt(height)};margin:0}section{width:${pt(width)};height:${pt(height)}}`;
  return [paper, `section>*,b{word-spacing:${WORD_SPACING}em}b{font-family:${families.labels}}`, ...classes].join("\n");
}
