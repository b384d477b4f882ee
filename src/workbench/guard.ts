// The workbench can change the user's files, so it answers only its own page.
import type { IncomingMessage } from "node:http";
import { LOOPBACK } from "../publish/serve.ts";

/** On every answer. The page runs only our scripts, calls no other host, and cannot be put in a frame. */
export const GUARDING_HEADERS = {
  "content-security-policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; " +
    "form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
};

/** Why a request is refused, if it is. A link from anywhere may open the `page` itself, which holds nothing. */
export function refusalOf({ headers, method, socket }: IncomingMessage, page: boolean): string | undefined {
  const { host = "", origin, "sec-fetch-site": site = "none", "content-type": type = "" } = headers;
  if (![LOOPBACK, "localhost"].some((name) => host === `${name}:${socket.localPort}`))
    return `The workbench answers only at http://${LOOPBACK}:${socket.localPort}/workbench/.`;
  const isForeign = (origin !== undefined && origin !== `http://${host}`) || !["same-origin", "none"].includes(site);
  if (isForeign && !(page && method === "GET")) return "The workbench answers only its own page.";
  // No form on another site can send this type.
  if (method !== "GET" && !/^application\/json\b/.test(type)) return "The workbench takes only JSON.";
  return undefined;
}
