/** A failure that the user can act on. It is shown as its cause and remedy, with no stack trace. */
export abstract class ZebrapressError extends Error {
  abstract readonly exitCode: 1 | 2;
  readonly problem: string;
  readonly remedy: string;

  constructor(problem: string, remedy: string) {
    super(`${problem}\n${remedy}`);
    this.problem = problem;
    this.remedy = remedy;
  }
}

/** The input or the call is wrong. */
export class InputError extends ZebrapressError {
  override readonly name = "InputError";
  readonly exitCode = 2;
}

/** A check failed, or the machine could not do the job. */
export class CheckError extends ZebrapressError {
  override readonly name = "CheckError";
  readonly exitCode = 1;
}
