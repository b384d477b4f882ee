import { markup } from "../../../base/markup.ts";
import { part } from "../../play/elements/dom.ts";

/** Writes the HTML that puts a puzzle in another page. Only the browser is sure to know the site's host. */
export class EmbedCode extends HTMLElement {
  connectedCallback(): void {
    const box = part<HTMLTextAreaElement>(this, "textarea");
    box.value = markup`<iframe src="${location.origin + location.pathname}?view=embed" title="${document.title}"
      width="100%" height="760" style="border:0" allow="clipboard-write; web-share"></iframe>`.html;
    box.onfocus = () => box.select();
  }
}
