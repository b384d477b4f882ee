// Finds a browser, or installs one, before the tests need it.
import { ensureBrowsers } from "../src/publish/browser.ts";
import { ZebrapressError } from "../src/base/errors.ts";

try {
  await ensureBrowsers({ note: console.error });
} catch (error) {
  if (!(error instanceof ZebrapressError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = error.exitCode;
}
