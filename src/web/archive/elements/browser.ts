import { part } from "../../play/elements/dom.ts";
import { readProgress } from "../../play/progress.ts";
import { say } from "../../../words/language/say.ts";
import { FIELDS, filtered, type Filters } from "../filter.ts";
import { listingTitle, pagerHtml, pagesOf, rowsHtml, type ListWords } from "../list.ts";
import { randomPuzzle } from "../pick.ts";
import { fetchIndex, type Listed } from "../puzzle-index.ts";
import { onProgress, showStatuses } from "./statuses.ts";

export interface BrowserSetup extends ListWords {
  /** The address of the list of all puzzles, which filters are added to. */
  home: string;
  /** What this static page shows. */
  filters: Filters;
  page: number;
}

/** Filters and sorts the list in place. The address always says what is shown, so it can be kept or shared. */
export class PuzzleBrowser extends HTMLElement {
  private readonly setup = JSON.parse(this.dataset.setup ?? "") as BrowserSetup;
  private readonly form = part<HTMLFormElement>(this, "form");
  private readonly firstPath = location.pathname;
  private readonly titleEnding = document.title.slice(document.title.lastIndexOf(" · "));
  private index?: Promise<Listed[]>;
  private page = 1;

  connectedCallback(): void {
    this.form.addEventListener("input", (event) => {
      // Each letter typed should not cost a press of Back.
      const typing = event.target instanceof HTMLInputElement;
      this.go(this.hrefOf(1), typing && new URLSearchParams(location.search).has("q"));
    });
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.addEventListener("click", (event) => this.follow(event));
    addEventListener("popstate", () => this.readAddress());
    // A browser may put back the fields' earlier values after this script has run.
    addEventListener("pageshow", () => this.readAddress());
    onProgress(() => this.index && void this.show());
    this.readAddress();
  }

  private field(name: string): HTMLInputElement | HTMLSelectElement | null {
    return this.form.querySelector(`[name="${name}"]`);
  }

  private get filters(): Filters {
    const values = FIELDS.map((name) => [name, this.field(name)?.value ?? ""]);
    return Object.fromEntries(values.filter(([, value]) => value !== "")) as Filters;
  }

  private hrefOf(page: number): string {
    const query = new URLSearchParams({ ...this.filters, ...(page > 1 && { page: String(page) }) }).toString();
    return this.setup.home + (query && `?${query}`);
  }

  private go(href: string, replace = false): void {
    history[replace ? "replaceState" : "pushState"](null, "", href);
    this.readAddress(true);
  }

  private readAddress(changed = false): void {
    const query = new URLSearchParams(location.search);
    const { filters, page } = location.pathname === this.firstPath ? this.setup : { filters: {} as Filters, page: 1 };
    for (const name of FIELDS) {
      const [field, value] = [this.field(name), query.get(name) ?? filters[name] ?? ""];
      if (field && field.value !== value) field.value = value;
      // An old link may name a collection or theme that is gone.
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = "";
    }
    this.page = Math.max(1, Math.floor(Number(query.get("page") ?? page)) || 1);
    part(this, "[data-clear]").hidden = Object.keys(this.filters).length === 0;
    if (changed || this.index || location.search) void this.show();
  }

  private follow(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.matches("[data-random]")) {
      event.preventDefault();
      void this.openRandom();
    } else if (link.matches("[data-clear]") || (this.index && link.closest(".pager"))) {
      event.preventDefault();
      this.go(link.href);
      part(this, "h1").focus();
    }
  }

  private async passing(): Promise<Listed[] | undefined> {
    const { base, phrasebook } = this.setup;
    const listed = await (this.index ??= fetchIndex(base)).catch(() => undefined);
    if (listed) return filtered(listed, this.filters, phrasebook.code, readProgress());
    this.index = undefined;
    part(this, "[role=status]").textContent = say(phrasebook, "site.browse.failed");
    return undefined;
  }

  private async openRandom(): Promise<void> {
    const matches = await this.passing();
    if (!matches?.length) return;
    const { base, phrasebook } = this.setup;
    location.assign(`${base}puzzles/${randomPuzzle(matches, phrasebook.code, readProgress()).id}/`);
  }

  private async show(): Promise<void> {
    const matches = await this.passing();
    if (!matches) return;
    const { phrasebook } = this.setup;
    const pages = pagesOf(matches);
    const { number, of, total: count, rows } = pages[Math.min(this.page, pages.length) - 1];
    const title = listingTitle(phrasebook, this.filters);
    document.title = title + this.titleEnding;
    part(this, "h1").textContent = title;
    part(this, "[role=status]").textContent = say(phrasebook, count > 0 ? "site.puzzles" : "site.browse.none", {
      count,
    });
    part(this, "[data-random]").hidden = count === 0;
    part(this, ".puzzle-list").innerHTML = rowsHtml(rows, this.setup);
    part(this, "[data-pager]").innerHTML = pagerHtml(number, of, (to) => this.hrefOf(to), phrasebook);
    showStatuses();
  }
}
