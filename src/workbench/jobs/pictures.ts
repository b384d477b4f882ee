import { extname, join, parse } from "node:path";
import { z } from "zod";
import { filesIn } from "../../project/disk/content.ts";
import { Disk } from "../../project/disk/disk.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { pictureFile } from "../../project/pictures/gallery.ts";
import { findPicture, OWN_PICTURES } from "../../project/pictures/own.ts";
import { pictureNames } from "../../project/pictures/set.ts";
import { call } from "../bench.ts";
import { alter } from "../store/change.ts";
import { freshName } from "../store/places.ts";
import { iconOf } from "../view/icon.ts";
import { searchPictures } from "../../draw/pictures/words.ts";

const MOST_FOUND = 24;

export const findPictures = call(z.object({ words: z.string().max(100) }), ({ folder }, { words }) =>
  Promise.all(
    searchPictures(words, pictureNames())
      .slice(0, MOST_FOUND)
      .map(async (name) => ({ name, url: await iconOf(folder, name) })),
  ),
);

/** Puts a copy among the folder's pictures, and returns its path from the folder. */
export const addPicture = call(
  z.object({ name: z.string().max(300), base64: z.string() }),
  (visit, { name, base64 }) => {
    const [{ folder }, home] = [visit, join(visit.folder, OWN_PICTURES)];
    const taken = filesIn(home, /./).map((path) => parse(path).name);
    const ending = extname(name)
      .toLowerCase()
      .replace(/[^.\w]/g, "");
    const file = `${OWN_PICTURES}/${freshName(parse(name).name, taken, "picture")}${ending}`;
    return alter(visit, { label: `Add the picture ${name}`, paths: [join(folder, file)] }, async () => {
      writeFileWhole(join(folder, file), Buffer.from(base64, "base64"));
      await pictureFile(new Disk(folder), findPicture(new Disk(folder), file));
      return file;
    });
  },
);
