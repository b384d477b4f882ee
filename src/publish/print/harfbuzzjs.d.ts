// The part of harfbuzzjs that we use. The package has no types of its own.
declare module "harfbuzzjs" {
  export interface HarfBuzzFace {
    readonly upem: number;
    collectUnicodes(): Uint32Array;
  }
  export interface HarfBuzzFont {
    /** SVG path data, in the font's units, with y upwards. */
    glyphToPath(glyph: number): string;
  }
  export interface HarfBuzzBuffer {
    addText(text: string): void;
    guessSegmentProperties(): void;
    clearContents(): void;
    /** After shaping, `codepoint` is a glyph's number. */
    getGlyphInfos(): { codepoint: number; cluster: number }[];
    getGlyphPositions(): { x_advance: number; x_offset: number; y_offset: number }[];
  }
  export interface HarfBuzz {
    createBlob(data: Uint8Array): object;
    createFace(blob: object, index: number): HarfBuzzFace;
    createFont(face: HarfBuzzFace): HarfBuzzFont;
    createBuffer(): HarfBuzzBuffer;
    shape(font: HarfBuzzFont, buffer: HarfBuzzBuffer, features: string): void;
  }
  const ready: Promise<HarfBuzz>;
  export default ready;
}
