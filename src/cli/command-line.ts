const quoted = (word: string): string =>
  /^[\p{L}\p{M}\p{N}_.,:/-]+$/u.test(word) ? word : `"${word.replace(/["$`]|\\(?=["$`\\]|$)/g, "\\$&")}"`;

type FlagValue = string | number | boolean | readonly string[] | undefined;

/** A command as the user would type it to do the same again. A flag with no value is left out. */
export function commandLine(command: string, flags: Readonly<Record<string, FlagValue>>): string {
  const words = Object.entries(flags).flatMap(([flag, value]) => {
    if (!value) return [];
    if (value === true) return [`--${flag}`];
    // A value that starts with a dash would be taken for the next flag.
    return [`--${flag}${String(value).startsWith("-") ? "=" : " "}${quoted(String(value))}`];
  });
  return ["zebrapress", command, ...words].join(" ");
}
