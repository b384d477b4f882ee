import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Browser } from "puppeteer-core";
import type { Gathering } from "../../web/print/job.ts";
import type { Frame } from "../../draw/frame.ts";
import { copy } from "../../project/disk/write.ts";
import { CheckError, ZebrapressError } from "../../base/errors.ts";
import { digestOf, keyOf, treeDigest } from "../../project/disk/digests.ts";
import { rendererName } from "../astro/renderer.ts";
import { programDigest } from "../inputs.ts";
import { Store } from "../store.ts";
import { runAstro } from "../astro/run.ts";
import { firstLine, killBrowser, launchBrowser, type BrowserOptions } from "../browser.ts";
import { fontFaceCss, type FontFile } from "../../prepare/fonts/fonts.ts";
import type { Reporter } from "../../base/report.ts";
import { serveFolder } from "../serve.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { Metadata, Outline } from "./finish.ts";
import { MOST_PAGES, gathered, type Gathered } from "./gatherings.ts";
import { Tab } from "./tab.ts";
import type { World } from "../../prepare/world.ts";

/** A typeset book or set of worksheets. */
export interface Document {
  readonly title: string;
  readonly language: string;
  readonly pages: readonly Frame[];
  /** A page as it will be printed, with the pictures that `pages` leave to be stamped. */
  readonly proof: (page: number) => Frame;
  readonly outline: Outline;
  /** Where its fonts are. */
  readonly world: World;
  readonly fonts: readonly FontFile[];
  /** Makes the file of each picture that its frames name. */
  readonly pictures?: Readonly<Record<string, () => Promise<string | Uint8Array>>>;
  /** A document with none is for a press. */
  readonly metadata?: Metadata;
  /** With a name, its gatherings are kept in the cache, and only those that have changed are printed next time. */
  readonly keptAs?: string;
}

/** Takes a finished PDF, while the browser is still open. */
export type Delivery = (pdf: Uint8Array, pages: number, browser: Browser) => void | Promise<void>;

/** A gathering on disk. Kept documents share those that they have in common. */
interface Pending extends Pick<Gathered, "firstPage" | "pictured"> {
  readonly name: string;
  readonly pages: number;
  /** The address of its fonts' style sheet. */
  readonly fonts: string;
}

interface Queued extends Omit<Document, "pages" | "proof" | "world" | "fonts" | "language"> {
  readonly name: string;
  readonly pages: number;
  readonly gatherings: readonly Pending[];
  readonly deliver: Delivery;
  readonly fail: (error: unknown) => void;
}

/** One more than two cores can keep busy, since a tab waits while its document is finished. */
const TABS = 3;

function rethrow(error: unknown): never {
  throw error;
}

/** Prints any number of documents with one run of Astro and one browser. */
export class Press {
  readonly #workspace: Workspace;
  readonly #scratch: string;
  readonly #kept: Store;
  readonly #queue: Queued[] = [];
  /** By first frame, which only two editions of one book have in common. */
  readonly #shared = new WeakMap<Frame, Pending>();
  readonly #failed = new Set<Queued>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#kept = new Store(workspace.folder, "gatherings");
    this.#scratch = workspace.scratch("press");
    mkdirSync(join(this.#scratch, "files"));
  }

  /**
   * The pages go to disk at once, so that only one document's are ever in memory. A fault of this document's own
   * stops the run, unless `fail` takes it.
   */
  add(document: Document, deliver: Delivery, fail: Queued["fail"] = rethrow): void {
    const { title, language, pages, outline, pictures, metadata, keptAs } = document;
    const name = digestOf(keptAs ?? `document ${this.#queue.length}`);
    // One request for all the fonts is much cheaper than one for each.
    const urlOf = ({ path }: FontFile): string =>
      `data:;base64,${Buffer.from(document.world.font(path)).toString("base64")}`;
    const css = fontFaceCss(document.fonts, urlOf);
    const fonts = `/files/${digestOf(css)}.css`;
    writeFileSync(join(this.#scratch, fonts), css);
    const gatherings = gathered(pages).map(({ firstPage, frames, pictured }): Pending => {
      const shared = keptAs !== undefined && !pictured ? this.#shared.get(frames[0]) : undefined;
      if (shared) return shared;
      const [width, height] = [frames[0].width, frames[0].height].map((length) => Math.ceil(length / 6) * 6);
      const files = { fonts, pictures: pictured ? `/files/${name}/` : "" };
      const json = JSON.stringify({ title, language, width, height, ...files, pages: frames } satisfies Gathering);
      const own = keptAs === undefined ? `${name}-${firstPage}` : digestOf(json);
      writeFileSync(this.#pathOf(own, "json"), json);
      const pending = { name: own, firstPage, pictured, pages: frames.length, fonts };
      this.#shared.set(frames[0], pending);
      return pending;
    });
    this.#queue.push({
      title,
      outline,
      pictures,
      metadata,
      keptAs,
      name,
      pages: pages.length,
      gatherings,
      deliver,
      fail,
    });
  }

  /** Forgets the gatherings of all documents but those kept under these names. */
  keepOnly(names: readonly string[]): void {
    this.#kept.keepOnly((entry) => names.includes(entry.replace(/\.\d+$/, "")));
  }

  async run(options: BrowserOptions, reporter: Reporter): Promise<void> {
    if (this.#queue.length === 0) return;
    const names = this.#queue.flatMap(({ gatherings }) => gatherings.map(({ name }) => name));
    const job = Object.fromEntries(names.map((name) => [name, this.#pathOf(name, "json")]));
    const profile = this.#workspace.scratch("browser");
    const started = launchBrowser({ ...options, profile, note: reporter.note }).then((browser) => {
      // On Ctrl-C it must stop writing before its profile is removed.
      this.#workspace.onExit(() => killBrowser(browser, profile));
      return browser;
    });
    const steps = [runAstro(this.#workspace, { source: "print", job }), started, this.#makePictures()] as const;
    try {
      // All end before any failure is reported, so that nothing is left running.
      await Promise.allSettled(steps);
      const [out, browser] = await Promise.all(steps);
      copy(join(this.#scratch, "files"), join(out, "files"));
      const served = await serveFolder(out);
      await this.#print(browser, served.url, reporter).finally(served.close);
    } finally {
      await started.then((browser) => browser.close()).catch(() => {});
    }
  }

  async #makePictures(): Promise<void> {
    for (const document of this.#queue)
      await this.#attempt(document, async () => {
        const home = join(this.#scratch, "files", document.name);
        mkdirSync(home);
        for (const [name, make] of Object.entries(document.pictures ?? {}))
          writeFileSync(join(home, name), await make());
      });
  }

  async #attempt(document: Queued, work: () => Promise<void>): Promise<void> {
    try {
      if (!this.#failed.has(document)) await work();
    } catch (error) {
      if (error instanceof BrowserStopped) throw error;
      this.#failed.add(document);
      document.fail(error);
    }
  }

  async #print(browser: Browser, root: string, reporter: Reporter): Promise<void> {
    // It loads while the first pages are printed.
    const finishing = import("./finish.ts");
    const total = this.#queue.reduce((sum, { pages }) => sum + pages, 0);
    const progress = reporter.progress("Printing pages", total);
    const waiting = this.#queue.flatMap((document) => document.gatherings.map((part) => [document, part] as const));
    const printer = [
      await inBrowser(this.#queue[0].title, browser.version()),
      programDigest("src/publish/print/tab.ts", "src/publish/browser.ts"),
      rendererName("print"),
    ];
    const left = new Map(this.#queue.map((document) => [document, document.gatherings.length]));
    const printed = new Map<string, Promise<void>>();
    const work = async (): Promise<void> => {
      let tab: Tab | undefined;
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const [document, part] = next;
        const { name, firstPage, fonts, pages } = part;
        const { title, metadata } = document;
        await this.#attempt(document, async () => {
          const request = { url: `${root}${name}/`, tagged: Boolean(metadata), fonts, title, firstPage };
          const print = (): Promise<Uint8Array> => inBrowser(title, (tab ??= new Tab(browser)).print(request));
          const save = (pdf: Uint8Array): void => writeFileSync(this.#pathOf(name, "pdf"), pdf);
          if (!printed.has(name)) printed.set(name, this.#unlessKept(document, part, printer, print).then(save));
          await printed.get(name);
          left.set(document, left.get(document)! - 1);
          if (left.get(document)! > 0) return;
          const parts = document.gatherings.map((part) => readFileSync(this.#pathOf(part.name, "pdf")));
          const { finishPdf } = await finishing;
          await document.deliver(await finishPdf(parts, document.outline, metadata), document.pages, browser);
        });
        progress.advance(pages);
      }
    };
    const stop = (error: unknown): never => {
      waiting.length = 0;
      throw error;
    };
    const tabs = Array.from({ length: Math.min(TABS, availableParallelism() + 1, Math.ceil(total / MOST_PAGES)) }, () =>
      work().catch(stop),
    );
    await Promise.allSettled(tabs);
    progress.done();
    await Promise.all(tabs);
  }

  /** A gathering's PDF depends on its frames, fonts and pictures, and on what prints it. */
  async #unlessKept(
    document: Queued,
    part: Pending,
    printer: unknown,
    print: () => Promise<Uint8Array>,
  ): Promise<Uint8Array> {
    if (document.keptAs === undefined) return print();
    const entry = `${document.keptAs}.${document.gatherings.indexOf(part)}`;
    const pictures = part.pictured && treeDigest(join(this.#scratch, "files", document.name), [""]);
    const key = keyOf(printer, part.name, Boolean(document.metadata), pictures);
    return this.#kept.getOrMake(entry, key, print);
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
