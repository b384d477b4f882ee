import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Browser } from "puppeteer-core";
import { CheckError, ZebrapressError } from "../../base/errors.ts";
import type { Reporter } from "../../base/report.ts";
import { COVER_PICTURE } from "../../book/sections/front.ts";
import type { Frame } from "../../draw/frame.ts";
import { fontFaceCss, type FontFile } from "../../prepare/fonts/fonts.ts";
import type { World } from "../../prepare/world.ts";
import { cached } from "../../project/disk/cache.ts";
import { digestOf, keyOf } from "../../project/disk/digests.ts";
import { Disk } from "../../project/disk/disk.ts";
import { copy } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { Gathering } from "../../web/print/job.ts";
import { runAstro } from "../astro/run.ts";
import { killBrowser, launchBrowser, type BrowserOptions } from "../browser.ts";
import { serveFolder } from "../serve.ts";
import type { Metadata, Finishing } from "./finish.ts";
import { MOST_PAGES, gathered } from "./gatherings.ts";
import { Tab } from "./tab.ts";
import type { PDFDocument } from "../pdf-lib.ts";
import { firstLine } from "../browsers/install.ts";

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

/** Prints any number of documents with one run of Astro and one browser. */
export class Press {
  readonly #workspace: Workspace;
  readonly #scratch: string;
  readonly #queue: Queued[] = [];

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

  /** `meanwhile` may use the browser too, until the last document is delivered. */
  async run(
    options: BrowserOptions,
    reporter: Reporter,
    meanwhile?: (browser: Promise<Browser>) => void,
  ): Promise<void> {
    if (this.#queue.length === 0) return;
    const names = this.#queue.flatMap(({ gatherings }) => gatherings.map(({ name }) => name));
    const job = Object.fromEntries(names.map((name) => [name, this.#pathOf(name, "json")]));
    const profile = this.#workspace.scratch("browser");
    const started = launchBrowser({ ...options, profile, note: reporter.note }).then((browser) => {
      // On Ctrl-C it must stop writing before its profile is removed.
      this.#workspace.onExit(() => killBrowser(browser, profile));
      return browser;
    });
    const rendered = runAstro(this.#workspace, { source: "print", job });
    meanwhile?.(started);
    try {
      // All end before any failure is reported, so that nothing is left running.
      await Promise.allSettled([rendered, started, ...this.#queue.map(({ cover }) => cover)]);
      const [out, browser] = await Promise.all([rendered, started]);
      copy(join(this.#scratch, "files"), join(out, "files"));
      const served = await serveFolder(out);
      await this.#print(browser, served.url, reporter).finally(served.close);
    } finally {
      await started.then((browser) => browser.close()).catch(() => {});
    }
  }

  async #print(browser: Browser, root: string, reporter: Reporter): Promise<void> {
    // It loads while the first pages are printed.
    const finishing = import("./finish.ts");
    const version = await inBrowser(this.#queue[0].title, browser.version());
    const total = this.#queue.reduce((sum, { pages }) => sum + pages, 0);
    const progress = reporter.progress("Printing pages", total);
    const waiting = this.#queue.flatMap((document) => document.gatherings.map((part) => [document, part] as const));
    /** Each document's gatherings, as they are trimmed. One that is delivered or has failed is taken out. */
    const trimmed = new Map(this.#queue.map((document) => [document, new Map<Pending, PDFDocument>()]));
    const printed = new Map<string, Promise<void>>();

    const printOn = async (tab: Tab, document: Queued, part: Pending): Promise<void> => {
      const { title, fonts, metadata, keptAs, gatherings } = document;
      const { name, firstPage } = part;
      const cover = await document.cover;
      const request = { url: `${root}${name}/`, tagged: Boolean(metadata), fonts, title, firstPage };
      const print = (): Promise<Uint8Array> => inBrowser(title, tab.print(request));
      if (!printed.has(name)) {
        const [entry, key] = [`${keptAs}.${gatherings.indexOf(part)}`, [version, name, part.pictured && cover]];
        const pdf = keptAs ? cached(new Disk(this.#workspace.folder), entry, key, print) : print();
        printed.set(
          name,
          pdf.then((bytes) => writeFileSync(this.#pathOf(name, "pdf"), bytes)),
        );
      }
      await printed.get(name);
      // This goes on while the other tabs print.
      const { finishPdf, trimmedGathering } = await finishing;
      const bytes = readFileSync(this.#pathOf(name, "pdf"));
      const own = await trimmedGathering(bytes, part, document.outline, !metadata);
      const all = trimmed.get(document)?.set(part, own);
      if (all?.size !== gatherings.length) return;
      trimmed.delete(document);
      const pdf = await finishPdf(
        gatherings.map((each) => all.get(each)!),
        document.outline,
        metadata,
      );
      await document.deliver(pdf, document.pages);
    };
    const work = async (tab: Tab): Promise<void> => {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const [document, part] = next;
        try {
          if (trimmed.has(document)) await printOn(tab, document, part);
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
    const tabs = Array.from({ length }, () => work(new Tab(browser)).catch(stop));
    await Promise.allSettled(tabs);
    progress.done();
    await Promise.all(tabs);
  }

  #pathOf(name: string, ending: string): string {
    return join(this.#scratch, `${name}.${ending}`);
  }
}

/** No document can be printed after this. */
class BrowserStopped extends CheckError {}

/** Whatever the browser does wrong is said plainly. */
export async function inBrowser<T>(title: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ZebrapressError) throw error;
    throw new BrowserStopped(
      `The browser stopped while printing "${title}": ${firstLine(error)}`,
      "The file that was there is kept. Try again; if memory is short, close other programs first.",
    );
  }
}
