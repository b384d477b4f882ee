import { kept } from "../../base/maps.ts";
import { picturesOfEmoji, type EmojiTable } from "../../draw/pictures/emoji.ts";
import type { Artwork, Gallery } from "../../draw/pictures/gallery.ts";
import { portraitArtwork } from "../../draw/portraits/artwork.ts";
import type { PortraitParts } from "../../draw/portraits/choices.ts";
import { NO_OWN_FILES, NotLoaded, type OwnFiles, type World } from "../../prepare/world.ts";
import { portraitNamed } from "../../puzzle/plan/portrait.ts";
import type { Language } from "../../words/language/language.ts";
import type { ThemeCover } from "../../words/theme/cover.ts";
import type { Theme } from "../../words/theme/theme.ts";
import {
  EMOJI_PACK,
  PORTRAIT_PACK,
  artworkEntry,
  bitmapEntry,
  fontPack,
  languagePack,
  ownPack,
  picturePack,
  themesPack,
  type Pack,
  type PackAddresses,
} from "./packs.ts";
import type { PaperOf, PaperPart } from "../../book/part.ts";
import { familyOf, type AnyPuzzle, type FamilyName } from "../../puzzle/family.ts";

/** A family's code is fetched only for a job that has its puzzles. */
const PAPER_PARTS: Readonly<Record<FamilyName, () => Promise<PaperPart>>> = {
  grid: async () => (await import("../../book/grid-part.ts")).gridPaper,
  plan: async () => (await import("../../book/plan/part.ts")).planPaper,
};

/** Any size will do, since a width is given in ems. */
const MEASURED_AT = 100;

/** A published site as layout and preparation see it. Each pack is fetched when it is first needed. */
export class SiteWorld implements World {
  readonly #addresses: PackAddresses;
  readonly #language: string;
  readonly #fetchPack: (address: string) => Promise<Pack>;
  readonly #arrivals = new Map<string, Promise<unknown>>();
  readonly #packs = new Map<string, Pack>();
  readonly #parts = new Map<FamilyName, PaperPart>();
  #ruler?: OffscreenCanvasRenderingContext2D;
  #names?: ReadonlySet<string>;

  readonly paperOf: PaperOf = (puzzle) => {
    const family = familyOf(puzzle);
    if (!this.#parts.has(family))
      throw new NotLoaded(PAPER_PARTS[family]().then((part) => this.#parts.set(family, part)));
    return this.#parts.get(family)!;
  };

  readonly gallery: Gallery = {
    artwork: (name, colour) => {
      const [portrait, pack, key] = [portraitNamed(name), this.#picturePack(name, colour), artworkEntry(name, colour)];
      return portrait ? { key, ...portraitArtwork(portrait, colour, pack as PortraitParts) } : (pack[key] as Artwork);
    },
    names: () => (this.#names ??= new Set(Object.values(this.#pack(EMOJI_PACK) as EmojiTable))),
    emoji: (letter) => picturesOfEmoji(letter, () => this.#pack(EMOJI_PACK) as EmojiTable),
    bitmapUrl: async (name, grey) => this.bitmapUrl(name, grey),
    pixels: () => Promise.reject(new Error("Only the command writes a PDF's pixels.")),
  };

  readonly own: OwnFiles = {
    ...NO_OWN_FILES,
    list: (folder) =>
      Object.keys(this.#addresses)
        .filter((name) => name.startsWith(ownPack(`${folder}/`)))
        .map((name) => name.slice(ownPack("").length)),
  };

  /** `language` stands in for one that the site lacks, which a shared puzzle may have. */
  constructor(addresses: PackAddresses, language: string, fetchPack: (address: string) => Promise<Pack>) {
    [this.#addresses, this.#language, this.#fetchPack] = [addresses, language, fetchPack];
  }

  #has(pack: string): boolean {
    return Object.hasOwn(this.#addresses, pack);
  }

  /** Starts to fetch a pack, unless that is under way. */
  load(name: string): Promise<unknown> {
    return kept(this.#arrivals, name, () =>
      this.#fetchPack(this.#addresses[name]).then((pack) => this.#packs.set(name, pack)),
    );
  }

  #pack(name: string): Pack {
    const pack = this.#packs.get(name);
    if (!pack) throw new NotLoaded(this.load(name));
    return pack;
  }

  #picturePackName(name: string, colour: boolean): string {
    if (portraitNamed(name)) return PORTRAIT_PACK;
    return this.#has(ownPack(name)) ? ownPack(name) : picturePack(name, colour);
  }

  #picturePack(name: string, colour: boolean): Pack {
    return this.#pack(this.#picturePackName(name, colour));
  }

  /** Fetches a picture, and says whether the site has it. */
  async hasPicture(name: string, colour: boolean): Promise<boolean> {
    await this.load(this.#picturePackName(name, colour));
    return Boolean(portraitNamed(name)) || Object.hasOwn(this.#picturePack(name, colour), artworkEntry(name, colour));
  }

  /** Of a bitmap whose artwork has been used. */
  bitmapUrl(name: string, grey: boolean): string {
    return this.#pack(ownPack(name))[bitmapEntry(name, grey)] as string;
  }

  /** The site has only the WOFF2 of each of our fonts, which measures as its WOFF does. */
  font(path: string): Uint8Array<ArrayBuffer> {
    const served = this.#has(ownPack(path)) ? path : path.replace(/\.woff$/, ".woff2");
    return Uint8Array.from(atob(this.#pack(fontPack(served))[served] as string), (byte) => byte.charCodeAt(0));
  }

  standInWidth(character: string): number {
    this.#ruler ??= new OffscreenCanvas(1, 1).getContext("2d")!;
    this.#ruler.font = `${MEASURED_AT}px sans-serif`;
    return this.#ruler.measureText(character).width / MEASURED_AT;
  }

  #known(code: string): string {
    return this.#has(languagePack(code)) ? code : this.#language;
  }

  language(code: string): Language {
    return this.#pack(languagePack(this.#known(code))).language as Language;
  }

  /** The site has no file of a motif that is the user's own, unless a puzzle shows it too. */
  themeCover({ theme, language }: AnyPuzzle): ThemeCover | undefined {
    const cover = this.themes(language).find(({ id }) => id === theme)?.cover;
    const motifs = cover?.motifs?.filter((name) => this.gallery.names().has(name) || this.#has(ownPack(name)));
    return cover && { ...cover, motifs: motifs?.length ? motifs : undefined };
  }

  themes(code: string): Theme[] {
    return this.#pack(themesPack(this.#known(code))).themes as Theme[];
  }
}
