import type { DesignName } from "../interior.ts";
import { casebook } from "./casebook.ts";
import { classic } from "./classic.ts";
import type { Design } from "./design.ts";
import { modern } from "./modern.ts";
import { zebra } from "./zebra.ts";
import type { Format } from "../page/format.ts";

const DESIGNS: Readonly<Record<DesignName, Design>> = { zebra, classic, modern, casebook };

export const designOf = ({ design = "zebra" }: Format): Design => DESIGNS[design];
