/** Selects the cells of any board. */
export const CELL = "[role=gridcell]";

/** An element that our own markup is sure to have. */
export function part<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

export const parts = <T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T[] => [
  ...root.querySelectorAll<T>(selector),
];

export const closestTo = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

/** Sets or removes an attribute. One that is already right is not touched, so screen readers stay quiet. */
export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const filled = new WeakMap<Element, string>();

/** Replaces an element's content only if it differs, which keeps its focus and its scroll. */
export function fill(element: Element, { html }: { html: string }): void {
  if (filled.get(element) !== html) element.innerHTML = html;
  filled.set(element, html);
}

export async function fetchJson<T>(url: string, options?: RequestInit): Promise<T> {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return (await response.json()) as T;
}

/** The path of this site on its host, such as `/club/`. */
export const siteRoot = (): string =>
  new URL(".", document.querySelector<HTMLLinkElement>("link[rel=manifest]")?.href ?? location.origin).pathname;

/** The JSON that a page has put inside one of our elements. */
export const pageData = <T>(root: ParentNode): T => JSON.parse(part(root, ":scope > script").textContent ?? "") as T;

/** The fragment holds a puzzle. The skip link would replace it, and a change of language would drop it. */
export function keepFragment(): void {
  document.addEventListener("click", (event) => {
    const translation = closestTo(event, "a[lang]");
    if (translation instanceof HTMLAnchorElement) translation.hash = location.hash;
    const target = document.getElementById(closestTo(event, 'a[href^="#"]')?.getAttribute("href")?.slice(1) ?? "");
    if (!target) return;
    event.preventDefault();
    target.tabIndex = -1;
    target.focus();
  });
}
