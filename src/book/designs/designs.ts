import type { DesignName } from "../interior.ts";
import type { Format } from "../page/layout.ts";
import { casebook } from "./casebook.ts";
import { classic } from "./classic.ts";
import type { Design } from "./design.ts";
import { modern } from "./modern.ts";
import { zebra } from "./zebra.ts";

const DESIGNS: Readonly<Record<DesignName, Design>> = { zebra, classic, modern, casebook };

export const designOf = ({ design = "zebra" }: Format): Design => DESIGNS[design];
