import { Option } from "commander";
import { wholeNumber } from "./flags.ts";

export const portOption = (): Option =>
  new Option("--port <n>", "0 takes any free port (default: 4321, or any if that is in use)").argParser(
    wholeNumber("--port", 0, 65535),
  );
