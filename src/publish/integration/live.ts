// The site under Astro's dev server. It is read again after every edit, and a mistake is shown until it is mended.
import type { IncomingMessage, ServerResponse } from "node:http";
import { dirname, join } from "node:path";
import type { HookParameters } from "astro";
import { lookup } from "mrmime";
import type { Plugin, ViteDevServer } from "vite";
import { markup } from "../../base/markup.ts";
import { silent, type Reporter } from "../../base/report.ts";
import type { Disk } from "../../project/disk/disk.ts";
import { isInside } from "../../project/disk/inside.ts";
import { plainError } from "../../project/disk/system-error.ts";
import type { Address } from "../../project/site/address.ts";
import { loadSiteSettings } from "../../project/site/settings-file.ts";
import { withWorkspace } from "../../project/workspace/workspace.ts";
import { DiskWorld } from "../../project/world.ts";
import { gatherCollections } from "../build.ts";
import { prepareSite, type PreparedSite } from "../site/job.ts";
import { moduleId } from "../astro/modules.ts";

type RefreshContent = HookParameters<"astro:server:setup">["refreshContent"];

/** An editor may save a file in several steps. */
const SETTLING_MS = 80;

const messageOf = (error: unknown): string => (plainError(error) ?? (error as Error)).message;

/** Vite's client reloads it when the mistake has been mended. */
const mistakePage = (message: string): string =>
  markup`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
<meta name="viewport" content="width=device-width"><title>Zebrapress</title>
<script type="module" src="/@vite/client"></script>
<body style="font:1.2rem/1.5 system-ui;max-width:44rem;margin:4rem auto;padding:0 1rem">
<h1>The site cannot be shown yet</h1><p role="alert" style="white-space:pre-wrap">${message}</p>
<p>This page comes back by itself when you save the mended file.</p>`.html;

export class LiveSite {
  /** The last one that could be read. */
  site?: PreparedSite;
  #mistake?: string;
  #disk?: Disk;
  #notes = new Set<string>();
  readonly #folder: string;
  readonly #address: () => Address;
  readonly #reporter: Reporter;

  readonly #lazy: boolean;
  /** Reads the folder again if it has changed. Requests wait for it, so that no page mixes old puzzles with new. */
  #catchUp = (): Promise<void> => Promise.resolve();

  /** A `lazy` site is read only when a page of it is asked for, so that it takes no time from the workbench. */
  constructor(folder: string, address: () => Address, reporter: Reporter, lazy = false) {
    this.#lazy = lazy;
    [this.#folder, this.#address, this.#reporter] = [folder, address, reporter];
  }

  /** Reads the folder, and holds its lock only meanwhile. A note is given once for as long as it holds. */
  async read(): Promise<void> {
    const [said, notes] = [this.#notes, new Set<string>()];
    const note = (message: string): void => {
      if (!said.has(message) && !notes.has(message)) this.#reporter.note(message);
      notes.add(message);
    };
    try {
      this.site = await withWorkspace(this.#folder, async (workspace) => {
        const world = (this.#disk = new DiskWorld(workspace.folder));
        // A mistake in the settings shows before any puzzle is made.
        loadSiteSettings(world);
        // Only at the start: a recipe that is being typed must not leave puzzles behind.
        if (!this.site) await gatherCollections(workspace, {}, { ...this.#reporter, note });
        return prepareSite(workspace, world, this.#address(), { ...silent, note });
      });
      if (this.#mistake !== undefined) this.#reporter.note("That is mended.");
      this.#mistake = undefined;
    } catch (error) {
      this.#fail(error);
    }
    this.#notes = notes;
  }

  #fail(error: unknown): void {
    if (messageOf(error) !== this.#mistake) console.error(`error: ${messageOf(error)}`);
    this.#mistake = messageOf(error);
  }

  watch(server: ViteDevServer, refreshContent: RefreshContent): void {
    const watched = (): string[] => [
      ...["content", "public", "dist/books"].map((name) => join(this.#folder, name)),
      // A picture or a style sheet may lie anywhere in the folder, and may still be missing.
      ...(this.#disk?.reads ?? []).map(([, path]) => path).filter((path) => isInside(this.#folder, dirname(path))),
    ];
    const show = async (): Promise<void> => {
      const job = server.moduleGraph.getModuleById(moduleId("job"));
      if (job) server.moduleGraph.invalidateModule(job);
      await refreshContent?.({ loaders: ["zebrapress"], context: { job: this.site?.job } });
    };
    const update = async (): Promise<void> => {
      await this.read();
      server.watcher.add((paths = watched()));
      if (this.#mistake === undefined) await show().catch((error) => this.#fail(error));
    };
    let [paths, updates, isStale] = [watched(), Promise.resolve(), this.#lazy];
    this.#catchUp = () => {
      if (isStale) updates = updates.then(update);
      isStale = false;
      return updates;
    };
    const changed = async (): Promise<void> => {
      isStale = true;
      if (!this.#lazy) await this.#catchUp();
      server.ws.send({ type: "full-reload" });
    };
    let timer: NodeJS.Timeout | undefined;
    server.watcher.add(paths).on("all", (_, file) => {
      if (!paths.some((path) => isInside(path, file))) return;
      clearTimeout(timer);
      timer = setTimeout(changed, SETTLING_MS);
    });
  }

  /** Answers after Vite has checked the request, and before Astro looks for a route. */
  plugin(): Plugin {
    return {
      name: "zebrapress-live",
      enforce: "pre",
      configureServer: (server) => () =>
        server.middlewares.use((request, response, next) => {
          this.#answer(request, response).then((answered) => answered || next(), next);
        }),
    };
  }

  async #answer(request: IncomingMessage & { originalUrl?: string }, response: ServerResponse): Promise<boolean> {
    const [{ base }, [url]] = [this.#address(), request.originalUrl!.split("?")];
    if (!`${url}/`.startsWith(base)) return false;
    await this.#catchUp();
    const asset = this.site?.assets.find(({ path }) => base + encodeURI(path) === url);
    if (asset) {
      const bytes = await asset.make();
      response.writeHead(200, { "content-type": lookup(asset.path) ?? "application/octet-stream" }).end(bytes);
    } else if (this.#mistake !== undefined)
      response.writeHead(500, { "content-type": "text/html" }).end(mistakePage(this.#mistake));
    return response.writableEnded;
  }
}
