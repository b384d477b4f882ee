import { SIMPLIFY, solutionsCounted, styleOf } from "../../project/collection/own-puzzle.ts";
import { LIMITS } from "../../base/limits.ts";
import { isolated } from "../../base/text/direction.ts";
import { counted } from "../../base/report.ts";
import type { Verdict } from "../../solve/verdict.ts";
import type { Mark, Step } from "../../solve/deduce/step.ts";
import { loadLanguage, languageOfPuzzle } from "../../project/languages.ts";
import type { PuzzleEntry } from "../../project/collection/puzzle-files.ts";
import { answerTable, closingAnswer, fittingSentence } from "../../puzzle/answer-table.ts";
import { formatSize } from "../../puzzle/size.ts";
import { nameOf, sizeOf, type Category, type NamedClue, type PuzzleFile } from "../../puzzle/stored.ts";
import { textTable } from "../../export/table.ts";
import type { Language } from "../../words/language/language.ts";
import { rulesOf } from "../../words/rules/rules.ts";
import { workedSolution } from "../../words/steps/steps.ts";
import { wordPlainly } from "../../words/clues/plain.ts";
import { Disk } from "../../project/disk/disk.ts";

export interface SolveFlags {
  json?: boolean;
  explain?: boolean;
  language?: string;
}

type Paragraph = string | undefined | false;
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
    `${String(number).padStart(4)}. ${isolated(texts[number - 1]).replace(/\s*\n\s*/g, "\n      ")}`;
  return [heading, ...numbers.map(line)].join("\n");
}

function cluesShown(heading: string, file: PuzzleFile, language: Language, numbers?: number[]): string {
  const texts = wordPlainly(file, language).clues.map(({ text }) => text);
  return numbered(heading, texts, numbers);
}

/** How the file's own solution stands with the clues, whatever the verdict. */
function statedSolution({ file, oddSolution }: PuzzleEntry, verdict: Verdict, language: Language): Paragraph {
  const against = verdict.solutionRuledOutBy;
  if (oddSolution) return 'Warning: the file\'s own "solution" is not a table of its items, so it was not checked.';
  if (!against) return file.solution && verdict.status !== "unique" && 'The file\'s own "solution" fits every clue.';
  const which = against.length === 1 ? `clue ${against[0]} rules` : `clues ${against.join(", ")} rule`;
  return cluesShown(`Warning: ${which} out the file's own "solution":`, file, language, against);
}

function ownSolutionNote({ file }: PuzzleEntry, { solution, culprit }: Of<"unique">): Paragraph {
  const warning = (fault: string): string => `Warning: the file's own ${fault}. The one above comes from the clues.`;
  const wrong = file.categories.filter((_, i) =>
    file.solution?.some((row, position) => row[i] !== solution[position][i]),
  );
  if (wrong.length > 0) return warning(`"solution" differs in ${wrong.map(({ name }) => name).join(", ")}`);
  return (file.culprit?.item ?? culprit) !== culprit && warning(`"culprit" is ${file.culprit?.item}`);
}

function unique(entry: PuzzleEntry, verdict: Of<"unique">, language: Language): Paragraph[] {
  const { file } = entry;
  const { solution, culprit, grade, score, redundant, unfinished } = verdict;
  const found = { solution, culprit: file.culprit && { ...file.culprit, item: culprit } };
  const sentence = fittingSentence(file, found);
  const reply = sentence ?? (file.question && closingAnswer({ ...file, ...found }));
  const spare =
    redundant.length === 1
      ? `Clue ${redundant[0]} is spare: it could be dropped.`
      : `${redundant.length} clues are spare: each could be dropped alone.`;
  return [
    `One solution. Grade: ${grade}, score ${score}.`,
    textTable(answerTable({ ...file, ...found })),
    culprit !== undefined && `The culprit is ${culprit}.`,
    reply && [file.question, reply].filter(Boolean).join(" "),
    ownSolutionNote(entry, verdict),
    file.answer !== sentence && 'Warning: the file\'s own "answer" does not fit this solution.',
    redundant.length > 0 ? cluesShown(spare, file, language, redundant) : !unfinished && "Every clue is needed.",
    unfinished && "The search for spare clues gave up at the limit of work, so others may be spare.",
  ];
}

function ambiguous({ categories, question }: PuzzleFile, verdict: Of<"ambiguous">): Paragraph[] {
  const { count, examples, culprits, settled, unfinished } = verdict;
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
  const twoCulprits = culprits !== undefined && culprits[0] !== culprits[1];
  if (twoCulprits) differences.push(`  The culprit: ${culprits.join(", ")}`);
  const culpritOf = (i: number): string =>
    culprits ? `\nThe culprit is ${culprits[i]}${twoCulprits ? " *" : "."}` : "";
  return [
    `${solutionsCounted(verdict)}. ${count === 2 && !unfinished ? "Here are both" : "Here are two"}, with * where they differ.`,
    ...examples.map((rows, i) => starred(rows) + culpritOf(i)),
    settled !== undefined &&
      `The question has the same answer in every solution: ${[question, settled].filter(Boolean).join(" ")}`,
    ["These items differ. To tell the two apart, add a clue about one of them:", ...differences].join("\n"),
  ];
}

function impossible(file: PuzzleFile, { conflict, unfinished }: Of<"impossible">, language: Language): Paragraph[] {
  const { positions } = sizeOf(file);
  const partsOf = (clue: NamedClue): NamedClue[] => [clue, ...(clue.clues ?? []).flatMap(partsOf)];
  const tooFar = conflict
    .flatMap((number) => partsOf(file.clues[number - 1]))
    .find(({ by = 0 }) => Math.abs(by) >= positions);
  const heading =
    ["This clue can never hold:", "These two clues cannot both hold:"][conflict.length - 1] ??
    `These ${conflict.length} clues cannot all hold${unfinished ? "" : `, though any ${conflict.length - 1} of them can`}:`;
  return [
    cluesShown(`No solution. ${heading}`, file, language, conflict),
    unfinished && "The search for fewer such clues gave up at the limit of work.",
    tooFar &&
      `"by" counts positions along ${tooFar.on ?? file.categories[0].name}, not its units: neighbours are 1 apart.`,
  ];
}

const GAVE_UP = `No verdict: the proof gave up at its limit of ${counted(LIMITS.proofWork, "step")}. ${SIMPLIFY}`;

/** Returns a function that gives a verdict in words, or as JSON with its steps. */
export function describer(folder: string, flags: SolveFlags): (entry: PuzzleEntry, verdict: Verdict) => string {
  const disk = new Disk(folder);
  const chosen = flags.language === undefined ? undefined : loadLanguage(disk, flags.language);
  return (entry, verdict) => {
    const { file, source } = entry;
    const language = chosen ?? languageOfPuzzle(disk, file);
    const explained = flags.explain && verdict.status === "unique";
    const steps = explained
      ? workedSolution({ ...file, style: styleOf(file), ...wordPlainly(file, language) }, language)
      : undefined;
    if (flags.json) {
      const named = steps?.map(({ step, text }) => ({ text, ...namedStep(file.categories, step) }));
      return JSON.stringify({ ...verdict, steps: named });
    }
    const paragraphs: Paragraph[] = [];
    if (verdict.status === "gave-up") paragraphs.push(GAVE_UP);
    else if (verdict.status === "impossible") paragraphs.push(...impossible(file, verdict, language));
    else if (verdict.status === "ambiguous") paragraphs.push(...ambiguous(file, verdict));
    else paragraphs.push(...unique(entry, verdict, language));
    paragraphs.push(statedSolution(entry, verdict, language));
    if (steps && verdict.status === "unique")
      paragraphs.push(
        isolated(rulesOf({ ...file, intro: "" }, language)),
        cluesShown("Clues", file, language),
        steps.length > 0 &&
          numbered(
            "Worked solution",
            steps.map(({ text }) => text),
          ),
        verdict.grade === "beyond-expert" && 'The steps stop here: the rest takes more than a short "what if".',
      );
    else if (flags.explain) paragraphs.push("Only a puzzle with one solution has a worked solution.");
    const facts = `${formatSize(sizeOf(file))}, ${counted(file.clues.length, "clue")}`;
    const title = file.title ? `: ${file.title.replaceAll("\n", " ")}` : "";
    return `${source}${title} (${facts})\n${paragraphs.filter(Boolean).join("\n\n")}`;
  };
}
