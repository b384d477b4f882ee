import { solutionsCounted, styleOf } from "../../project/collection/own-puzzle.ts";
import { counted } from "../../base/report.ts";
import type { Verdict } from "../../solve/verdict.ts";
import type { Mark, Step } from "../../solve/deduce/step.ts";
import { loadLanguage, languageOfPuzzle } from "../../project/languages.ts";
import type { PuzzleEntry } from "../../project/collection/puzzle-files.ts";
import { answerTable, closingAnswer } from "../../puzzle/answer-table.ts";
import { formatSize } from "../../puzzle/size.ts";
import { nameOf, sizeOf, type Category, type NamedClue, type PuzzleFile } from "../../puzzle/stored.ts";
import { textTable } from "../../export/table.ts";
import type { Language } from "../../words/language/language.ts";
import { workedSolution } from "../../words/steps/steps.ts";
import { wordPlainly } from "../../words/clues/word.ts";
import type { SolveFlags } from "./run.ts";

type Block = string | undefined | false;
type Of<Status> = Extract<Verdict, { status: Status }>;

/** A step as JSON shows it: items by name, and clues by number. */
function namedStep(categories: readonly Category[], { technique, clues, uses, marks, assume, parts }: Step): object {
  const named = ({ a, b, match }: Mark): object => ({ items: [nameOf(categories, a), nameOf(categories, b)], match });
  return {
    technique,
    clues: clues.map((index) => index + 1),
    uses: uses.map(named),
    marks: marks.map(named),
    assume: assume && named(assume),
    parts: parts?.map((part) => namedStep(categories, part)),
  };
}

function numbered(heading: string, texts: readonly string[], numbers = texts.map((_, i) => i + 1)): string {
  const line = (number: number): string =>
    `${String(number).padStart(4)}. ${texts[number - 1].replace(/\s*\n\s*/g, "\n      ")}`;
  return [heading, ...numbers.map(line)].join("\n");
}

function cluesShown(heading: string, file: PuzzleFile, language: Language, numbers?: number[]): string {
  const texts = wordPlainly(file, language).clues.map(({ text }) => text);
  return numbered(heading, texts, numbers);
}

function ownSolutionNote({ file, oddSolution }: PuzzleEntry, solution: readonly string[][]): Block {
  if (oddSolution)
    return 'Warning: the file\'s own "solution" is not a table of its items. The one above comes from the clues.';
  const wrong = file.categories.filter((_, i) =>
    file.solution?.some((row, position) => row[i] !== solution[position][i]),
  );
  const names = wrong.map(({ name }) => name).join(", ");
  return (
    wrong.length > 0 && `Warning: the file's own "solution" differs in ${names}. The one above comes from the clues.`
  );
}

function unique(entry: PuzzleEntry, { solution, grade, score, redundant }: Of<"unique">, language: Language): Block[] {
  const { file } = entry;
  const reply = file.question && closingAnswer({ ...file, solution });
  const spare =
    redundant.length === 1
      ? `Clue ${redundant[0]} is spare: it could be dropped.`
      : `${redundant.length} clues are spare: each could be dropped alone.`;
  return [
    `One solution. Grade: ${grade}, score ${score}.`,
    textTable(answerTable({ ...file, solution })),
    reply && `${file.question} ${reply}`,
    ownSolutionNote(entry, solution),
    redundant.length === 0 ? "Every clue is needed." : cluesShown(spare, file, language, redundant),
  ];
}

function ambiguous({ categories }: PuzzleFile, { count, examples }: Of<"ambiguous">): Block[] {
  const [first, second] = examples;
  const differs = (position: number, category: number): boolean =>
    first[position][category] !== second[position][category];
  const starred = (rows: readonly string[][]): string =>
    textTable({
      head: categories.map(({ name }) => name),
      rows: rows.map((row, position) => row.map((cell, i) => (differs(position, i) ? `${cell} *` : cell))),
    });
  const differences = categories.flatMap(({ name }, i) => {
    const moved = first.filter((_, position) => differs(position, i)).map((row) => row[i]);
    return moved.length > 0 ? [`  ${name}: ${moved.join(", ")}`] : [];
  });
  return [
    `${solutionsCounted(count)}. ${count === 2 ? "Here are both" : "Here are two"}, with * where they differ.`,
    ...examples.map(starred),
    ["These items differ. To tell the two apart, add a clue about one of them:", ...differences].join("\n"),
  ];
}

function impossible(file: PuzzleFile, { conflict }: Of<"impossible">, language: Language): Block[] {
  const { positions } = sizeOf(file);
  const tooFar = ({ by = 0, clues = [] }: NamedClue): boolean => Math.abs(by) >= positions || clues.some(tooFar);
  const heading =
    ["This clue can never hold:", "These two clues cannot both hold:"][conflict.length - 1] ??
    `These ${conflict.length} clues cannot all hold, though any ${conflict.length - 1} of them can:`;
  return [
    cluesShown(`No solution. ${heading}`, file, language, conflict),
    conflict.some((number) => tooFar(file.clues[number - 1])) &&
      `"by" counts positions along ${file.categories[0].name}, not its units: neighbours are 1 apart.`,
  ];
}

/** Returns a function that gives a verdict in words, or as JSON with its steps. */
export function describer(folder: string, flags: SolveFlags): (entry: PuzzleEntry, verdict: Verdict) => string {
  const chosen = flags.language === undefined ? undefined : loadLanguage(folder, flags.language);
  return (entry, verdict) => {
    const { file, source } = entry;
    const language = chosen ?? languageOfPuzzle(folder, file);
    const explained = flags.explain && verdict.status === "unique";
    const steps = explained
      ? workedSolution({ ...file, style: styleOf(file), ...wordPlainly(file, language) }, language)
      : undefined;
    if (flags.json) {
      const named = steps?.map(({ step, text }) => ({ text, ...namedStep(file.categories, step) }));
      return JSON.stringify({ ...verdict, steps: named });
    }
    const blocks: Block[] = [];
    if (verdict.status === "impossible") blocks.push(...impossible(file, verdict, language));
    else if (verdict.status === "ambiguous") blocks.push(...ambiguous(file, verdict));
    else blocks.push(...unique(entry, verdict, language));
    if (steps && verdict.status === "unique")
      blocks.push(
        cluesShown("Clues", file, language),
        steps.length > 0 &&
          numbered(
            "Worked solution",
            steps.map(({ text }) => text),
          ),
        verdict.grade === "beyond-expert" && 'The steps stop here: the rest takes more than a short "what if".',
      );
    else if (flags.explain) blocks.push("Only a puzzle with one solution has a worked solution.");
    const facts = `${formatSize(sizeOf(file))}, ${counted(file.clues.length, "clue")}`;
    const title = file.title ? `: ${file.title.replaceAll("\n", " ")}` : "";
    return `${source}${title} (${facts})\n${blocks.filter(Boolean).join("\n\n")}`;
  };
}
