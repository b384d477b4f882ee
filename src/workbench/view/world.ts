import { resolve } from "node:path";
import { Recall } from "../../base/recall.ts";
import { Disk } from "../../project/disk/disk.ts";
import { isInside } from "../../project/disk/inside.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { DiskWorld } from "../../project/world.ts";
import { checkInside } from "../store/survey.ts";

/** A world in which a book is set after each edit. It reads only the folder and what Zebrapress ships. */
export class BenchWorld extends DiskWorld {
  readonly recall = new Recall();

  override bytes(path: string, limit?: number): Uint8Array {
    if (!isInside(PACKAGE_ROOT, resolve(path))) checkInside(this.folder, resolve(path));
    return super.bytes(path, limit);
  }

  /** Itself, or a new one if a file that it has read has changed. */
  current(): BenchWorld {
    return new Disk(this.folder).stillGives(this.reads) ? this : new BenchWorld(this.folder);
  }
}
