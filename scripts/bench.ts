import { Command } from "commander";
import { benchBooks, benchBuild, benchScale } from "./bench/build.ts";
import { benchCheck } from "./bench/check.ts";
import { benchClues } from "./bench/clues.ts";
import { benchCurve } from "./bench/curve.ts";
import { benchGrades } from "./bench/grades.ts";
import { benchNotes } from "./bench/notes.ts";
import { benchPictures } from "./bench/pictures.ts";
import { benchPlanCheck, benchPlanClues, benchPlanSpeed } from "./bench/plans.ts";
import { benchRebuild } from "./bench/rebuild.ts";
import { benchDevices, benchGenerator, benchSpeed } from "./bench/speed.ts";
import { benchPlanSteps, benchSteps } from "./bench/steps.ts";
import { benchWorkbench } from "./bench/workbench.ts";
import { benchJobs } from "./bench/jobs.ts";

const program = new Command("npm run bench --").description("Measures Zebrapress. docs/performance.md has the method.");
program
  .command("build", { isDefault: true })
  .description("each stage of the default build, and play")
  .action(benchBuild);
program
  .command("rebuild <other> [rounds]")
  .description("cold and cached builds, against another installed version")
  .action((other: string, rounds?: string) => benchRebuild(other, rounds));
program
  .command("jobs <other>")
  .description("exports and a print edition, against another installed version")
  .action(benchJobs);
program.command("books").description("a book of 200 puzzles, and one of 800 pages").action(benchBooks);
program
  .command("notes [folder]")
  .description("puzzle pages that are over a third notes, in the default books or a folder's")
  .action((folder?: string) => benchNotes(folder));
program
  .command("workbench")
  .description("opening a book of 200, an edit on its page, and a verdict")
  .action(benchWorkbench);
program.command("pictures").description("200 picture puzzles against 200 without").action(benchPictures);
program.command("scale").description("the default build against ten times its puzzles").action(benchScale);
program.command("generator").description("workers, memory and the largest puzzles").action(benchGenerator);
program.command("speed [script]").description("CPU a puzzle, against a plain generator").action(benchSpeed);
program.command("devices").description("whodunits and magazine puzzles against plain ones").action(benchDevices);
program.command("grades <labelled>").description("agreement with published labels").action(benchGrades);
program
  .command("clues [theme]")
  .description("a setter's voice, small print, giveaways and openings; with a theme, samples of it too")
  .option("--count <n>", "puzzles to measure", Number)
  .option("--show <n>", "puzzles to print", Number)
  .option("--seed <seed>")
  .option("--language <code>")
  .action(benchClues);
program
  .command("steps [family]")
  .description("the length of worked solutions, of grids and floor plans or of one: grid or plan")
  .action((family?: string) => {
    if (family !== "plan") benchSteps();
    if (family !== "grid") benchPlanSteps();
  });
program
  .command("check [count] [first]")
  .description("grids through the independent checker and the reader; runs with another first slot share no puzzle")
  .action(benchCheck);
program
  .command("plan-speed [script]")
  .description("CPU a floor plan, against a plain generator's 5x5")
  .action((script?: string) => benchPlanSpeed(script));
program.command("plan-clues [count]").description("floor plans' mix of facts, and giveaways").action(benchPlanClues);
program.command("plan-check [count]").description("floor plans through the independent checker").action(benchPlanCheck);
program.command("curve <svg>").description("plots the difficulty of the built-in floor plans").action(benchCurve);
await program.parseAsync();
