#!/usr/bin/env node
import { importSource } from "./source.mjs";

const { main } = await importSource("cli/main");
await main(process.argv.slice(2));
