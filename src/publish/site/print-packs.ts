// The fonts and pictures with which a reader's browser typesets. web/paper/world.ts reads them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { ZebrapressError } from "../../base/errors.ts";
import { giveNote } from "../../base/text/notes.ts";
import type { EmojiTable } from "../../draw/pictures/emoji.ts";
import { bitmapsIn } from "../../draw/pictures/gallery.ts";
import { PORTRAIT_PARTS } from "../../draw/portraits/parts.ts";
import { FAMILIES } from "../../draw/typefaces.ts";
import { fontsFor } from "../../prepare/fonts/fonts.ts";
import { everyShippedFile } from "../../prepare/fonts/shipped.ts";
import { programDigest } from "../../project/disk/cache.ts";
import { findPicture, isFile, pictureBytes } from "../../project/pictures/own.ts";
import { emojiTable } from "../../project/pictures/set.ts";
import type { DiskWorld } from "../../project/world.ts";
import { portraitNamed } from "../../puzzle/plan/portrait.ts";
import {
  EMOJI_PACK,
  PORTRAIT_PACK,
  artworkEntry,
  bitmapEntry,
  fontPack,
  ownPack,
  picturePack,
  type Pack,
  type PackAddresses,
} from "../../web/paper/packs.ts";
import { loadPictures } from "../pictures.ts";
import { digest, type Asset } from "./assets.ts";
import { compiledFile } from "../../project/disk/package.ts";

/** A pack that is made only when it is written. `version` changes whenever its entries do. */
interface PlannedPack {
  name: string;
  version: string | Uint8Array;
  /** It is the same for every user and slow to make, so the compiled package has it ready. */
  slow?: boolean;
  make(): Pack | Promise<Pack>;
}

const INKS = [false, true];
const PICTURE_PIXELS = 256;
/** These would double the weight of the pictures. */
const SKIN_TONE = /-1f3f[b-f]/;

const untonedEmoji = (): EmojiTable =>
  Object.fromEntries(Object.entries(emojiTable()).filter(([code]) => !SKIN_TONE.test(code)));

function grouped(entries: readonly string[], packOf: (entry: string) => string): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const entry of entries) groups.set(packOf(entry), [...(groups.get(packOf(entry)) ?? []), entry]);
  return [...groups];
}

const fontEntries = (world: DiskWorld, paths: readonly string[]): Pack =>
  Object.fromEntries(paths.map((path) => [path, Buffer.from(world.font(path)).toString("base64")]));

const artworkEntries = (world: DiskWorld, names: readonly string[], colour: boolean): Pack =>
  Object.fromEntries(names.map((name) => [artworkEntry(name, colour), world.gallery.artwork(name, colour)]));

function builtInPacks(world: DiskWorld): PlannedPack[] {
  const emoji = untonedEmoji();
  const planned = (name: string, make: PlannedPack["make"]): PlannedPack => ({ name, version: programDigest(), make });
  return [
    planned(EMOJI_PACK, () => emoji),
    planned(PORTRAIT_PACK, () => PORTRAIT_PARTS),
    ...grouped(everyShippedFile(world), fontPack).map(([name, paths]) =>
      planned(name, () => fontEntries(world, paths)),
    ),
    ...INKS.flatMap((colour) =>
      grouped(Object.values(emoji), (picture) => picturePack(picture, colour)).map(([name, pictures]) => ({
        ...planned(name, () => artworkEntries(world, pictures, colour)),
        slow: true,
      })),
    ),
  ];
}

const READY = compiledFile("packs/");
const readyFile = ({ name }: PlannedPack): URL => new URL(`${digest(name)}.json.gz`, READY);
const packBytes = async ({ make }: PlannedPack): Promise<Uint8Array> => Buffer.from(JSON.stringify(await make()));

/** For compiling the package. */
export async function writeReadyPacks(world: DiskWorld): Promise<void> {
  mkdirSync(READY, { recursive: true });
  for (const pack of builtInPacks(world))
    if (pack.slow) writeFileSync(readyFile(pack), gzipSync(await packBytes(pack)));
}

/** A bitmap has no more pixels here than the site's pages show. A picture that cannot be printed does not stop the site. */
async function pictureEntries(world: DiskWorld, name: string): Promise<Pack> {
  try {
    await loadPictures(world.gallery, [name], {});
  } catch (error) {
    if (!(error instanceof ZebrapressError)) throw error;
    giveNote(`Pages printed from the site will lack the picture ${name}. ${error.problem} ${error.remedy}`);
    return {};
  }
  const entries: Record<string, unknown> = {};
  for (const colour of INKS) {
    Object.assign(entries, artworkEntries(world, [name], colour));
    if (bitmapsIn(world.gallery.artwork(name, colour).art).length === 0) continue;
    entries[bitmapEntry(name, !colour)] = await world.gallery.bitmapUrl(name, !colour, PICTURE_PIXELS);
  }
  return entries;
}

/**
 * Of the user's own files, the packs have only what is public already: the `pictures` that the site shows, and the
 * fonts that its `text` needs.
 */
export function printPacks(world: DiskWorld, pictures: readonly string[], text: string): [PackAddresses, Asset[]] {
  const fonts = fontsFor(world, text, "en").flatMap(({ family, path }) => (family === FAMILIES.own ? path : []));
  const builtIn = new Set(Object.values(untonedEmoji()));
  // One at a time, since a picture may need a browser to draw it.
  let last: Promise<Pack> = Promise.resolve({});
  const packs: PlannedPack[] = [
    ...builtInPacks(world),
    ...[...new Set(fonts)].map((path) => ({
      name: ownPack(path),
      version: world.font(path),
      make: () => fontEntries(world, [path]),
    })),
    ...pictures
      .filter((name) => !builtIn.has(name) && !portraitNamed(name))
      .map((name) => ({
        name: ownPack(name),
        version: isFile(name) ? pictureBytes(world, findPicture(world, name)) : programDigest(),
        make: () => (last = last.then(() => pictureEntries(world, name))),
      })),
  ];
  const pathOf = ({ name, version }: PlannedPack): string => `print/${digest(name + digest(version))}.json`;
  const assetOf = (pack: PlannedPack): Asset => ({
    path: pathOf(pack),
    make: () =>
      pack.slow && existsSync(readyFile(pack)) ? gunzipSync(readFileSync(readyFile(pack))) : packBytes(pack),
  });
  return [Object.fromEntries(packs.map((pack) => [pack.name, pathOf(pack)])), packs.map(assetOf)];
}
