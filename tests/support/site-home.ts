// Vitest runs this once. The folder holds the site that test files share, which the first to need it builds.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup(): () => void {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "zebrapress-sites-")));
  process.env.ZEBRAPRESS_TEST_SITES = home;
  return () => rmSync(home, { recursive: true, force: true });
}
