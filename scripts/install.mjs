// Installs the packages if a clone lacks them, or has others than the lock file names. It may use only Node itself.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => (existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")) : undefined);

const { dependencies, devDependencies } = read("package.json");
const locked = read("package-lock.json")?.packages;

function isInstalled(name) {
  const version = read(`node_modules/${name}/package.json`)?.version;
  return version !== undefined && version === (locked?.[`node_modules/${name}`]?.version ?? version);
}

// npm, pnpm and Yarn each write their file last, so an install that was cut short has none.
const finished = [".package-lock.json", ".modules.yaml", ".yarn-integrity"].some((mark) =>
  existsSync(join(root, "node_modules", mark)),
);

if (!finished || !Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  if (process.argv.includes("--no-install") || !/^(0|false|)$/i.test(process.env.ZEBRAPRESS_NO_INSTALL ?? "")) {
    console.error("error: The packages are not installed, and installing is forbidden.\nRun `npm ci`.");
    process.exit(1);
  }
  console.error("Installing the packages…");
  // No package needs its install script. The other flags undo what the npm that called us may have been told.
  const flags = "--include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global --location=project";
  const { status } = spawnSync(`npm ${locked ? "ci" : "install"} ${flags}`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error("error: The packages could not be installed.\nCheck the network, then run `npm ci`.");
    process.exit(1);
  }
}
