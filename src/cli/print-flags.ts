import type { Command } from "commander";
import { BINDINGS, PRINTINGS, type Binding } from "../book/printers.ts";
import { USUAL } from "../book/resolve.ts";
import { oneOf } from "./flags.ts";

const parseInk = (text: string): string => oneOf("--ink", PRINTINGS)(text.replace(/color$/i, "colour"));

export const addBinding = (command: Command, bindings: readonly Binding[] = BINDINGS): Command =>
  command
    .option("--binding <name>", `${bindings.join(", ")} (default: ${USUAL.binding})`, oneOf("--binding", bindings))
    .option("--ink <name>", `of the pages: ${PRINTINGS.join(", ")} (default: black)`, parseInk);

export const addPrintFlags = (command: Command): Command =>
  addBinding(command).option("--listing <folder>", "also write the front cover and sample pages as images, for a shop");
