import type { MiddlewareHandler } from "astro";

/** Hands a page's failure to the renderer. Astro would only log it, and answer with a page that gives no cause. */
export const onRequest: MiddlewareHandler = ({ locals }, next) =>
  next().catch((failure: unknown) => {
    Object.assign(locals, { failure });
    return new Response("", { status: 502 });
  });
