// A word processor puts its own name in a file when it saves, so an edited file is not taken for ours.
import { strFromU8, unzipSync } from "fflate";

const APPLICATION = "<Application>Zebrapress</Application>";

/** The part of a Word file that names the program that made it. */
export const OUR_MARK = {
  path: "docProps/app.xml",
  data: `<Properties xmlns="http://schemas.openxmlformats.org/officeDocument/2006/extended-properties">${APPLICATION}</Properties>`,
};

export function isOurWordFile(bytes: Uint8Array): boolean {
  const parts = unzipSync(bytes, { filter: ({ name, originalSize }) => name === OUR_MARK.path && originalSize < 1000 });
  return Object.values(parts).some((part) => strFromU8(part).includes(APPLICATION));
}
