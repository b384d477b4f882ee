import { rounded } from "../../draw/geometry.ts";
import type { Face, Type } from "../../draw/type.ts";
import { typefacesFor } from "../../draw/typefaces.ts";
import type { Gathering } from "./job.ts";

export const pt = (length: number): string => `${rounded(length)}pt`;

/** A gathering's paper, and a class for each type in it. */
export class Styles {
  readonly #gathering: Gathering;
  readonly #classes = new Map<string, { name: string; type: Type }>();

  constructor(gathering: Gathering) {
    this.#gathering = gathering;
    for (const text of gathering.pages.flatMap((page) => page.texts)) {
      this.classOf(text);
      if (text.marker) this.classOf({ ...text, face: text.marker.face });
    }
  }

  classOf(type: Type): string {
    const key = `${JSON.stringify(type.face)} ${type.size} ${type.colour}`;
    if (!this.#classes.has(key)) this.#classes.set(key, { name: `t${this.#classes.size}`, type });
    return this.#classes.get(key)!.name;
  }

  css(): string {
    const { width, height, language } = this.#gathering;
    const families = typefacesFor(language);
    const classes = [...this.#classes.values()].map(
      ({ name, type: { face, size, colour } }) =>
        `.${name}{font-family:${families[face.role]};font-size:${pt(size)};color:${colour};${faceCss(face)}}`,
    );
    const paper = `@page{size:${pt(width)} ${pt(height)};margin:0}section{width:${pt(width)};height:${pt(height)}}`;
    return [paper, ...classes].join("\n");
  }
}

function faceCss({ weight, italic, letterSpacing = 0, wordSpacing = 0, kerning, ligatures }: Face): string {
  return [
    `font-weight:${weight === "black" ? 900 : weight}`,
    `font-style:${italic ? "italic" : "normal"}`,
    `letter-spacing:${letterSpacing}em`,
    `word-spacing:${wordSpacing}em`,
    `font-kerning:${kerning === false ? "none" : "auto"}`,
    `font-variant-ligatures:${ligatures === false ? "no-common-ligatures" : "normal"}`,
  ].join(";");
}
