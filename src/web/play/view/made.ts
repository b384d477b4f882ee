import { say, type Phrasebook, type PhraseIn } from "../../../words/language/say.ts";
import { sizeLabel } from "../size-label.ts";
import type { Subject } from "../subject.ts";
import { markup, type Markup } from "../../../base/markup.ts";

function facts({ stored, size, phrasebook: words }: Subject): Markup {
  const values = {
    grade: say(words, `grades.${stored.difficulty.grade}`),
    size: sizeLabel(size),
  };
  return markup`<p class="eyebrow">${say(words, "make.handout.facts", values)}</p>`;
}

/** What stands above a puzzle that was made or opened in the browser. `page` is the language of the buttons. */
export function madeHead(subject: Subject, page: Phrasebook, link: string, level: 1 | 2): Markup {
  const { stored, phrasebook } = subject;
  const text = (key: PhraseIn<"make">): string => say(page, `make.${key}`);
  return markup`<div class="made-head">
    <div lang="${phrasebook.code}">
      ${facts(subject)}<h${level} tabindex="-1">${stored.title}</h${level}>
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
