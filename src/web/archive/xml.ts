import { markup } from "../../base/markup.ts";

/** Characters that XML does not allow, even escaped. */
// eslint-disable-next-line no-control-regex
const ILLEGAL = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|\p{Cs}/gu;

export const escaped = (text: string): string => markup`${text.replace(ILLEGAL, "")}`.html;
