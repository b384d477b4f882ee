// What we use of the `docx` library. The compiled package has just this bundled in, at a small part of its weight.
export {
  Document,
  ImageRun,
  Packer,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
  XmlComponent,
  BuilderElement,
} from "docx";
