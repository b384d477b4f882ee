import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Browser } from "puppeteer-core";
import { FLAT_FONTS, type Gathering } from "../../web/print/job.ts";
import type { Frame } from "../../draw/frame.ts";
import { copy, remove } from "../../project/disk/write.ts";
import { CheckError, ZebrapressError } from "../../base/errors.ts";
import { digestOf, keyOf, treeDigest } from "../../project/disk/digests.ts";
import { rendererName } from "../astro/renderer.ts";
import { programDigest } from "../inputs.ts";
import { Store } from "../store.ts";
import { runAstro } from "../astro/run.ts";
import { firstLine, killBrowser, launchBrowser, type BrowserOptions } from "../browser.ts";
import { fontFaceCss, type FontFile } from "../fonts/fonts.ts";
import type { Reporter } from "../../base/report.ts";
import { serveFolder } from "../serve.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { Metadata, Outline } from "./finish.ts";
import { Tab } from "./tab.ts";

/** A typeset book or set of worksheets. */
export interface Document {
  readonly title: string;
  readonly language: string;
  readonly pages: readonly Frame[];
  readonly outline: Outline;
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

/** A run of a document's pages. */
interface Part {
  readonly name: string;
  readonly firstPage: number;
  readonly pages: number;
  /** Of its frames and their fonts. */
  readonly digest: string;
}

interface Queued extends Omit<Document, "pages" | "fonts" | "language"> {
  readonly name: string;
  readonly pages: number;
  readonly gatherings: readonly Part[];
  readonly deliver: Delivery;
  readonly fail: (error: unknown) => void;
}

/**
 * The browser's time for a page grows with the pages around it, and an edit changes few, so a long book is printed in
 * parts and joined. Each part has its own copy of the fonts.
 */
const GATHERING = 64;
const TABS = 2;

function rethrow(error: unknown): never {
  throw error;
}

/** Prints any number of documents with one run of Astro and one browser. */
export class Press {
  readonly #workspace: Workspace;
  readonly #scratch: string;
  readonly #kept: Store;
  readonly #queue: Queued[] = [];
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
  add({ pages, fonts, language, ...document }: Document, deliver: Delivery, fail: Queued["fail"] = rethrow): void {
    const name = `document-${this.#queue.length}`;
    // One request for all the fonts is much cheaper than one for each.
    const css = fontFaceCss(fonts, ({ path }) => `data:;base64,${readFileSync(path, "base64")}`, FLAT_FONTS);
    writeFileSync(join(this.#scratch, "files", `${name}.css`), css);
    const [width, height] = [pages[0].width, pages[0].height].map((length) => Math.ceil(length / 6) * 6);
    const common = { title: document.title, language, width, height };
    const size = Math.ceil(pages.length / Math.ceil(pages.length / GATHERING));
    const gatherings: Part[] = [];
    const fontsDigest = digestOf(css);
    for (let first = 0; first < pages.length; first += size) {
      const own = pages.slice(first, first + size);
      const files = { fonts: `/files/${name}.css`, pictures: `/files/${name}/` };
      const gathering: Gathering = { ...common, ...files, pages: own };
      writeFileSync(this.#pathOf(`${name}-${first}`, "json"), JSON.stringify(gathering));
      const digest = document.keptAs ? keyOf(common, fontsDigest, own) : "";
      gatherings.push({ name: `${name}-${first}`, firstPage: first + 1, pages: own.length, digest });
    }
    this.#queue.push({ ...document, name, pages: pages.length, gatherings, deliver, fail });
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
    const steps = [
      runAstro(this.#workspace, { source: "print", job }),
      started,
      this.#makePictures(),
      import("./finish.ts"),
    ] as const;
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
    const { finishPdf } = await import("./finish.ts");
    const total = this.#queue.reduce((sum, { pages }) => sum + pages, 0);
    const progress = reporter.progress("Printing pages", total);
    const waiting = this.#queue.flatMap((document) => document.gatherings.map((part) => [document, part] as const));
    const printer = [
      await inBrowser(this.#queue[0].title, browser.version()),
      programDigest("src/publish/print/tab.ts", "src/publish/browser.ts"),
      rendererName("print"),
    ];
    const left = new Map(this.#queue.map((document) => [document, document.gatherings.length]));
    const work = async (): Promise<void> => {
      let tab: Tab | undefined;
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const [document, part] = next;
        const { name, firstPage, pages } = part;
        await this.#attempt(document, async () => {
          const request = {
            url: `${root}${name}/`,
            tagged: Boolean(document.metadata),
            title: document.title,
            firstPage,
          };
          const print = (): Promise<Uint8Array> => inBrowser(document.title, (tab ??= new Tab(browser)).print(request));
          writeFileSync(this.#pathOf(name, "pdf"), await this.#unlessKept(document, part, printer, print));
          left.set(document, left.get(document)! - 1);
          if (left.get(document)! > 0) return;
          const paths = document.gatherings.map((part) => this.#pathOf(part.name, "pdf"));
          const parts = paths.map((path) => readFileSync(path));
          paths.forEach(remove);
          await document.deliver(await finishPdf(parts, document.outline, document.metadata), document.pages, browser);
        });
        progress.advance(pages);
      }
    };
    const stop = (error: unknown): never => {
      waiting.length = 0;
      throw error;
    };
    const tabs = Array.from({ length: Math.min(TABS, availableParallelism(), waiting.length) }, () =>
      work().catch(stop),
    );
    await Promise.allSettled(tabs);
    progress.done();
    await Promise.all(tabs);
  }

  /** A gathering's PDF depends on its frames, fonts and pictures, and on what prints it. */
  async #unlessKept(
    document: Queued,
    part: Part,
    printer: unknown,
    print: () => Promise<Uint8Array>,
  ): Promise<Uint8Array> {
    if (document.keptAs === undefined) return print();
    const entry = `${document.keptAs}.${document.gatherings.indexOf(part)}`;
    const pictures = treeDigest(join(this.#scratch, "files", document.name), [""]);
    const key = keyOf(printer, part.digest, Boolean(document.metadata), pictures);
    const kept = this.#kept.get(entry, key);
    if (kept) return kept;
    const pdf = await print();
    this.#kept.put(entry, key, pdf);
    return pdf;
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
