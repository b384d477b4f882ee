import { CheckError, InputError, ZebrapressError } from "../../base/errors.ts";
import { samePath } from "../../project/disk/write.ts";

type Named = { readonly name: string };

/** Why some books of a run were not printed. One book's fault holds back no other. */
export class Failures {
  readonly #names: readonly string[];
  readonly #errors = new Map<string, ZebrapressError>();

  constructor(collections: readonly Named[]) {
    this.#names = collections.map(({ name }) => name);
  }

  /** Keeps a collection's first error. One that the user cannot act on is thrown again. */
  add(name: string, error: unknown): void {
    if (!(error instanceof ZebrapressError)) throw error;
    if (!this.#errors.has(name)) this.#errors.set(name, error);
  }

  /** One error that names each book with its cause and remedy. */
  asOne(): ZebrapressError | undefined {
    const failed = this.#names.filter((name) => this.#errors.has(name));
    if (failed.length === 0) return undefined;
    const errors = failed.map((name) => this.#errors.get(name)!);
    // A fault that they all share, such as a wrong flag, is no one book's.
    if (failed.length === this.#names.length && errors.every(({ message }) => message === errors[0].message))
      return errors[0];
    const told = errors.map(({ problem }, index) => `The book "${failed[index]}" was not printed. ${problem}`);
    const problem = told.map((line, index) => (index < told.length - 1 ? `${line}\n${errors[index].remedy}` : line));
    const Kind = errors.every((error) => error instanceof InputError) ? InputError : CheckError;
    return new Kind(problem.join("\n"), errors.at(-1)!.remedy);
  }
}

/** On Windows and macOS, and on some web hosts, the later of two such collections would replace the other's book. */
export function checkNamesApart({ name }: Named, all: readonly Named[]): void {
  const first = all.find((other) => samePath(other.name, name))!;
  if (first.name === name) return;
  throw new InputError(
    `The collections "${first.name}" and "${name}" differ only in case, so their books would be one file on Windows and macOS.`,
    "Rename one of them.",
  );
}
