import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Browser } from "puppeteer-core";
import { kept } from "../../base/maps.ts";
import type { Reporter } from "../../base/report.ts";
import { COVER_PICTURE } from "../../book/sections/front.ts";
import type { Frame } from "../../draw/frame.ts";
import { fontFaceCss, type FontFile } from "../../prepare/fonts/fonts.ts";
import type { World } from "../../prepare/world.ts";
import { hasEntry, keep, recall } from "../../project/disk/cache.ts";
import { digestOf, keyOf } from "../../project/disk/digests.ts";
import { Disk } from "../../project/disk/disk.ts";
import { copy } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { Gathering } from "../../web/print/job.ts";
import { runAstro } from "../astro/run.ts";
import type { BrowserOptions } from "../browser.ts";
import { serveFolder } from "../serve.ts";
import type { Metadata, Finishing } from "./finish.ts";
import { MOST_PAGES, gathered } from "./gatherings.ts";
import { BrowserStopped, inBrowser, PressBrowser } from "./press-browser.ts";
import type { PDFDocument } from "../pdf-lib.ts";

/** A typeset book or set of worksheets. */
export interface PrintDocument {
  readonly title: string;
  readonly language: string;
  readonly pages: readonly Frame[];
  /** A page as it will be printed, with the pictures that `pages` leave to be stamped. */
  readonly proof: (page: number) => Frame;
  readonly outline: Finishing;
  /** Where its fonts are. */
  readonly world: World;
  readonly fonts: readonly FontFile[];
  /** Draws the SVG that its first page shows. */
  readonly cover?: () => Promise<string>;
  /** A document with none is for a press. */
  readonly metadata?: Metadata;
  /** With a name, its gatherings are kept in the cache, and only those that have changed are printed next time. */
  readonly keptAs?: string;
}

/** Takes a finished PDF. */
export type Delivery = (pdf: Uint8Array, pages: number) => void | Promise<void>;

/** A gathering on disk, named by what it holds, so that two editions of a book share those that they have in common. */
interface Pending {
  readonly name: string;
  readonly firstPage: number;
  readonly pages: number;
  readonly pictured: boolean;
}

interface Queued extends Pick<PrintDocument, "title" | "outline" | "metadata" | "keptAs"> {
  readonly pages: number;
  /** The address of its fonts' style sheet. */
  readonly fonts: string;
  /** A digest of its cover, once that is written. */
  readonly cover: Promise<string>;
  readonly gatherings: readonly Pending[];
  readonly deliver: Delivery;
  readonly fail: (error: unknown) => void;
}

interface Planned extends Pending {
  readonly document: Queued;
  /** Its name in the cache, if it has one, and whether it was there. */
  readonly entry?: string;
  readonly isKept: boolean;
}

/** One more than two cores can keep busy, since a tab waits while its document is finished. */
const TABS = 3;

function rethrow(error: unknown): never {
  throw error;
}

async function writeCover(home: string, draw?: PrintDocument["cover"]): Promise<string> {
  const svg = (await draw?.()) ?? "";
  mkdirSync(home);
  writeFileSync(join(home, COVER_PICTURE), svg);
  return digestOf(svg);
}

/** All that a gathering's PDF depends on. A cover's fault is reported when its document is printed. */
const keyFor = async (
  { name, pictured }: Pending,
  { title, cover }: Queued,
  browser: PressBrowser,
): Promise<unknown> => [await inBrowser(title, browser.version()), name, pictured && (await cover.catch(() => {}))];

/** Prints any number of documents with one run of Astro and one browser. */
export class Press {
  readonly #workspace: Workspace;
  readonly #scratch: string;
  readonly #queue: Queued[] = [];
  #browser?: PressBrowser;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#scratch = workspace.scratch("press");
    mkdirSync(join(this.#scratch, "files"));
  }

  /**
   * The pages go to disk at once, so that only one document's are ever in memory. A fault of this document's own
   * stops the run, unless `fail` takes it.
   */
  add(document: PrintDocument, deliver: Delivery, fail: Queued["fail"] = rethrow): void {
    const { title, language, world, pages, outline, metadata, keptAs } = document;
    // One request for all the fonts is much cheaper than one for each.
    const urlOf = ({ path }: FontFile): string => `data:;base64,${Buffer.from(world.font(path)).toString("base64")}`;
    const css = fontFaceCss(document.fonts, urlOf);
    const [fonts, home] = [`/files/${digestOf(css)}.css`, `/files/${keyOf(keptAs ?? this.#queue.length)}/`];
    writeFileSync(join(this.#scratch, fonts), css);
    const cover = writeCover(join(this.#scratch, home), document.cover);
    // A cover's fault is reported when its document is printed.
    cover.catch(() => {});
    const gatherings = gathered(pages).map(({ firstPage, frames, pictured }): Pending => {
      const [width, height] = [frames[0].width, frames[0].height].map((length) => Math.ceil(length / 6) * 6);
      const files = { fonts, pictures: pictured ? home : "" };
      const json = JSON.stringify({ title, language, width, height, ...files, pages: frames } satisfies Gathering);
      const name = keyOf(digestOf(json), Boolean(metadata));
      writeFileSync(this.#pathOf(name, "json"), json);
      return { name, firstPage, pictured, pages: frames.length };
    });
    this.#queue.push({
      title,
      outline,
      metadata,
      keptAs,
      pages: pages.length,
      fonts,
      cover,
      gatherings,
      deliver,
      fail,
    });
  }

  /** Has the browser start while `work` sets the pages and runs the press. */
  async warmedFor<T>(options: BrowserOptions, reporter: Reporter, work: () => Promise<T>): Promise<T> {
    const browser = this.#browserFor(options, reporter);
    await browser.underWay;
    return work().finally(() => browser.close());
  }

  #browserFor(options: BrowserOptions, { note }: Reporter): PressBrowser {
    return (this.#browser ??= new PressBrowser(this.#workspace, { ...options, note }));
  }

  /** `meanwhile` may use the browser too, until it has settled. */
  async run(
    options: BrowserOptions,
    reporter: Reporter,
    meanwhile?: (browser: Promise<Browser>) => unknown,
  ): Promise<void> {
    if (this.#queue.length === 0) return;
    const browser = this.#browserFor(options, reporter);
    const planned = this.#plan(browser);
    const rendered = planned.then((parts) => {
      const job = Object.fromEntries(parts.map(({ name }) => [name, this.#pathOf(name, "json")]));
      for (const { name, isKept } of parts) if (isKept) delete job[name];
      const pages = parts.reduce((sum, part) => sum + (part.name in job ? part.pages : 0), 0);
      return runAstro(this.#workspace, { source: "print", job, pages });
    });
    const aside = planned.then(() => meanwhile?.(browser.started)).catch(() => {});
    try {
      // All end before any failure is reported, so that nothing is left running.
      await Promise.allSettled([rendered, browser.started, ...this.#queue.map(({ cover }) => cover)]);
      const [out] = await Promise.all([rendered, browser.started]);
      copy(join(this.#scratch, "files"), join(out, "files"));
      const served = await serveFolder(out);
      const release = (): void => void aside.then(() => browser.close());
      await this.#print(browser, await planned, served.url, reporter, release).finally(served.close);
    } finally {
      await browser.close();
    }
  }

  /** Every gathering, with those that the cache has already on disk. */
  async #plan(browser: PressBrowser): Promise<Planned[]> {
    const planned: Planned[] = [];
    const disk = new Disk(this.#workspace.folder);
    for (const document of this.#queue)
      for (const [index, part] of document.gatherings.entries()) {
        const entry = document.keptAs && `${document.keptAs}.${index}`;
        // With nothing kept, the pages are rendered without waiting for the browser.
        const known = entry && hasEntry(disk, entry) && recall(disk, entry, await keyFor(part, document, browser));
        if (known) writeFileSync(this.#pathOf(part.name, "pdf"), known);
        planned.push({ ...part, document, entry, isKept: Boolean(known) });
      }
    return planned;
  }

  /** `release` is called when the browser has printed its last page. */
  async #print(
    browser: PressBrowser,
    planned: readonly Planned[],
    root: string,
    reporter: Reporter,
    release: () => void,
  ): Promise<void> {
    // It loads while the first pages are printed.
    const finishing = import("./finish.ts");
    const total = this.#queue.reduce((sum, { pages }) => sum + pages, 0);
    const progress = reporter.progress("Printing pages", total);
    // The browser is set going first, and a document's kept gatherings are trimmed while it prints.
    const waiting = this.#queue.flatMap((one) =>
      planned.filter(({ document }) => document === one).sort((a, b) => Number(a.isKept) - Number(b.isKept)),
    );
    /** Each document's gatherings by their first pages, as they are trimmed. One that is delivered or has failed is taken out. */
    const trimmed = new Map(this.#queue.map((document) => [document, new Map<number, PDFDocument>()]));
    const printed = new Map(planned.filter(({ isKept }) => isKept).map(({ name }) => [name, Promise.resolve()]));
    let unprinted = new Set(planned.map(({ name }) => name)).size - printed.size;
    if (unprinted === 0) release();

    const print = async (part: Planned): Promise<void> => {
      const { document, name, firstPage, entry } = part;
      const { title, fonts, metadata } = document;
      const key = await keyFor(part, document, browser);
      const request = { url: `${root}${name}/`, tagged: Boolean(metadata), fonts, title, firstPage };
      const bytes = await inBrowser(
        title,
        browser.withTab((tab) => tab.print(request)),
      );
      if (--unprinted === 0) release();
      if (entry) keep(new Disk(this.#workspace.folder), entry, key, bytes);
      writeFileSync(this.#pathOf(name, "pdf"), bytes);
    };
    const finish = async (part: Planned): Promise<void> => {
      const { document, name } = part;
      const { metadata, gatherings } = document;
      await document.cover;
      await kept(printed, name, () => print(part));
      // This goes on while the other tabs print.
      const { finishPdf, trimmedGathering } = await finishing;
      const bytes = readFileSync(this.#pathOf(name, "pdf"));
      const own = await trimmedGathering(bytes, part, document.outline, !metadata);
      const all = trimmed.get(document)?.set(part.firstPage, own);
      if (all?.size !== gatherings.length) return;
      trimmed.delete(document);
      const pdf = await finishPdf(
        gatherings.map(({ firstPage }) => all.get(firstPage)!),
        document.outline,
        metadata,
      );
      await document.deliver(pdf, document.pages);
    };
    const work = async (): Promise<void> => {
      for (let part = waiting.shift(); part; part = waiting.shift()) {
        const { document } = part;
        try {
          if (trimmed.has(document)) await finish(part);
        } catch (error) {
          if (error instanceof BrowserStopped) throw error;
          trimmed.delete(document);
          document.fail(error);
        }
        progress.advance(part.pages);
      }
    };
    const stop = (error: unknown): never => {
      waiting.length = 0;
      throw error;
    };
    const length = Math.min(TABS, availableParallelism() + 1, Math.ceil(total / MOST_PAGES));
    const tabs = Array.from({ length }, () => work().catch(stop));
    await Promise.allSettled(tabs);
    progress.done();
    await Promise.all(tabs);
  }

  #pathOf(name: string, ending: string): string {
    return join(this.#scratch, `${name}.${ending}`);
  }
}
