import { keptAddresses } from "./build.ts";
import { part } from "../play/elements/dom.ts";
import { rowsHtml, type ListWords } from "../archive/list.ts";
import { distinct, fetchIndex } from "../archive/puzzle-index.ts";
import { ownFirst } from "../../words/language/codes.ts";
import { showStatuses } from "../archive/elements/statuses.ts";

/** Lists the puzzles that the service worker has kept, which open with no network. */
export class KeptPuzzles extends HTMLElement {
  async connectedCallback(): Promise<void> {
    const words = JSON.parse(this.dataset.words ?? "") as ListWords;
    const root = new URL(words.base, location.href).href;
    const kept = new Set(await keptAddresses(root).catch(() => []));
    // A language's list is kept along with the first page that is read in it.
    const lists = [...kept].filter((url) => url.startsWith(`${root}lists/`));
    const listed = (await Promise.all(lists.map((url) => fetchIndex(url).catch(() => [])))).flat();
    const rows = distinct(listed).filter(({ id }) => kept.has(`${root}puzzles/${id}/`));
    part(this, ".puzzle-list").innerHTML = rowsHtml(ownFirst(rows, words.phrasebook.code), words);
    this.hidden = rows.length === 0;
    showStatuses();
  }
}
