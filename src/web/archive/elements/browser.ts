import { markup } from "../../../base/markup.ts";
import { fill, part, parts } from "../../play/elements/dom.ts";
import { readProgress } from "../../play/progress.ts";
import { say } from "../../../words/language/say.ts";
import { EVERY_LANGUAGE, FIELDS, filtered, numberIn, staysInLanguage, type Filters } from "../filter.ts";
import { listingTitle, pagerHtml, listPagesOf, rowsHtml, themeChoices, type ListWords } from "../list.ts";
import { randomPuzzle } from "../pick.ts";
import { Lists, type Listed } from "../puzzle-index.ts";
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
  readonly #setup = JSON.parse(this.dataset.setup ?? "") as BrowserSetup;
  readonly #form = part<HTMLFormElement>(this, "form");
  readonly #firstPath = location.pathname;
  readonly #titleEnding = document.title.slice(document.title.lastIndexOf(" · "));
  readonly #lists = new Lists(this.#setup.base, this.#setup.phrasebook.code);
  /** The list that the filters last asked for. */
  #index?: Promise<Listed[]>;
  #page = 1;
  /** Whether the list has been drawn from the index. */
  #drawn = false;
  /** The field whose change made the latest entry in the history. */
  #changing: EventTarget | null = null;

  connectedCallback(): void {
    this.#form.addEventListener("input", (event) => {
      // Each letter typed, or each arrow key in a list, should not cost a press of Back.
      this.#go(this.#hrefOf(1), event.target === this.#changing);
      this.#changing = event.target;
    });
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.addEventListener("click", (event) => this.#follow(event));
    addEventListener("popstate", () => {
      this.#changing = null;
      this.#readAddress();
    });
    // A browser may put back the fields' earlier values after this script has run.
    addEventListener("pageshow", () => this.#readAddress());
    onProgress(() => this.#index && void this.#show());
    this.#readAddress();
  }

  #field(name: string): HTMLInputElement | HTMLSelectElement | null {
    return this.#form.querySelector(`[name="${name}"]`);
  }

  get #filters(): Filters {
    const values = FIELDS.map((name) => [name, this.#field(name)?.value ?? ""]);
    return Object.fromEntries(values.filter(([, value]) => value !== "")) as Filters;
  }

  #hrefOf(page: number): string {
    const query = new URLSearchParams({ ...this.#filters, ...(page > 1 && { page: String(page) }) }).toString();
    return this.#setup.home + (query && `?${query}`);
  }

  #go(href: string, replace = false): void {
    this.#changing = null;
    history[replace ? "replaceState" : "pushState"](null, "", href);
    this.#readAddress(true);
  }

  #readAddress(changed = false): void {
    const query = new URLSearchParams(location.search);
    const { filters, page } = location.pathname === this.#firstPath ? this.#setup : { filters: {} as Filters, page: 1 };
    this.#offerThemes(query.get("language"), query.get("theme"));
    for (const name of FIELDS) {
      const [field, value] = [this.#field(name), query.get(name) ?? filters[name] ?? ""];
      if (field && field.value !== value) field.value = value;
      // An old link may name a collection or theme that is gone.
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = "";
    }
    this.#page = Math.max(1, Math.floor(Number(query.get("page") ?? page)) || 1);
    part(this, "[data-clear]").hidden = Object.keys(this.#filters).length === 0;
    this.#linkLanguages();
    if (changed || this.#index || location.search) void this.#show();
  }

  #offerThemes(language: string | null, wanted: string | null): void {
    const own = themeChoices(
      this.#setup,
      language === EVERY_LANGUAGE ? undefined : language || this.#setup.phrasebook.code,
    );
    // A link from another language's page may name a theme that only that language has.
    const others = themeChoices(this.#setup).filter(
      ([id]) => (own.length === 0 || id === wanted) && !own.some(([known]) => known === id),
    );
    const choices = [["", say(this.#setup.phrasebook, "site.browse.any")], ...own, ...others];
    const options = choices.map(
      ([id, name, code]) => markup`<option value="${id}"${code && markup` lang="${code}"`}>${name}</option>`,
    );
    fill(part(this, "[name=theme]"), markup`${options}`);
  }

  /** Another language's list keeps the filters, but for the language itself. */
  #linkLanguages(): void {
    const query = new URLSearchParams(this.#filters);
    query.delete("language");
    for (const link of parts<HTMLAnchorElement>(document, ".languages a")) {
      link.pathname = link.pathname.slice(0, link.pathname.lastIndexOf("browse/") + "browse/".length);
      link.search = query.toString();
    }
  }

  #follow(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.matches("[data-random]")) {
      event.preventDefault();
      void this.#openRandom();
    } else if (link.matches("[data-clear]") || (this.#index && link.closest(".pager"))) {
      event.preventDefault();
      this.#go(link.href);
      part(this, "h1").focus();
    }
  }

  async #listFor(filters: Filters): Promise<Listed[]> {
    const own = await this.#lists.own();
    return staysInLanguage(own, filters, this.#setup.phrasebook.code) ? own : this.#lists.all();
  }

  async #passing(): Promise<Listed[] | undefined> {
    const { phrasebook } = this.#setup;
    const asked = (this.#index = this.#listFor(this.#filters));
    const listed = await asked.catch(() => undefined);
    // The filters have changed since, and the later call shows what they ask for.
    if (asked !== this.#index) return undefined;
    const failure = part(this, ".failure");
    failure.hidden = listed !== undefined;
    if (listed) return filtered(listed, this.#filters, phrasebook.code, readProgress());
    this.#index = undefined;
    this.#empty("");
    failure.scrollIntoView({ block: "nearest" });
    return undefined;
  }

  /** What the page came with is not what the filters ask for, so it goes until the index is here. */
  #empty(status: string): void {
    for (const stale of parts(this, ".puzzle-list, [data-pager]")) stale.replaceChildren();
    part(this, "[role=status]").textContent = status;
  }

  async #openRandom(): Promise<void> {
    const matches = await this.#passing();
    if (!matches?.length) return;
    const { base, phrasebook } = this.#setup;
    const pick = (among: readonly Listed[]): Listed | undefined =>
      randomPuzzle(among, this.#filters.language ?? phrasebook.code, readProgress());
    // All that pass the filters may need earlier answers.
    const picked = pick(matches) ?? pick((await this.#index) ?? []);
    if (picked) location.assign(`${base}puzzles/${picked.id}/`);
  }

  #titleOf(collection: string): string {
    return (
      parts<HTMLOptionElement>(this, "[name=collection] option").find(({ value }) => value === collection)?.text ??
      collection
    );
  }

  async #show(): Promise<void> {
    const { phrasebook } = this.#setup;
    if (!this.#drawn) this.#empty(say(phrasebook, "site.browse.loading"));
    const matches = await this.#passing();
    if (!matches) return;
    this.#drawn = true;
    const pages = listPagesOf(matches);
    const { number, of, total: count, rows } = pages[Math.min(this.#page, pages.length) - 1];
    const title = listingTitle(phrasebook, this.#filters);
    document.title = title + this.#titleEnding;
    part(this, "h1").textContent = title;
    part(this, "[role=status]").textContent = say(phrasebook, count > 0 ? "site.puzzles" : "site.browse.none", {
      count,
    });
    part(this, "[data-random]").hidden = count === 0;
    part(this, ".puzzle-list").innerHTML =
      numberIn(this.#filters.q) === undefined
        ? rowsHtml(rows, this.#setup)
        : rowsHtml(rows, this.#setup, true, (name) => this.#titleOf(name));
    part(this, "[data-pager]").innerHTML = pagerHtml(number, of, (to) => this.#hrefOf(to), phrasebook);
    showStatuses();
  }
}
