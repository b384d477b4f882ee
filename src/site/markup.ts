/** Characters that XML does not allow, even escaped. */
// eslint-disable-next-line no-control-regex
const ILLEGAL = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|\p{Cs}/gu;

export const xmlSafe = (text: string): string => text.replace(ILLEGAL, "");

/** Text as it must be written in HTML or XML, between tags or in a quoted attribute. */
export const escaped = (text: string): string =>
  xmlSafe(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
