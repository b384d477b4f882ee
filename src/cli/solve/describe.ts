import { LIMITS } from "../../base/limits.ts";
import { counted } from "../../base/report.ts";
import { isolated } from "../../base/text/direction.ts";
import type { PuzzleEntry } from "../../project/collection/puzzle-documents.ts";
import { Disk } from "../../project/disk/disk.ts";
import { loadLanguage, languageOfPuzzle } from "../../project/languages.ts";
import { knownText, SIMPLIFY, solutionsCounted } from "../../solve/any-verdict.ts";
import type { AnyVerdict } from "../../solve/part.ts";
import type { Language } from "../../words/language/language.ts";
import type { ExplainingWords, Paragraph, VerdictWords } from "./words.ts";

export interface SolveFlags {
  json?: boolean;
  explain?: boolean;
  language?: string;
}

type Of<Status> = Extract<AnyVerdict, { status: Status }>;

/** One puzzle, and what it takes to speak of it. */
interface Subject extends PuzzleEntry {
  readonly words: VerdictWords;
  readonly language: Language;
}

function numbered(heading: string, texts: readonly string[], numbers = texts.map((_, i) => i + 1)): string {
  const line = (number: number): string =>
    `${String(number).padStart(4)}. ${isolated(texts[number - 1]).replace(/\s*\n\s*/g, "\n      ")}`;
  return [heading, ...numbers.map(line)].join("\n");
}

const cluesShown = (heading: string, { file, words, language }: Subject, numbers?: number[]): string =>
  numbered(heading, words.clueTexts(file, language), numbers);

/** How the file's own solution stands with the rules and the clues, whatever the verdict. */
function statedSolution(subject: Subject, verdict: AnyVerdict): Paragraph[] {
  const { file, words, oddSolution } = subject;
  const [against, breach] = [verdict.solutionRuledOutBy, words.breachIn?.(file)];
  if (oddSolution) return [`Warning: the file's own "solution" is not ${words.solutionShape}, so it was not checked.`];
  const warning = breach && `Warning: the file's own "solution" breaks the rules: ${breach}.`;
  if (!against)
    return [warning ?? (file.solution && verdict.status !== "unique" && 'The file\'s own "solution" fits every clue.')];
  const which = against.length === 1 ? `clue ${against[0]} rules` : `clues ${against.join(", ")} rule`;
  return [warning, cluesShown(`Warning: ${which} out the file's own "solution":`, subject, against)];
}

function ownSolutionNote({ file, words }: Subject, { solution, culprit }: Of<"unique">): Paragraph {
  const warning = (fault: string): string => `Warning: the file's own ${fault}. The one above comes from the clues.`;
  const wrong = file.solution ? words.differences(file, file.solution, solution) : [];
  if (wrong.length > 0) return warning(`"solution" differs ${words.within} ${wrong.map(([name]) => name).join(", ")}`);
  return (file.culprit?.item ?? culprit) !== culprit && warning(`"culprit" is ${file.culprit?.item}`);
}

function unique(subject: Subject, verdict: Of<"unique">): Paragraph[] {
  const { file, words } = subject;
  const { solution, culprit, grade, score, redundant, unfinished } = verdict;
  const { sentence, reply: bareReply } = words.closing(file, solution, culprit);
  const reply = sentence ?? (file.question && bareReply);
  const spare =
    redundant.length === 1
      ? `Clue ${redundant[0]} is spare: it could be dropped.`
      : `${redundant.length} clues are spare: each could be dropped alone.`;
  return [
    `One solution. Grade: ${grade}, score ${score}.`,
    words.shown(file, solution),
    culprit !== undefined && `The culprit is ${culprit}.`,
    reply && [file.question, reply].filter(Boolean).join(" "),
    ownSolutionNote(subject, verdict),
    file.answer !== sentence && 'Warning: the file\'s own "answer" does not fit this solution.',
    redundant.length > 0 ? cluesShown(spare, subject, redundant) : !unfinished && "Every clue is needed.",
    unfinished && "The search for spare clues gave up at the limit of work, so others may be spare.",
  ];
}

function ambiguous({ file, words }: Subject, verdict: Of<"ambiguous">): Paragraph[] {
  const { count, examples, culprits, settled, known, unfinished } = verdict;
  const differences = words.differences(file, examples[0], examples[1]);
  const twoCulprits = culprits !== undefined && culprits[0] !== culprits[1];
  if (twoCulprits) differences.push(["The culprit", culprits]);
  const culpritOf = (i: number): string =>
    culprits ? `\nThe culprit is ${culprits[i]}${twoCulprits ? " *" : "."}` : "";
  return [
    `${solutionsCounted(verdict)}. ${count === 2 && !unfinished ? "Here are both" : "Here are two"}, with * where they differ.`,
    ...examples.map((example, i) => words.shown(file, example, examples[1 - i]) + culpritOf(i)),
    settled !== undefined &&
      `The question has the same answer in every solution: ${[file.question, settled].filter(Boolean).join(" ")}`,
    known
      ? ["Settled in every solution:", ...known.map((group) => `  ${knownText(group)}`)].join("\n")
      : "Nothing is settled yet.",
    [
      `These ${words.placed} differ. To tell the two apart, add a clue about one of them:`,
      ...differences.map(([name, values]) => `  ${name}: ${values.join(", ")}`),
    ].join("\n"),
  ];
}

function impossible(subject: Subject, { conflict, unfinished }: Of<"impossible">): Paragraph[] {
  const heading =
    ["This clue can never hold:", "These two clues cannot both hold:"][conflict.length - 1] ??
    `These ${conflict.length} clues cannot all hold${unfinished ? "" : `, though any ${conflict.length - 1} of them can`}:`;
  return [
    conflict.length > 0 ? cluesShown(`No solution. ${heading}`, subject, conflict) : "No solution, whatever the clues.",
    unfinished && "The search for fewer such clues gave up at the limit of work.",
    subject.words.adviceOn(subject.file, conflict),
  ];
}

const GAVE_UP = `No verdict: the proof gave up at its limit of ${counted(LIMITS.proofWork, "step")}. ${SIMPLIFY}`;

/** Returns a function that gives a verdict in words, or as JSON with its steps. */
export function describer(
  folder: string,
  flags: SolveFlags,
): (entry: PuzzleEntry, verdict: AnyVerdict, words: VerdictWords, explaining?: ExplainingWords) => string {
  const disk = new Disk(folder);
  const chosen = flags.language === undefined ? undefined : loadLanguage(disk, flags.language);
  return (entry, verdict, words, explaining) => {
    const { file, source } = entry;
    const language = chosen ?? languageOfPuzzle(disk, file);
    const subject = { ...entry, words, language };
    const steps = verdict.status === "unique" ? explaining?.steps(file, language) : undefined;
    if (flags.json) return JSON.stringify({ ...verdict, steps });
    const paragraphs: Paragraph[] = [];
    if (verdict.status === "gave-up") paragraphs.push(GAVE_UP);
    else if (verdict.status === "impossible") paragraphs.push(...impossible(subject, verdict));
    else if (verdict.status === "ambiguous") paragraphs.push(...ambiguous(subject, verdict));
    else paragraphs.push(...unique(subject, verdict));
    paragraphs.push(...statedSolution(subject, verdict));
    if (explaining && steps && verdict.status === "unique")
      paragraphs.push(
        isolated(explaining.rules(file, language)),
        cluesShown("Clues", subject),
        steps.length > 0 &&
          numbered(
            "Worked solution",
            steps.map(({ text }) => text),
          ),
        verdict.grade === "beyond-expert" && 'The steps stop here: the rest takes more than a short "what if".',
      );
    else if (explaining) paragraphs.push("Only a puzzle with one solution has a worked solution.");
    const facts = `${words.size(file)}, ${counted(file.clues.length, "clue")}`;
    const title = file.title ? `: ${file.title.replaceAll("\n", " ")}` : "";
    return `${source}${title} (${facts})\n${paragraphs.filter(Boolean).join("\n\n")}`;
  };
}
