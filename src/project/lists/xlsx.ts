// What we use of SheetJS. The compiled package has just this bundled in, at a small part of its weight.
export { SSF, read, utils } from "@e965/xlsx";
export type { CellObject, WorkBook, WorkSheet } from "@e965/xlsx";
