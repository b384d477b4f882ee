// Run by npm after an install in a clone, and before it packs. The command works without lib/; the library does not.
import { existsSync } from "node:fs";

if (process.env.npm_command === "pack" || process.env.npm_command === "publish") await import("./install.mjs");

if (existsSync(new URL("../node_modules/typescript", import.meta.url))) await import("./compile.mjs");
else console.error("The library in lib/ was not built, since the development packages are not installed.");
