import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { checkEnding } from "../../project/disk/endings.ts";

/** Where a PDF is to go, checked before any time is spent on it. */
export function pdfPath(folder: string, path: string, flag: string): string {
  const whole = resolve(folder, path);
  const found = statSync(whole, { throwIfNoEntry: false });
  const remedy = `Give ${flag} a file's name that ends in .pdf.`;
  if (found?.isDirectory() || /(^|[\\/])$/.test(path)) throw new InputError(`"${path}" is a folder.`, remedy);
  if (found?.isFile() && found.size > 0 && extname(whole).toLowerCase() !== ".pdf")
    throw new InputError(`${path} is not a PDF, so it will not be replaced by one.`, remedy);
  checkEnding(path, flag, "PDF");
  return whole;
}

/** Where several files are to go. It need not exist yet. */
export function folderPath(folder: string, path: string, flag: string): string {
  const whole = resolve(folder, path);
  const found = statSync(whole, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new InputError(`${path} is a file.`, `Give ${flag} a folder.`);
  if (!found) checkEnding(path, flag, "a folder");
  return whole;
}
