import { InputError } from "../../base/errors.ts";
import { suggest } from "../../base/suggest.ts";
import { nameKey } from "./theme.ts";

/** Matches a translation's words to an English theme's parts. A part that has none is left out, and never stays English. */
export class Glossary {
  readonly leftOut: string[] = [];

  /** Each part that has words, with them. `what` names the parts in messages. */
  paired<Part extends { name: string }, Words>(
    parts: readonly Part[],
    given: Readonly<Record<string, Words>> | undefined,
    what: string,
  ): [Part, Words][] {
    const words = new Map(Object.entries(given ?? {}).map(([name, own]) => [this.known(parts, name, what), own]));
    const lacking = parts.filter((part) => !words.has(part)).map(({ name }) => name);
    if (lacking.length > 0) this.leftOut.push(`${what}: ${lacking.join(", ")}`);
    return parts.flatMap((part): [Part, Words][] => (words.has(part) ? [[part, words.get(part)!]] : []));
  }

  known<Part extends { name: string }>(parts: readonly Part[], typed: string, what: string): Part {
    const part = parts.find(({ name }) => nameKey(name) === nameKey(typed));
    if (part) return part;
    const names = parts.map(({ name }) => name);
    throw new InputError(`the English theme has no "${typed}" among its ${what}.`, suggest(typed, names));
  }

  /** The English story that one of the translation's retells, if it names one. */
  retold<Story extends { title?: string }>(stories: readonly Story[], title?: string): Story | undefined {
    const titled = stories.map((story) => ({ name: story.title ?? "", story }));
    return title === undefined ? undefined : this.known(titled, title, "stories").story;
  }
}
