import type { View } from "../../../solve/deduce/step.ts";
import { labelOf } from "../../../puzzle/stored.ts";
import { adviceFor } from "../advice.ts";
import { folded, positionOf } from "../game.ts";
import { placedItems, type Pen, type Signs } from "../marks.ts";
import { loadGame, savedFrom, storeGame } from "../saved-game.ts";
import { COMMANDS, NO_AID, isFinished, isShowing, strike, withView, write } from "../session.ts";
import type { Command, Session } from "../session.ts";
import { loadSettings, storeSettings } from "../settings.ts";
import { GAME_PREFIX } from "../storage.ts";
import { clockText, type Subject } from "../subject.ts";
import { answerMarkup } from "../view/answer.ts";
import { candidatesFit, staircaseFits } from "../view/board.ts";
import { markup } from "../../../base/markup.ts";
import { actionButton, benchMarkup, extrasMarkup, type NextPuzzle } from "../view/tools.ts";
import { Board } from "./board.ts";
import { Clues } from "./clues.ts";
import { drawCoach } from "./coach.ts";
import { closestTo, fill, part, setAttribute } from "./dom.ts";
import { letterOf } from "./keys.ts";
import { printPuzzle } from "./print.ts";

/** Joins a session to a sheet: events in, drawing and saving out. It stops when the signal is aborted. */
export class Desk {
  readonly #root: HTMLElement;
  readonly #subject: Subject;
  readonly #board: Board;
  readonly #clues: Clues;
  #session: Session;
  #settings = loadSettings();
  #pen: Pen = "cycle";
  /** Whether the clock has moved since the last save. */
  #ticked = false;
  #saved = true;

  constructor(root: HTMLElement, subject: Subject, next: NextPuzzle | undefined, signal: AbortSignal) {
    [this.#root, this.#subject] = [root, subject];
    part(root, ".work").insertAdjacentHTML("beforeend", benchMarkup(subject, next).html);
    part(root, ".desk").insertAdjacentHTML("afterend", extrasMarkup(subject).html);
    part(root, ".solution summary").insertAdjacentHTML("afterend", actionButton(subject, "walk").html);
    this.#board = new Board(part(root, ".board"), subject, (cell, pen) =>
      this.#update(write(subject, this.#session, cell, pen ?? this.#pen)),
    );
    this.#clues = new Clues(part(root, ".clues"), subject, (items) => this.#board.pointAt(items));
    root.toggleAttribute("data-ready", true);
    this.#session = this.#load();
    this.#fit();
    this.#draw();
    this.#listen(signal);
  }

  #load(): Session {
    const game = loadGame(this.#subject.stored.id, this.#subject.puzzle);
    part<HTMLTextAreaElement>(this.#root, "textarea").value = game.notes;
    return { game, view: game.view ?? this.#usualView(), aid: NO_AID };
  }

  #usualView(): View {
    const fits = staircaseFits(this.#subject, part(this.#root, ".board").clientWidth);
    return this.#subject.stored.style === "grid" && fits ? "grid" : "table";
  }

  #listen(signal: AbortSignal): void {
    const [root, options] = [this.#root, { signal }];
    root.addEventListener("click", (event) => this.#click(event), options);
    root.addEventListener("input", (event) => this.#input(event.target as HTMLInputElement), options);
    document.addEventListener("keydown", (event) => this.#key(event), options);
    // Another tab, or this one before Back was pressed, may have played on.
    const reload = (): void => {
      this.#session = this.#load();
      this.#draw();
    };
    const key = GAME_PREFIX + this.#subject.stored.id;
    addEventListener("storage", (event) => event.key === key && reload(), options);
    addEventListener("pageshow", (event) => event.persisted && this.#saved && reload(), options);
    const saveClock = (): void => void (this.#ticked && this.#save());
    document.addEventListener("visibilitychange", saveClock, options);
    addEventListener("pagehide", saveClock, options);
    const clock = setInterval(() => this.#tick(), 1000);
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || this.#resized()));
    for (const selector of [".work", ".clues", ".coach"]) sizes.observe(part(root, selector));
    signal.addEventListener("abort", () => {
      clearInterval(clock);
      sizes.disconnect();
      saveClock();
    });
  }

  #click(event: MouseEvent): void {
    const { do: command, clue } = closestTo(event, "[data-do], [data-clue]")?.dataset ?? {};
    if (clue) this.#update(strike(this.#session, Number(clue)));
    else if (command === "tray") this.#clues.toggleTray();
    else if (command?.startsWith("print")) printPuzzle(this.#root, command === "print-answer");
    else if (command) this.#run(command as Command);
    // These buttons are far below the board, so the focus follows the advice that they bring up.
    if (command === "give-up" || command === "walk") part(this.#root, ".replies button").focus();
  }

  #input({ name, value, checked }: HTMLInputElement): void {
    const session = this.#session;
    if (name === "pen") this.#pen = value as Pen;
    else if (name === "notes") this.#update({ ...session, game: { ...session.game, notes: value } });
    else if (name === "view") {
      const view = value as View;
      this.#update(withView(this.#subject, { ...session, game: { ...session.game, view } }, view));
    } else {
      storeSettings((this.#settings = { ...this.#settings, [name]: checked }));
      this.#draw();
    }
  }

  #key(event: KeyboardEvent): void {
    const letter = letterOf(event);
    let command: Command | undefined;
    if (event.altKey || closestTo(event, "textarea, select, input:not([type=radio], [type=checkbox])")) return;
    if (event.ctrlKey || event.metaKey) {
      if (letter === "z" || letter === "y") command = letter === "y" || event.shiftKey ? "redo" : "undo";
    } else if (closestTo(event, ".desk")) command = ({ h: "hint", c: "check", Escape: "close" } as const)[letter];
    if (!command) return;
    event.preventDefault();
    this.#run(command);
  }

  #run(command: Command): void {
    this.#update(COMMANDS[command](this.#subject, this.#session));
    if (this.#session.aid.kind === "none") return;
    this.#clues.toggleTray(false);
    this.#fit();
    this.#clues.reveal();
    this.#board.reveal();
  }

  #update(session: Session): void {
    const changed = session.game !== this.#session.game;
    this.#session = session;
    if (changed) this.#save();
    this.#draw();
  }

  #save(): void {
    const { game } = this.#session;
    const { stored, text } = this.#subject;
    // A finished game needs no history, and there may be thousands of them.
    const kept = isFinished(this.#subject, game) ? folded(game, game.made) : game;
    this.#saved = storeGame(stored.id, savedFrom(kept, Date.now()));
    this.#ticked = false;
    fill(part(this.#root, ".unsaved"), markup`${!this.#saved && text("unsaved")}`);
  }

  /** The clock runs from the first move, while the page is in sight and the puzzle is open. */
  #tick(): void {
    const { game } = this.#session;
    const begun = game.made > 0 || game.hints > 0;
    if (!begun || document.hidden || isShowing(this.#session) || isFinished(this.#subject, game)) return;
    this.#session = { ...this.#session, game: { ...game, seconds: game.seconds + 1 } };
    this.#ticked = true;
    part(this.#root, ".clock").textContent = clockText(game.seconds + 1);
  }

  /** Until the player picks a view, it follows the width, as when a phone is turned. */
  #resized(): void {
    if (part(this.#root, ".board").clientWidth === 0) return;
    this.#fit();
    const view = this.#session.game.view ?? this.#usualView();
    if (view !== this.#session.view) this.#update(withView(this.#subject, this.#session, view));
  }

  /** Tells the board how much of the screen the clues and the tools cover. */
  #fit(): void {
    const board = part(this.#root, ".board");
    board.classList.toggle("compact", !candidatesFit(this.#subject, board.clientWidth));
    const [clues, coach, tools] = [".clues", ".coach", ".tools"].map((name) => part(this.#root, name));
    const top = clues.offsetWidth >= board.offsetWidth ? clues.offsetHeight : 0;
    this.#board.coveredBy(top, coach.offsetHeight + tools.offsetHeight);
  }

  #draw(): void {
    const [root, subject, { game, view }] = [this.#root, this.#subject, this.#session];
    const advice = adviceFor(subject, this.#session);
    const position = positionOf(game);
    const signs = advice?.signs ?? position.signs;
    this.#board.draw(view, signs, this.#settings.autoCross || isShowing(this.#session), advice?.lights);
    this.#clues.draw(position.struck, advice?.clues);
    this.#drawAnswer(signs);
    drawCoach(part(root, ".dock"), subject, advice);
    root.toggleAttribute("data-solved", advice?.finished === true);
    setAttribute(part(root, "[role=grid]"), "aria-readonly", isShowing(this.#session) ? "true" : undefined);
    setAttribute(part(root, '[data-do="undo"]'), "aria-disabled", String(game.made === 0));
    setAttribute(part(root, '[data-do="redo"]'), "aria-disabled", String(game.made === game.moves.length));
    for (const value of [view, this.#pen]) part<HTMLInputElement>(root, `input[value="${value}"]`).checked = true;
    for (const [name, on] of Object.entries(this.#settings))
      part<HTMLInputElement>(root, `[name=${name}]`).checked = on;
    Object.assign(part(root, ".clock"), { hidden: !this.#settings.timer, textContent: clockText(game.seconds) });
  }

  #drawAnswer(signs: Signs): void {
    const { stored, puzzle, text } = this.#subject;
    const solution = placedItems(signs, puzzle.size).map((row) =>
      row.map((items) => items.map((item) => labelOf(stored.categories, item)).join(" / ") || "…"),
    );
    fill(part(this.#root, ".so-far div"), answerMarkup({ ...stored, solution }, text("soFar")));
  }
}
