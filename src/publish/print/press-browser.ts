import { setImmediate as nextTurn } from "node:timers/promises";
import type { Browser } from "puppeteer-core";
import { CheckError, ZebrapressError } from "../../base/errors.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { killBrowser, launchBrowser, type BrowserOptions } from "../browser.ts";
import { firstLine } from "../browsers/install.ts";
import { Tab } from "./tab.ts";

/** The browser of one run of the press, and its tabs. */
export class PressBrowser {
  readonly started: Promise<Browser>;
  /** Settles once it is starting by itself, so that this thread may turn to other work. */
  readonly underWay: Promise<unknown>;
  readonly #idle: Tab[] = [];
  #version?: Promise<string>;
  #closed?: Promise<void>;

  constructor(workspace: Workspace, options: BrowserOptions) {
    const profile = workspace.scratch("browser");
    let onLaunch!: () => void;
    const launching = new Promise<void>((resolve) => (onLaunch = resolve));
    this.started = launchBrowser({ ...options, profile, onLaunch }).then((browser) => {
      // On Ctrl-C it must stop writing before its profile is removed.
      workspace.onExit(() => killBrowser(browser, profile));
      this.#idle.push(new Tab(browser));
      return browser;
    });
    // A failure to start is reported when there is something to print.
    this.underWay = Promise.race([launching.then(() => nextTurn()), this.started.catch(() => {})]);
  }

  version(): Promise<string> {
    return (this.#version ??= this.started.then((browser) => browser.version()));
  }

  /** A new tab is opened only while all the others are in use. */
  async withTab<T>(work: (tab: Tab) => Promise<T>): Promise<T> {
    const browser = await this.started;
    const tab = this.#idle.pop() ?? new Tab(browser);
    return work(tab).finally(() => (tab.worn ? tab.close() : this.#idle.push(tab)));
  }

  close(): Promise<void> {
    return (this.#closed ??= this.started.then((browser) => browser.close()).catch(() => {}));
  }
}

/** No document can be printed after this. */
export class BrowserStopped extends CheckError {}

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
