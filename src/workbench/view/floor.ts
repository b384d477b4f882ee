import { drawPlan } from "../../draw/plan/plan.ts";
import { fontsFor } from "../../prepare/fonts/fonts.ts";
import { openTypecase } from "../../prepare/fonts/typecase.ts";
import type { PlanFile } from "../../puzzle/plan/stored.ts";
import type { Language } from "../../words/language/language.ts";
import type { Bench } from "../bench.ts";
import { sheetOf, type ShownSheet } from "./sheet.ts";
import { BenchWorld } from "./world.ts";

const CELL = 44;

const floorsOf = ({ folder }: Bench): { world: BenchWorld } => ({ world: new BenchWorld(folder) });

/** A draft's floor, as a book would draw it. */
export function floorSheet(bench: Bench, { plan }: PlanFile, language: Language): Promise<ShownSheet> {
  const floors = bench.state(floorsOf);
  const world = (floors.world = floors.world.current());
  const frame = drawPlan(plan, { cell: CELL, colour: true, measurer: openTypecase(world, language.code) });
  return sheetOf(bench, frame, { world, language, fonts: fontsFor(world, JSON.stringify(plan), language.code) });
}
