// The npm scripts' way into the command. It installs what a bare clone lacks before anything is imported from it.
import "./install.mjs";
import { importSource } from "../bin/source.mjs";

const { main } = await importSource("cli/main");
await main(process.argv.slice(2), process.env);
