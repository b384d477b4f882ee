import type { PhraseIn } from "../../../words/language/say.ts";
import { positionOf, type Try } from "../game.ts";
import { inkOf } from "../marks.ts";
import type { Subject } from "../subject.ts";
import { markup, type Markup } from "../../../base/markup.ts";

export interface NextPuzzle {
  href: string;
  title: string;
}

const NOTES_LENGTH = 20_000;

export const ICONS = {
  cross: "M6 6l12 12M18 6L6 18",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 010 10h-3",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 000 10h3",
  check: "M17 10a7 7 0 11-14 0 7 7 0 0114 0zM15 15l6 6M7 10l2 2 4-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
};

const iconed = (path: string, label: string): Markup =>
  markup`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg><span>${label}</span>`;

export const radioMarkup = (name: string, value: string, content: Markup | string): Markup =>
  markup`<label><input type="radio" name="${name}" value="${value}">${content}</label>`;

export const penMarkup = (pen: string, icon: string, label: string): Markup =>
  radioMarkup("pen", pen, iconed(icon, label));

const toggle = (name: string, label: string): Markup =>
  markup`<label class="toggle"><input type="checkbox" name="${name}">${label}</label>`;

export const actionButton = ({ text }: Subject, command: PhraseIn<"play.actions">): Markup =>
  markup`<button type="button" class="button" data-do="${command}">${text(`actions.${command}`)}</button>`;

/** The advice and the tools, which stay in sight at the foot of the screen. */
function dockMarkup({ text }: Subject, next: NextPuzzle | undefined): Markup {
  const commands = (["undo", "redo", "check", "hint"] as const).map(
    (command) =>
      markup`<button type="button" data-do="${command}">${iconed(ICONS[command], text(`tools.${command}`))}</button>`,
  );
  return markup`<div class="dock">
    <div class="coach">
      <div class="advice" role="status" tabindex="-1"></div>
      <div class="replies">
        ${next && markup`<a class="button primary next" href="${next.href}" hidden>${text("next", { title: next.title })}</a>`}
        <button type="button" class="button share" data-do="share" hidden>${text("actions.share")}</button>
        <div class="suspects"></div>
        <span>${[0, 1, 2].map(() => markup`<button type="button" class="button" hidden></button>`)}</span>
      </div>
      <p class="result" role="status"></p>
    </div>
    <div class="tools" tabindex="-1">
      <div class="pens" role="radiogroup" aria-label="${text("pens.label")}"></div>
      ${commands}
    </div>
  </div>`;
}

/** What the player adds once its script runs. The family fills in the pens, the board and the answer so far. */
export function benchMarkup(subject: Subject, next: NextPuzzle | undefined): Markup {
  const { text } = subject;
  return markup`<div class="bench">
    <div class="bar">
      <p class="usage">${text("usage")}</p>
      <button type="button" class="button leave" data-do="project">${text("actions.leave")}</button>
      <span class="clock" role="timer" aria-label="${text("timer")}"></span>
    </div>
    <div class="other-board"></div>
    <div class="board"></div>
    <div class="unsaved" role="alert"></div>
    <div class="so-far"></div>
    ${dockMarkup(subject, next)}
  </div>`;
}

/** What is needed now and then, below the board. */
export function extrasMarkup(subject: Subject): Markup {
  const { text } = subject;
  return markup`<div class="extras">
    <div class="jotter">
      <h2><label for="play-notes">${text("notes")}</label></h2>
      <textarea id="play-notes" name="notes" rows="4" maxlength="${NOTES_LENGTH}"></textarea>
    </div>
    <div class="options">
      <div>${(["restart", "give-up", "print", "print-answer", "project"] as const).map((command) => actionButton(subject, command))}</div>
      <div>${(["autoCross", "flagBroken", "timer"] as const).map((name) => toggle(name, text(`settings.${name}`)))}</div>
      <p id="play-keys">${text("keys")}</p>
    </div>
  </div>`;
}

export const clueButton = (subject: Subject, index: number, words: Markup): Markup =>
  markup`<button type="button" data-clue="${index}" aria-pressed="false">${words}<em>${subject.text("clues.broken")}</em></button>`;

export const storyButton = ({ text }: Subject): Markup =>
  markup`<button type="button" class="unfold" data-do="story" aria-expanded="false">${text("story")}</button>`;

export const unsavedMarkup = (subject: Subject): Markup =>
  markup`<p>${subject.text("unsaved")}</p><button type="button" class="button" data-do="dismiss">${subject.text("actions.close")}</button>`;

/** Offers a board that an import has set aside. */
export function otherBoardMarkup(subject: Subject, other: Try): Markup {
  const ink = inkOf(positionOf(other).signs);
  const ticks = ink.filter(({ match }) => match).length;
  return markup`<p>${subject.text("otherBoard", { ticks, crosses: ink.length - ticks })}</p>${actionButton(subject, "swap")}`;
}

export const trayButtons = (subject: Subject, hasCards: boolean): Markup => markup`<div class="tabs">
  ${hasCards && markup`<button type="button" class="button" data-do="cards" aria-pressed="false">${subject.text("cards.heading")}</button>`}
  <button type="button" class="tray unfold" data-do="tray" aria-expanded="false">${subject.text("clues.all")}</button>
</div>`;
