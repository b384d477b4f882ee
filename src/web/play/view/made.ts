import { formatSize } from "../../../puzzle/size.ts";
import { sizeOf, type StoredPuzzle } from "../../../puzzle/stored.ts";
import { say, type Phrasebook, type PhraseIn } from "../../../words/language/say.ts";
import { workedSolution } from "../../../words/steps/steps.ts";
import type { ClassSet } from "../make/classroom.ts";
import { sizeLabel } from "../size-label.ts";
import type { Subject } from "../subject.ts";
import { markup, type Markup } from "../../../base/markup.ts";
import { keyMarkup, puzzleMarkup } from "./sheet.ts";

const gradeOf = ({ difficulty }: StoredPuzzle, words: Phrasebook): string => say(words, `grades.${difficulty.grade}`);
const sizeText = (stored: StoredPuzzle): string => sizeLabel(formatSize(sizeOf(stored)));

function facts(stored: StoredPuzzle, words: Phrasebook): Markup {
  const values = { grade: gradeOf(stored, words), size: sizeText(stored) };
  return markup`<p class="eyebrow">${say(words, "make.handout.facts", values)}</p>`;
}

/** What stands above a puzzle that was made or opened in the browser. `page` is the language of the buttons. */
export function madeHead({ stored, phrasebook }: Subject, page: Phrasebook, link: string, level: 1 | 2): Markup {
  const text = (key: PhraseIn<"make">): string => say(page, `make.${key}`);
  return markup`<div class="made-head">
    <div lang="${phrasebook.code}">
      ${facts(stored, phrasebook)}<h${level} tabindex="-1">${stored.title}</h${level}>
    </div>
    <div class="sharing no-print">
      <label class="field">${text("share.link")}<input name="link" readonly value="${link}"></label>
      <button type="button" class="button" name="copy">${text("share.copy")}</button>
      <button type="button" class="button" name="download">${text("share.download")}</button>
      <button type="button" class="button" name="print">${text("share.print")}</button>
      <p role="status">${stored.seed ? say(page, "make.share.made", { seed: stored.seed }) : text("share.opened")}</p>
    </div>
  </div>`;
}

/** A sheet for each pupil, and then the teacher's key. Only the key says what grade a sheet is. */
export function classSetMarkup(
  subjects: readonly Subject[],
  { sheets, theme, solutions }: ClassSet,
  page: Phrasebook,
): Markup {
  const [{ stored: first, phrasebook }] = subjects;
  const sheetName = (index: number): string => say(phrasebook, "make.handout.sheet", { number: index + 1 });
  const handouts = subjects.map(
    (subject, index) => markup`<div class="handout pupil">
      <p class="handout-line"><span>${sheets[index].pupil ?? say(phrasebook, "make.handout.name")}</span><span>${sheetName(index)}</span></p>
      <h2>${subject.stored.title}</h2>
      <div class="puzzle">${puzzleMarkup(subject)}</div>
    </div>`,
  );
  const keys = [...new Map(subjects.map((subject) => [subject.stored.id, subject])).values()].map((subject) => {
    const { stored } = subject;
    const holders = sheets.flatMap(({ puzzle, pupil }, index) =>
      puzzle.id === stored.id ? [pupil ?? sheetName(index)] : [],
    );
    const steps = solutions && workedSolution(stored, phrasebook).map(({ text }) => text);
    return markup`<div>
      <h3>${holders.join(", ")} · ${gradeOf(stored, phrasebook)}</h3>${keyMarkup(subject, holders[0])}
      ${steps && markup`<p class="key-steps">${steps.join(" ")}</p>`}
    </div>`;
  });
  const seed = first.seed ?? "";
  const button = (name: string, prints: "all" | "sheets" | "key", label: string): Markup =>
    markup`<button type="button" class="button${prints === "all" && " primary"}" name="${name}" data-prints="${prints}">${label}</button>`;
  return markup`
    <div class="made-head no-print">
      <h2 tabindex="-1">${say(page, keys.length < sheets.length ? "make.set.copies" : "make.set.ready", { count: sheets.length })}</h2>
      <div class="sharing">
        ${button("print", "all", say(page, "make.set.print"))}
        ${(["sheets", "key"] as const).map((prints) => button(`print-${prints}`, prints, say(page, `make.set.${prints}`)))}
        <p>${say(page, "make.share.made", { seed })}</p>
      </div>
    </div>
    <div class="class-set" lang="${phrasebook.code}">
      ${handouts}
      <div class="handout class-key">
        <h2>${say(phrasebook, "make.handout.key", { title: first.title })}</h2>
        <p class="key-seed">${say(phrasebook, "make.handout.seed", { seed, theme, size: sizeText(first) })}</p>
        <div class="puzzle keys">${keys}</div>
      </div>
    </div>`;
}
