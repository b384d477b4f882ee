import { rounded, type Rect } from "../../draw/geometry.ts";
import type { Face, Type } from "../../draw/type.ts";
import { familiesFor } from "../../draw/typefaces.ts";

export const pt = (length: number): string => `${rounded(length)}pt`;

type Size = Pick<Rect, "width" | "height">;

export const pageRule = ({ width, height }: Size): string => `@page{size:${pt(width)} ${pt(height)};margin:0}`;

/** Gives the name under which a family's files are loaded for a face. */
export type FamilyNamer = (family: string, face: Pick<Face, "weight">) => string;

/** The site has faces of the same families, and a cover has heavier ones. A browser must not choose among them. */
export const paperFamily: FamilyNamer = (family, { weight }) => `Paper ${family}${weight === "black" ? " Black" : ""}`;

/** The size of a document's sheets, and a class for each type that has been used on them. */
export class SheetStyles {
  readonly paper: Size;
  readonly #language: string;
  readonly #namer: FamilyNamer;
  readonly #classes = new Map<string, { name: string; type: Type }>();

  constructor({ width, height }: Size, language: string, namer: FamilyNamer = (family) => family) {
    [this.paper, this.#language, this.#namer] = [{ width, height }, language, namer];
  }

  classOf(type: Type): string {
    const key = `${JSON.stringify(type.face)} ${type.size} ${type.colour}`;
    if (!this.#classes.has(key)) this.#classes.set(key, { name: `t${this.#classes.size}`, type });
    return this.#classes.get(key)!.name;
  }

  css(): string {
    const classes = [...this.#classes.values()].map(({ name, type: { face, size, colour } }) => {
      const families = familiesFor(face.role, this.#language).map((family) => `"${this.#namer(family, face)}"`);
      const type = `font-family:${families},sans-serif;font-size:${pt(size)};color:${colour};${faceCss(face)}`;
      return `.${name}{--size:${pt(size)}}.${name}>span,b.${name}{${type}}`;
    });
    return [`section{width:${pt(this.paper.width)};height:${pt(this.paper.height)}}`, ...classes].join("\n");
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
