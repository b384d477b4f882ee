#!/usr/bin/env node
import { importSource } from "./source.mjs";

const { main } = await importSource("cli/main", "joined/main");
await main(process.argv.slice(2));
