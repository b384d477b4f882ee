// The npm scripts' way into the command: installs what a bare clone lacks, and undoes what npm does to flags.
import "./install.mjs";
import { restoreFlags } from "./npm-flags.mjs";

const [command, ...given] = process.argv.slice(2);
const restored = restoreFlags(command, given, process.env);
if ("error" in restored) {
  console.error(`error: ${restored.error}`);
  process.exit(2);
}
process.argv.splice(3, Infinity, ...restored.args);
await import("../bin/zebrapress.mjs");
