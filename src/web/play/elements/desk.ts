import { today } from "../../../base/daily.ts";
import { markup } from "../../../base/markup.ts";
import type { View } from "../../../solve/deduce/step.ts";
import { adviceFor, type Advice } from "../advice.ts";
import { isBegun, positionOf } from "../game.ts";
import type { Signs } from "../marks.ts";
import type { PlayPart, Surface } from "../part.ts";
import { resultText, type Credit } from "../result.ts";
import { COMMANDS, NO_AID, accuse, guided, isFinished, isShowing, peek, withView } from "../session.ts";
import type { Command, Session } from "../session.ts";
import { loadSettings, storeSettings } from "../settings.ts";
import { withSolve } from "../solves.ts";
import type { Subject } from "../subject.ts";
import { clockText } from "../time.ts";
import { actionButton, benchMarkup, extrasMarkup, otherBoardMarkup, storyButton } from "../view/tools.ts";
import { unsavedMarkup, type NextPuzzle } from "../view/tools.ts";
import { drawCoach } from "./coach.ts";
import { closestTo, fill, part, setAttribute } from "./dom.ts";
import { doubleClickGuard } from "./double-click.ts";
import { Fitter } from "./fitter.ts";
import { browserKeeper, forgetfulKeeper, type Keeper } from "./keeper.ts";
import { commandOf } from "./keys.ts";
import { offerPrinting, printPuzzle } from "./print.ts";
import { toggleProjector } from "./projector.ts";
import { shareResult } from "./share.ts";
import { ClueTray } from "./tray.ts";

export interface DeskOptions {
  next?: NextPuzzle;
  /** Without it, a finish offers no result to share. */
  credit?: Credit;
  /** It is a lesson, which teaches this view. A family that has only one takes either. */
  lesson?: View;
  /** The date whose puzzle of the day this is. */
  day?: string;
}

/** Joins a session to a sheet: events in, drawing and saving out. It stops when the signal is aborted. */
export class Desk {
  readonly #root: HTMLElement;
  readonly #subject: Subject;
  readonly #options: DeskOptions;
  readonly #keeper: Keeper;
  readonly #surface: Surface;
  readonly #clues: ClueTray;
  readonly #fitter: Fitter;
  #session: Session;
  #advice: Advice | undefined;
  #settings = loadSettings();
  /** Whether the clock has moved since the last save. */
  #ticked = false;

  constructor(root: HTMLElement, play: PlayPart, subject: Subject, options: DeskOptions, signal: AbortSignal) {
    [this.#root, this.#subject, this.#options] = [root, subject, options];
    this.#keeper = options.lesson ? forgetfulKeeper(subject) : browserKeeper(subject, options.day);
    part(root, ".tale").insertAdjacentHTML("afterend", storyButton(subject).html);
    part(root, ".work").insertAdjacentHTML("beforeend", benchMarkup(subject, options.next).html);
    part(root, ".desk").insertAdjacentHTML("afterend", extrasMarkup(subject).html);
    if (!options.lesson) offerPrinting(root, subject, signal);
    part(root, ".solution summary").insertAdjacentHTML("afterend", actionButton(subject, "walk").html);
    this.#fitter = new Fitter(root);
    this.#clues = new ClueTray(part(root, ".clues"), subject);
    this.#surface = play.surfaceOn(root, subject, {
      act: (change) => this.#update(change(this.#session)),
      bringIntoView: (cell) => this.#fitter.bringIntoView(cell),
      signal,
    });
    root.toggleAttribute("data-ready", true);
    root.toggleAttribute("data-lesson", options.lesson !== undefined);
    this.#session = this.#load();
    this.#draw();
    this.#fit();
    if (options.lesson) this.#showAdvice();
    this.#listen(signal);
  }

  #load(): Session {
    const game = this.#keeper.load();
    part<HTMLTextAreaElement>(this.#root, "textarea").value = game.notes;
    const tutored = this.#options.lesson !== undefined;
    return guided(this.#subject, { game, view: game.view ?? this.#usualView(), aid: NO_AID, tutored });
  }

  #usualView(): View | undefined {
    const usual = this.#surface.usualView?.();
    return usual && (this.#options.lesson ?? usual);
  }

  #fit(): void {
    this.#fitter.fit();
    this.#surface.fit?.();
  }

  #listen(signal: AbortSignal): void {
    const [root, options] = [this.#root, { signal }];
    this.#listenForClicks(signal);
    root.addEventListener("input", (event) => this.#input(event.target as HTMLInputElement), options);
    document.addEventListener(
      "keydown",
      (event) => {
        const command = commandOf(event);
        if (command) this.#run(command);
      },
      options,
    );
    for (const summary of root.querySelectorAll(".reveals summary"))
      summary.addEventListener("click", () => this.#update(peek(this.#subject, this.#session)), options);
    this.#keeper.watch(() => {
      this.#session = this.#load();
      this.#draw();
    }, signal);
    const saveClock = (): void => void (this.#ticked && this.#save(true));
    document.addEventListener("visibilitychange", saveClock, options);
    addEventListener("pagehide", saveClock, options);
    const clock = setInterval(() => this.#tick(), 1000);
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || this.#resized()));
    for (const selector of [".board", ".clues", ".coach"]) sizes.observe(part(root, selector));
    void document.fonts.ready.then(() => signal.aborted || this.#resized());
    signal.addEventListener("abort", () => {
      clearInterval(clock);
      sizes.disconnect();
      saveClock();
    });
  }

  /** A click that moves something else under the pointer has the rest of its double click ignored. */
  #listenForClicks(signal: AbortSignal): void {
    const root = this.#root;
    const guard = doubleClickGuard(signal);
    const shifts =
      '.replies [data-do]:not([data-do="forward"], [data-do="back"]), [data-do="give-up"], [data-do="walk"]';
    let before: Advice | undefined;
    root.addEventListener(
      "click",
      (event) => {
        before = this.#advice;
        if (closestTo(event, shifts)) guard(event);
      },
      { signal, capture: true },
    );
    root.addEventListener(
      "click",
      (event) => {
        this.#click(closestTo(event, "[data-do]"));
        if (before?.ended !== this.#advice?.ended || (before && !this.#advice && closestTo(event, ".coach")))
          guard(event);
      },
      { signal },
    );
  }

  #click(button: HTMLElement | null): void {
    const [root, subject, command, { credit }] = [this.#root, this.#subject, button?.dataset.do, this.#options];
    if (command === "print-answer") this.#update(peek(subject, this.#session));
    if (command === "tray") this.#clues.toggleTray();
    else if (command === "cards") this.#clues.toggleCards();
    else if (command === "accuse") this.#update(accuse(subject, this.#session, Number(button?.getAttribute("value"))));
    else if (command === "story")
      button?.setAttribute("aria-expanded", String(part(root, ".story").classList.toggle("open")));
    else if (command === "dismiss") part(root, ".unsaved").hidden = true;
    else if (command === "project") toggleProjector();
    else if (command === "share" && credit)
      void shareResult(part(root, ".result"), subject, resultText(subject, this.#session.game, credit));
    else if (command?.startsWith("print")) void printPuzzle(root, subject, command === "print-answer");
    else if (command) this.#run(command as Command);
  }

  #input({ name, value, checked }: HTMLInputElement): void {
    const session = this.#session;
    if (name === "notes") this.#update({ ...session, game: { ...session.game, notes: value } });
    else if (name === "view") {
      const view = value as View;
      this.#update(withView(this.#subject, { ...session, game: { ...session.game, view } }, view));
    } else if (name in this.#settings) {
      storeSettings((this.#settings = { ...this.#settings, [name]: checked }));
      this.#draw();
    }
  }

  #run(command: Command): void {
    const loading = (command === "hint" || command === "walk") && this.#subject.fetchHelp?.();
    if (loading) return void this.#runAfter(loading, command);
    this.#update(COMMANDS[command](this.#subject, this.#session));
    if (this.#advice && !this.#advice.ended) this.#showAdvice();
    // These buttons are far below the board, so the focus follows the advice that they bring up.
    if (command === "give-up" || command === "walk")
      part(this.#root, ".replies span button").focus({ preventScroll: true });
  }

  /** Presses while help is on its way count as one, so that nobody is told more than they asked. */
  async #runAfter(loading: Promise<unknown>, command: Command): Promise<void> {
    const dock = part(this.#root, ".dock");
    if (dock.ariaBusy) return;
    dock.ariaBusy = "true";
    const loaded = await loading.catch(() => undefined);
    dock.ariaBusy = null;
    if (loaded) this.#run(command);
    else this.#update({ ...this.#session, aid: { kind: "unreached" } });
  }

  #showAdvice(): void {
    this.#clues.toggleTray(false);
    this.#clues.reveal();
    this.#fit();
    this.#fitter.showAdvice();
  }

  #update(next: Session): void {
    const [subject, { game, aid }, wasEnded] = [this.#subject, this.#session, this.#advice?.ended];
    const solves =
      !next.game.gaveUp && !next.game.finish && isFinished(subject, next.game) && !isFinished(subject, game);
    this.#session = guided(subject, solves ? { ...next, game: withSolve(next.game, today()) } : next);
    if (next.game !== game) this.#save();
    this.#draw();
    if (this.#advice?.ended && !wasEnded) this.#fitter.showDesk();
    else if (next.tutored && this.#session.aid !== aid) this.#showAdvice();
    else if (this.#settings.flagBroken) this.#clues.reveal();
  }

  #save(onlyClock = false): void {
    const kept = this.#keeper.save(this.#session.game, onlyClock);
    this.#ticked = false;
    fill(part(this.#root, ".unsaved"), markup`${!kept && unsavedMarkup(this.#subject)}`);
  }

  /** The clock runs from the first move, while the page is in sight and the puzzle is open. */
  #tick(): void {
    const { game } = this.#session;
    const begun = (isBegun(game) || game.hints > 0) && !game.finish;
    if (!begun || document.hidden || isShowing(this.#session) || isFinished(this.#subject, game)) return;
    this.#session = { ...this.#session, game: { ...game, seconds: game.seconds + 1 } };
    this.#ticked = true;
    part(this.#root, ".clock").textContent = clockText(game.seconds + 1);
  }

  /** Until the player picks a view, it follows the width, as when a phone is turned. */
  #resized(): void {
    if (part(this.#root, ".board").clientWidth === 0) return;
    const view = this.#session.game.view ?? this.#usualView();
    if (view !== this.#session.view) this.#update(withView(this.#subject, this.#session, view));
    this.#fit();
  }

  #brokenClues(signs: Signs): number[] {
    const broken = this.#subject.brokenClues(signs);
    if (Array.isArray(broken)) return broken;
    const again = (): void => {
      this.#draw();
      this.#clues.reveal();
    };
    // Without a connection no clue is flagged, and play goes on.
    broken.then(again, () => {});
    return [];
  }

  #draw(): void {
    const [root, subject, { game, view, aid }] = [this.#root, this.#subject, this.#session];
    const advice = (this.#advice = adviceFor(subject, this.#session));
    const position = positionOf(game);
    const [signs, showing] = [advice?.signs ?? position.signs, isShowing(this.#session)];
    const flagging = aid.kind === "check" || (this.#settings.flagBroken && !showing);
    this.#clues.draw(position.struck, flagging ? this.#brokenClues(signs) : [], advice?.clues);
    this.#surface.draw({ view: advice?.view ?? view, signs, autoCross: this.#settings.autoCross || showing, advice });
    fill(part(root, ".other-board"), markup`${game.others?.[0] && otherBoardMarkup(subject, game.others[0])}`);
    root.toggleAttribute("data-solved", advice?.finished === true);
    root.toggleAttribute("data-ended", advice?.ended === true);
    drawCoach(part(root, ".dock"), subject, advice, Boolean(advice?.finished && !game.gaveUp && this.#options.credit));
    for (const grid of root.querySelectorAll("[role=grid]"))
      setAttribute(grid, "aria-readonly", showing ? "true" : undefined);
    setAttribute(part(root, '[data-do="undo"]'), "aria-disabled", String(game.made === 0));
    setAttribute(part(root, '[data-do="redo"]'), "aria-disabled", String(game.made === game.moves.length));
    for (const [name, on] of Object.entries(this.#settings))
      part<HTMLInputElement>(root, `[name=${name}]`).checked = on;
    Object.assign(part(root, ".clock"), { hidden: !this.#settings.timer, textContent: clockText(game.seconds) });
  }
}
