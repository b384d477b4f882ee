// npm keeps the flags that come before `--` for itself. `--seed=42` arrives as npm_config_seed=42, and `--seed 42` as
// npm_config_seed=true with a stray argument 42. This puts them back together where that can be done for certain.

const WITH_VALUE = {
  puzzles: ["seed", "collection", "size", "grade", "count", "theme", "axis", "language", "jobs", "variant"],
  build: ["seed", "jobs", "base", "site"],
  book: ["collection", "trim", "edition", "paper", "out", "cover", "site"],
  site: ["out", "base", "site"],
  preview: ["port", "base", "out"],
};
const SWITCHES = { book: ["large-print"] };

/**
 * @param {string} command
 * @param {string[]} args what npm passed on
 * @param {Record<string, string | undefined>} env
 * @returns {{ args: string[] } | { error: string }}
 */
export function restoreFlags(command, args, env) {
  if (!Object.hasOwn(WITH_VALUE, command)) return { args };
  const kept = (flag) => env[`npm_config_${flag.replaceAll("-", "_")}`];
  const taken = WITH_VALUE[command].filter((flag) => kept(flag) !== undefined);
  const parted = taken.filter((flag) => kept(flag) === "true");
  const firstFlag = args.findIndex((arg) => arg.startsWith("-"));
  const strays = firstFlag < 0 ? args : args.slice(0, firstFlag);
  const whole = [
    ...taken.filter((flag) => !parted.includes(flag)).map((flag) => `--${flag}=${kept(flag)}`),
    ...(SWITCHES[command] ?? []).filter((flag) => kept(flag) === "true").map((flag) => `--${flag}`),
  ];
  const rest = args.slice(strays.length);

  if (parted.length > 1 || (parted.length === 1 && strays.length > 1)) {
    const example = [...parted.map((flag) => `--${flag} ${flag.toUpperCase()}`), ...whole, ...rest].join(" ");
    return {
      error:
        `npm has lost which value belongs to which flag (${parted.map((flag) => `--${flag}`).join(", ")}).\n` +
        `Put -- before the flags: npm run ${env.npm_lifecycle_event ?? command} -- ${example}`,
    };
  }
  return { args: [...parted.map((flag) => `--${flag}`), ...strays, ...whole, ...rest] };
}
