import { markup } from "../../../../base/markup.ts";
import { cardOf, cellName, type Cell, type Person } from "../../../../puzzle/plan/model.ts";
import type { Advice } from "../../advice.ts";
import { cellListener } from "../../elements/cells.ts";
import { closestTo, fill, part, parts } from "../../elements/dom.ts";
import { onDrag } from "../../elements/drag.ts";
import { cellAfter, letterOf } from "../../elements/keys.ts";
import { pairOf, type Signs } from "../../marks.ts";
import type { DeskLink, Showing, Surface } from "../../part.ts";
import { strike } from "../../session.ts";
import { ICONS, penMarkup } from "../../view/tools.ts";
import { changesInWords, refusalAt } from "../describe.ts";
import { EVERYONE, MAYBE, personAt, markingOf } from "../marks.ts";
import { PLAN_PENS, placePerson, rubOutCell, scribble, type BoardPen } from "../moves.ts";
import { culpritsArea, namedBy, thingsCalled } from "../named.ts";
import { whereaboutsMarkup } from "../view/whereabouts.ts";
import { PlanBoard, squareIn } from "./board.ts";
import { Cards } from "./cards.ts";
import { onCarry } from "./carry.ts";
import { claimSwipes } from "./swipes.ts";
import type { PlanSubject } from "../subject.ts";

const PEN_ICONS: Record<BoardPen, string> = {
  place: "M16 8a4 4 0 11-8 0 4 4 0 018 0zM4 21a8 7 0 0116 0",
  cross: ICONS.cross,
  maybe: ICONS.pencil,
  not: "M20 12a8 8 0 11-16 0 8 8 0 0116 0zM6.5 17.5l11-11",
};

const KEY_PENS: Record<string, BoardPen | "eraser"> = {
  o: "place",
  x: "cross",
  m: "maybe",
  p: "maybe",
  n: "not",
  Delete: "eraser",
  Backspace: "eraser",
};

/** The rows that Page Up and Page Down move by. */
const LEAP = 3;

/** Joins a plan's cards, board and pens. It remembers who is chosen, which is no part of the game. */
export class PlanSurface implements Surface {
  readonly #root: HTMLElement;
  readonly #subject: PlanSubject;
  readonly #desk: DeskLink;
  readonly #board: PlanBoard;
  readonly #cards: Cards;
  #chosen: Person = 0;
  #showing: Showing | undefined;
  /** What the last advice was about, so that it chooses a person only once. */
  #advised = "";

  constructor(root: HTMLElement, subject: PlanSubject, desk: DeskLink) {
    [this.#root, this.#subject, this.#desk] = [root, subject, desk];
    const label = (pen: BoardPen): string =>
      pen === "cross" ? subject.text("pens.cross") : subject.own(`pens.${pen}`);
    fill(part(root, ".pens"), markup`${PLAN_PENS.map((pen) => penMarkup(pen, PEN_ICONS[pen], label(pen)))}`);
    part<HTMLInputElement>(root, "[name=pen]").checked = true;
    this.#cards = new Cards(part(root, ".clues"), subject, {
      choose: (who) => this.#choose(who),
      strike: (clue) => desk.act((session) => strike(session, clue)),
      point: (clues) => this.#lightClues(clues),
    });
    this.#board = new PlanBoard(part(root, ".board"), part(root, ".blank"), subject, this.#cards.faces);
    this.#listenToCells(part(root, ".squares"));
    this.#listenToLegend(part(root, ".board .legend"));
    claimSwipes(root);
    onCarry(root, {
      personIn: (event) => this.#carriedBy(event),
      faceOf: (who) => this.#cards.faces[who].markup.html,
      pickUp: (who) => this.#choose(who),
      drop: (who, cell) => this.#place(who, cell),
    });
  }

  get #pen(): BoardPen {
    return part<HTMLInputElement>(this.#root, "[name=pen]:checked").value as BoardPen;
  }

  get #signs(): Signs {
    return this.#showing?.signs ?? new Map();
  }

  #listenToCells(squares: HTMLElement): void {
    const on = cellListener(squares);
    on("click", (cell) => this.#use(this.#pen, squareIn(cell)));
    on("contextmenu", (cell, event) => {
      event.preventDefault();
      this.#use("cross", squareIn(cell));
    });
    on("keydown", (cell, event) => this.#key(cell, event));
    on("pointerover", (cell) => this.#board.tell(squareIn(cell)));
    on("focusin", (cell) => this.#board.tell(squareIn(cell)));
    onDrag(
      squares,
      () => this.#board.rows,
      (run) => {
        const pen = this.#pen === "place" ? "cross" : this.#pen;
        this.#desk.act((session) => scribble(this.#subject, session, pen, this.#chosen, run.map(squareIn)));
      },
    );
  }

  /** Pointing at a thing in the legend, or touching it, finds it on the plan. */
  #listenToLegend(legend: HTMLElement): void {
    legend.addEventListener("pointerover", (event) => {
      const name = closestTo(event, "[data-thing]")?.dataset.thing;
      if (name === undefined) this.#lightClues();
      else this.#board.light({ things: thingsCalled(this.#subject.puzzle.floor, name), cells: [] });
    });
    legend.addEventListener("pointerleave", (event) => event.pointerType === "touch" || this.#lightClues());
  }

  #carriedBy(event: PointerEvent): Person | undefined {
    if (this.#showing?.advice?.signs || closestTo(event, "[data-clue]")) return undefined;
    const holder = closestTo(event, "[data-who], [data-card], .roster label");
    const { who, tint } = holder?.dataset ?? {};
    return holder ? Number(who ?? tint) : undefined;
  }

  #key(cell: HTMLElement, event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [target, letter, { people, nameOf }] = [
      cellAfter(this.#board.rows, cell, event.key, LEAP),
      letterOf(event),
      this.#subject,
    ];
    const pen = event.key === " " || event.key === "Enter" ? this.#pen : KEY_PENS[letter];
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const next =
      letter === "s"
        ? (this.#chosen + people.length + (event.shiftKey ? -1 : 1)) % people.length
        : digit && (Number(digit) + 9) % 10;
    if (target) {
      target.focus({ preventScroll: true });
      this.#desk.bringIntoView(target);
    } else if (pen) this.#use(pen, squareIn(cell));
    else if (typeof next === "number" && next < people.length) {
      this.#choose(next);
      const clues = this.#cards.cluesOf(next).map((clue) => this.#cards.wordsOf(clue));
      this.#board.announce(
        clues.length > 0
          ? this.#subject.own("describe.named", { name: nameOf(next), list: clues.join(" ") })
          : nameOf(next),
      );
    } else return;
    event.preventDefault();
  }

  /** In a lesson, a framed cell takes only the pen that is being taught, and its mark is about the right person. */
  #keepsToLesson(pen: BoardPen, cell: Cell): boolean {
    const advice = this.#showing?.advice;
    if (!advice?.pen || ![...(advice.lights?.keys() ?? [])].some((spot) => pairOf(spot)[0] === cell)) return true;
    this.#chosen = this.#aboutWhom(advice) ?? this.#chosen;
    if (pen !== advice.pen) this.#board.refuse(cell, advice.lines.at(-1)!);
    return pen === advice.pen;
  }

  /** A tap on someone chooses them, and with the pen that places, a second tap lifts them. */
  #use(pen: BoardPen | "eraser", cell: Cell): void {
    if (pen !== "eraser" && !this.#keepsToLesson(pen, cell)) return;
    const [subject, chosen, there] = [this.#subject, this.#chosen, personAt(markingOf(this.#signs), cell)];
    if (!subject.open.has(cell)) this.#board.refuse(cell, refusalAt(subject, cell));
    else if (pen === "eraser") this.#desk.act((session) => rubOutCell(subject, session, cell));
    else if (there !== undefined && (there !== chosen || pen !== "place")) this.#choose(there);
    else if (pen === "place")
      this.#desk.act((session) => placePerson(subject, session, chosen, there === chosen ? undefined : cell));
    else this.#desk.act((session) => scribble(subject, session, pen, chosen, [cell]));
  }

  #place(who: Person, cell: Cell | undefined): void {
    const [subject, there] = [this.#subject, personAt(markingOf(this.#signs), cell ?? -1)];
    if (cell !== undefined && !subject.open.has(cell)) this.#board.refuse(cell, refusalAt(subject, cell));
    else if (cell !== undefined && there !== undefined && there !== who)
      this.#board.refuse(cell, subject.own("moves.taken", { name: subject.nameOf(there), cell: cellName(cell) }));
    else this.#desk.act((session) => placePerson(subject, session, who, cell));
  }

  #choose(who: Person): void {
    this.#chosen = who;
    if (this.#showing) this.#paint(this.#showing);
    this.#cards.reveal(who);
  }

  /** Lights what some clues name: those pointed at, those that advice cites, or the chosen person's. At the end, it lights the scene. */
  #lightClues(pointed?: readonly number[]): void {
    const [{ puzzle }, advice] = [this.#subject, this.#showing?.advice];
    const done = markingOf(this.#signs).placed.has(this.#chosen) || advice?.lights?.size;
    const clues = pointed ?? (done ? [] : advice?.clues?.length ? advice.clues : this.#cards.cluesOf(this.#chosen));
    const scene = advice?.ended && !pointed && { things: [], cells: culpritsArea(this.#subject) };
    this.#board.light(
      scene ||
        namedBy(
          puzzle.floor,
          clues.flatMap((clue) => (this.#cards.isCiphered(clue) ? [] : puzzle.clues[clue])),
        ),
    );
  }

  /** Whom advice is about: the person whose marks it lights, or else the one whose clue it cites. */
  #aboutWhom({ lights = new Map(), clues = [] }: Advice): Person | undefined {
    const marked = [...lights]
      .filter(([, light]) => light === "target" || light === "wrong")
      .map(([spot]) => pairOf(spot)[1] % MAYBE);
    const people = [
      ...marked.filter((who) => who !== EVERYONE),
      ...clues.map((clue) => cardOf(this.#subject.puzzle.clues[clue])),
    ];
    return people.find((who) => who !== undefined);
  }

  draw(showing: Showing): void {
    const [before, { signs, advice }] = [this.#showing, showing];
    this.#showing = showing;
    if (before && !before.advice?.signs && !advice?.signs) {
      const news = changesInWords(this.#subject, before.signs, signs);
      if (news) this.#board.announce(news);
    }
    const advised = advice?.lines.join() ?? "";
    const isNew = advised !== this.#advised && !advice?.ended;
    if (advice && isNew) this.#chosen = this.#aboutWhom(advice) ?? this.#chosen;
    this.#advised = advised;
    this.#paint(showing);
    // Advice is read with the whole plan, and on a phone its coming and going changes the tray's height.
    if (before && isNew && (advice?.clues || this.#cards.isTray)) this.#cards.showPlan();
  }

  #paint({ signs, autoCross, advice }: Showing): void {
    const [subject, marking] = [this.#subject, markingOf(signs)];
    this.#board.draw(marking, this.#chosen, autoCross && !subject.isSolved(signs), advice?.lights);
    for (const pen of parts<HTMLInputElement>(this.#root, "[name=pen]"))
      pen.classList.toggle("asked", pen.value === advice?.pen);
    this.#cards.draw(this.#chosen, marking.placed);
    this.#lightClues();
    const heading = subject.text(advice?.ended ? "answer" : "soFar");
    fill(
      part(this.#root, ".so-far"),
      markup`<h2>${heading}</h2>${whereaboutsMarkup(subject, heading, marking.placed)}`,
    );
  }
}
