import { lookup } from "mrmime";
import { Disk } from "../../project/disk/disk.ts";
import { pictureFile } from "../../project/pictures/gallery.ts";
import { dataUrl } from "../../project/pictures/own.ts";

/** A small copy of a picture, built in or the user's own, as a data URL. */
export async function iconOf(folder: string, name: string): Promise<string> {
  const { ending, bytes } = await pictureFile(new Disk(folder), name, { pixels: 96 });
  return dataUrl(lookup(ending)!, bytes);
}
