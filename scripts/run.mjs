// The npm scripts' way into the command. It installs what a bare clone lacks before anything is imported from it.
import "./install.mjs";

await import("../bin/load.mjs");
const { main } = await import("../src/cli/main.ts");
await main(process.argv.slice(2), process.env);
