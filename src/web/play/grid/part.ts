import { markup } from "../../../base/markup.ts";
import { fill, part } from "../elements/dom.ts";
import type { DeskLink, PlayPart, Surface } from "../part.ts";
import { strike } from "../session.ts";
import { ICONS, penMarkup, radioMarkup } from "../view/tools.ts";
import { Board } from "./elements/board.ts";
import { enlivenClues } from "./elements/clues.ts";
import { PENS, type Pen } from "./marks.ts";
import { crossOut, write } from "./moves.ts";
import { gridSubject } from "./subject-of.ts";
import { soFarMarkup } from "./view/answer.ts";
import { candidatesFit, staircaseFits } from "./view/board.ts";
import { isPictured } from "./view/picture.ts";
import type { GridSubject } from "./subject.ts";

const PEN_ICONS = { ...ICONS, cycle: "M2 8l8 8M10 8l-8 8M13 13l3 3 6-8", tick: "M4 13l5 5L20 6" };

function addSwitches(root: HTMLElement, { text }: GridSubject): void {
  const views = markup`<div class="views" role="radiogroup" aria-label="${text("views.label")}">
    ${(["table", "grid"] as const).map((view) => radioMarkup("view", view, text(`views.${view}`)))}
  </div>`;
  part(root, ".bar").insertAdjacentHTML("afterbegin", views.html);
  fill(part(root, ".pens"), markup`${PENS.map((pen) => penMarkup(pen, PEN_ICONS[pen], text(`pens.${pen}`)))}`);
  part<HTMLInputElement>(root, "[name=pen]").checked = true;
}

/** A wide board's headings stick to its own box, whose top may have gone under the clues. */
function followScroll(box: HTMLElement): void {
  const covered = parseFloat(box.style.getPropertyValue("--covered-top"));
  const hidden = box.matches(".wide") && Math.max(0, covered - box.getBoundingClientRect().top);
  part(box, "thead").style.top = hidden === false ? "" : `${hidden}px`;
}

function fitBoard(box: HTMLElement, subject: GridSubject): void {
  const culprit = box.querySelector<HTMLElement>(".culprit");
  box.classList.toggle("compact", !candidatesFit(subject, box.clientWidth));
  box.style.setProperty(
    "--beside-rows",
    `${part(box, "thead").offsetHeight + (culprit ? culprit.offsetHeight + 12 : 0)}px`,
  );
  box.classList.toggle("wide", part(box, "table").offsetWidth > box.clientWidth + 1);
  followScroll(box);
}

function surfaceOn(root: HTMLElement, subject: GridSubject, { act, bringIntoView, signal }: DeskLink): Surface {
  addSwitches(root, subject);
  const box = part(root, ".board");
  const chosenPen = (): Pen => part<HTMLInputElement>(root, "[name=pen]:checked").value as Pen;
  const board = new Board(box, subject, {
    write: (cell, pen) => act((session) => write(subject, session, cell, pen ?? chosenPen())),
    crossOut: (cells) => act((session) => crossOut(subject, session, cells, chosenPen())),
    bringIntoView,
  });
  enlivenClues(
    part(root, ".clues"),
    subject,
    (items) => board.lineUp(items),
    (clue) => act((session) => strike(session, clue)),
  );
  addEventListener("scroll", () => followScroll(box), { signal, passive: true });
  return {
    draw({ view = "grid", signs, autoCross, advice }) {
      board.draw(view, signs, autoCross, advice?.lights);
      fill(part(root, ".so-far"), soFarMarkup(subject, signs, advice?.ended));
      part<HTMLInputElement>(root, `[name=view][value=${view}]`).checked = true;
    },
    fit: () => fitBoard(box, subject),
    usualView() {
      const fits = document.documentElement.dataset.view === "projector" || staircaseFits(subject, box.clientWidth);
      return (subject.stored.style === "grid" || isPictured(subject)) && fits ? "grid" : "table";
    },
  };
}

export const GRID_PLAY: PlayPart<GridSubject> = { subjectOf: gridSubject, surfaceOn };
