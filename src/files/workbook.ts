import { readSheet } from "read-excel-file/node";
import { readBytes } from "./read.ts";

export async function readWorkbook(path: string): Promise<string[][]> {
  const rows = await readSheet(Buffer.from(readBytes(path)));
  return rows.map((row) => row.map((cell) => String(cell ?? "")));
}
