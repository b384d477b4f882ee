import type { Command } from "commander";
import { InputError } from "../base/errors.ts";

/** Settings that people keep for npm's own sake, and that are not meant for us. */
const isNpmsOwn = (flag: string, value: string): boolean =>
  flag === "--force" || (flag === "--jobs" && value === "max");

/**
 * npm keeps the flags that come before `--` for itself: `--seed=42` arrives as npm_config_seed=42, and `--seed 42` as
 * npm_config_seed=true with a stray argument. This puts them back together where that can be done for certain.
 */
export function restoreFlags(program: Command, [name, ...args]: readonly string[], env: NodeJS.ProcessEnv): string[] {
  const command = program.commands.find((known) => known.name() === name);
  if (!command) return name === undefined ? [] : [name, ...args];

  const whole: string[] = [];
  const parted: string[] = [];
  for (const { long: flag, required, optional, negate } of command.options) {
    const value = flag && env[`npm_config_${flag.slice(negate ? 5 : 2).replaceAll("-", "_")}`];
    if (!flag || value === undefined || isNpmsOwn(flag, value)) continue;
    // `--no-hints` arrives as an empty npm_config_hints.
    if (negate) whole.push(...(value === "" ? [flag] : []));
    else if (value === "true") (required || optional ? parted : whole).push(flag);
    else if (required || optional) whole.push(...value.split("\n\n").map((each) => `${flag}=${each}`));
  }

  const firstFlag = args.findIndex((arg) => arg.startsWith("-"));
  const strays = firstFlag < 0 ? args : args.slice(0, firstFlag);
  const rest = [...whole, ...args.slice(strays.length)];
  if (parted.length > 1 || (parted.length === 1 && strays.length > 1)) {
    const script = env.npm_lifecycle_event ?? "zebrapress";
    const example = [...parted.map((flag) => `${flag} ${flag.slice(2).toUpperCase()}`), ...rest].join(" ");
    throw new InputError(
      `npm has lost which value belongs to which flag (${[...parted, ...strays].join(" ")}).`,
      `Put -- before the flags: npm run ${script} -- ${script === "zebrapress" ? `${name} ` : ""}${example}`,
    );
  }
  return [name, ...parted, ...strays, ...rest];
}
