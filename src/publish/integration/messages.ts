import type { AstroIntegrationLogger } from "astro";
import { AstroError } from "astro/errors";
import { ZebrapressError } from "../../base/errors.ts";
import { silent, type Reporter } from "../../base/report.ts";
import { plainError } from "../../project/disk/system-error.ts";

/** Astro shows its own kind of error as a cause and a hint. */
export async function inAstro<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const known = error instanceof ZebrapressError ? error : plainError(error);
    throw known ? new AstroError(known.problem, known.remedy) : error;
  }
}

export const reporterFor = (logger: AstroIntegrationLogger): Reporter => ({
  ...silent,
  note: (message) => logger.info(message),
});
