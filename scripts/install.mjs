// Installs the packages if a bare clone lacks them. It may use nothing but Node itself.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const installed = (name) => existsSync(join(root, "node_modules", name, "package.json"));

if (!Object.keys({ ...dependencies, ...devDependencies }).every(installed)) {
  console.error("Installing the packages…");
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error("error: The packages could not be installed.\nCheck the network, then run `npm ci`.");
    process.exit(1);
  }
}
