// What we use of the `docx` library. The compiled package has just this bundled in, at a small part of its weight.
export {
  BuilderElement,
  Document,
  Header,
  ImageRun,
  Packer,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
} from "docx";
export type { IParagraphOptions, IParagraphStyleOptions, ITableCellOptions } from "docx";
