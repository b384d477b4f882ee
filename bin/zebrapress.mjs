#!/usr/bin/env node
import "./load.mjs";

const { main } = await import("../src/cli/main.ts");
await main(process.argv.slice(2));
