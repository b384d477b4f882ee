#!/usr/bin/env node
import module from "node:module";
import { importSource } from "./source.mjs";

// From Node 22, compiled code can be kept between runs.
module.enableCompileCache?.();

const { main } = await importSource("cli/main");
await main(process.argv.slice(2));
