import { CheckError, InputError, type ZebrapressError } from "../../base/errors.ts";

/** The operating system's code for a failure, such as ENOENT. */
export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** Our hidden working files mean nothing to the user, so a path in or to one is cut back to the folder that holds it. */
const usersPart = (path: string): string =>
  path.replace(/(?:^|[\\/])\.(?:[^\\/]+\.)?zebrapress(?:-[^\\/]+)?(?:[\\/].*)?$/, "") || ".";

/** A failure of the file system in plain words, or nothing if it is not one that the user can mend. */
export function plainError(error: unknown): ZebrapressError | undefined {
  const { path, dest } = (error ?? {}) as { path?: string; dest?: string };
  const exact = dest ?? path ?? "a file";
  const place = usersPart(exact);
  switch (codeOf(error)) {
    case "ENOSPC":
    case "EDQUOT":
    case "EFBIG":
      return new CheckError(
        `There is no room on the disk for ${place}.`,
        "Free some space and run the command again. What was there before is kept.",
      );
    case "EACCES":
    case "EPERM":
    case "EROFS":
      return new InputError(
        `Zebrapress is not allowed to use ${place}.`,
        "Work in a folder that you may write to, or change its permissions. Close any program that has the file open.",
      );
    case "EBUSY":
      return new CheckError(`Another program is using ${place}.`, "Close it and run the command again.");
    case "EISDIR":
      return new InputError(`A folder is in the way of ${exact}.`, "Move the folder, or name a file.");
    case "ENOTDIR":
    case "EEXIST":
      return new InputError(`A file is in the way of ${exact}.`, "Move the file, or name another folder.");
    case "ELOOP":
      return new InputError(`The link ${exact} leads back to itself.`, "Remove the link, or point it elsewhere.");
    case "ENAMETOOLONG":
      return new InputError(`The name of ${place.slice(0, 200)} is too long.`, "Use a shorter name or folder.");
    case "EMFILE":
    case "ENFILE":
      return new CheckError("Too many files are open.", "Close other programs, or raise the limit (`ulimit -n`).");
    default:
      return undefined;
  }
}
