// A static site can keep no secret. Sealed words are only kept from a glance, a search and a reader mode.

export const sealed = (text: string): string =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));

export const unsealed = (seal: string): string =>
  new TextDecoder().decode(Uint8Array.from(atob(seal), (letter) => letter.charCodeAt(0)));

/** Gives an element the HTML that it holds sealed, once. */
export function unseal(element: HTMLElement): void {
  if (element.dataset.sealed === undefined) return;
  element.innerHTML = unsealed(element.dataset.sealed);
  delete element.dataset.sealed;
}
