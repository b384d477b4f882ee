import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Spot } from "../../../view/spots.ts";
import { useAnswer, type ResultOf } from "../../parts/ask.ts";
import { Choose } from "../../parts/fields.tsx";
import { Once, TroubleNote } from "../../parts/Notices.tsx";
import { linkTo } from "../../parts/route.ts";
import { placeOn, Sheet } from "../../parts/Sheet.tsx";
import { Proofreader } from "./Proofreader.tsx";
import { Search } from "./Search.tsx";
import { Settings } from "./Settings.tsx";
import { Thumbnails } from "./Thumbnails.tsx";
import { spreadAt } from "../../../view/spread.ts";

type Outline = ResultOf<"outline">;

/** The text that is being edited, with the button that opened it. */
interface Editing {
  spot: Spot;
  opener: HTMLElement;
}

function Spread({ book, numbers, outline }: { book: string; numbers: number[]; outline: Outline }): VNode {
  const { value = [], trouble } = useAnswer("pages", { book, numbers });
  const [editing, setEditing] = useState<Editing>();
  useEffect(() => setEditing(undefined), [`${numbers}`]);
  const doubtAt = ({ puzzle, path }: Spot): string | undefined =>
    path[0] === "clues"
      ? outline.puzzles.find(({ name }) => name === puzzle)?.doubts.find(({ clue }) => clue === Number(path[1]) + 1)
          ?.status
      : undefined;
  const close = (): void => {
    editing?.opener.focus();
    setEditing(undefined);
  };
  const { width, height } = outline.trim;
  return (
    <div class="desk">
      <TroubleNote trouble={trouble} />
      <div class="spread" style={{ "--shape": (2 * width) / height }}>
        {value.map(({ number, sheet, spots }) => (
          <div key={number % 2} class={number % 2 ? "right" : "left"}>
            <Sheet sheet={sheet} label={`Page ${number}`}>
              {spots.map((spot) => (
                <button
                  class={`spot ${doubtAt(spot) ?? ""}`}
                  style={placeOn(sheet, spot)}
                  aria-label={`${spot.label}: ${spot.value}`}
                  onClick={({ currentTarget }) => setEditing({ spot, opener: currentTarget })}
                />
              ))}
            </Sheet>
          </div>
        ))}
      </div>
      {editing && (
        <Proofreader key={editing.spot.label} book={book} first={editing.spot} beside={editing.opener} close={close} />
      )}
    </div>
  );
}

function Doubts({ book, outline }: { book: string; outline: Outline }): VNode | null {
  const doubts = outline.puzzles.flatMap(({ doubts, page }, index) =>
    doubts.map((doubt) => ({ ...doubt, page, number: index + 1 })),
  );
  if (doubts.length === 0) return null;
  return (
    <section>
      <h2>To check</h2>
      <ul class="found">
        {doubts.map(({ number, clue, status, page }) => (
          <li>
            <a href={linkTo("book", book, "pages", page)}>
              <b>
                Puzzle {number}, clue {clue}
              </b>{" "}
              {status === "differs"
                ? "says something else, and stops the book."
                : "is in words that cannot be checked."}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Leafing({ book, outline, page }: { book: string; outline: Outline; page: number }): VNode {
  const { pages, sections, title } = outline;
  const numbers = spreadAt(page, pages);
  const turnTo = (to: number): void =>
    location.replace(linkTo("book", book, "pages", Math.max(1, Math.min(pages, to))));
  const [back, on] = [() => turnTo(numbers[0] - 1), () => turnTo(numbers.at(-1)! + 1)];
  useEffect(() => {
    const onKey = ({ key, target, altKey }: KeyboardEvent): void => {
      if (altKey || (target as Element).closest("input, textarea, select, dialog")) return;
      if (key === "ArrowLeft") back();
      if (key === "ArrowRight") on();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const section = sections.findLast((one) => one.page <= numbers.at(-1)!);
  const places = [{ title: "The front", page: 1 }, ...sections].map((one) => ({
    value: String(one.page),
    label: one.title,
  }));
  return (
    <div class="leafing">
      <div class="bar">
        <h1>{title}</h1>
        <Choose
          bare
          label="Go to"
          value={String(section?.page ?? 1)}
          options={places}
          onChoose={(to) => turnTo(Number(to))}
        />
        <button onClick={back} aria-label="Previous spread">
          ‹
        </button>
        <span role="status">
          {numbers.join("–")} of {pages}
        </span>
        <button onClick={on} aria-label="Next spread">
          ›
        </button>
      </div>
      <Spread book={book} numbers={numbers} outline={outline} />
      <Thumbnails book={book} outline={outline} page={page} turnTo={turnTo} />
    </div>
  );
}

export function Pages({ book, page }: { book: string; page?: number }): VNode {
  const outline = useAnswer("outline", { book });
  return (
    <div class="beside pages">
      <Once answer={outline} label="Setting the pages">
        {(value) => <Leafing book={book} outline={value} page={Math.min(page || value.puzzles[0].page, value.pages)} />}
      </Once>
      <div class="panel">
        <Search book={book} />
        {outline.value?.lengthFault && <p class="note">{outline.value.lengthFault}</p>}
        {outline.value && <Doubts book={book} outline={outline.value} />}
        <Settings book={book} />
      </div>
    </div>
  );
}
