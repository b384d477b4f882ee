export { PAPERS } from "./printers.ts";
