import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, type ResultOf } from "../../parts/ask.ts";
import { AskForm, capitalised } from "../../parts/fields.tsx";
import { Once } from "../../parts/Notices.tsx";
import { goTo, linkTo } from "../../parts/route.ts";
import { perform } from "../../parts/work.ts";
import { Curve } from "./Curve.tsx";
import { OwnPages } from "./OwnPages.tsx";

type Puzzles = ResultOf<"outline">["puzzles"];

const ORIGINS = { generated: "", edited: "edited", own: "your own" };

function RunningOrder({ book, puzzles }: { book: string; puzzles: Puzzles }): VNode {
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const move = (from: number, to: number): unknown =>
    to !== from &&
    to >= 0 &&
    to < puzzles.length &&
    perform("Moving", "move", { book, puzzle: puzzles[from].name, to: to + 1 });
  const copy = async (puzzle: string): Promise<void> => {
    const draft = await perform("Copying", "copyToDraft", { book, puzzle });
    if (draft) goTo("draft", draft);
  };
  const dragging = (index: number): Record<string, unknown> => ({
    draggable: true,
    class: drag?.to === index && drag.from !== index ? (drag.from < index ? "below" : "above") : undefined,
    onDragStart: () => setDrag({ from: index, to: index }),
    onDragEnd: () => setDrag(undefined),
    onDragOver: (event: DragEvent) => {
      event.preventDefault();
      if (drag && drag.to !== index) setDrag({ ...drag, to: index });
    },
    onDrop: () => drag && move(drag.from, index),
  });
  return (
    <table class="order">
      <caption>Drag a puzzle to move it, or type its new number.</caption>
      <thead>
        <tr>
          {["Number", "Title", "Size", "Grade", "Change"].map((head) => (
            <th scope="col">{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {puzzles.map(({ name: puzzle, title, size, grade, origin, page }, index) => (
          <tr key={puzzle} {...dragging(index)}>
            <td>
              <span class="grip" aria-hidden="true">
                ⠿
              </span>
              <input
                type="number"
                min={1}
                max={puzzles.length}
                value={index + 1}
                aria-label={`Number of ${title}`}
                onChange={({ currentTarget }) => move(index, Number(currentTarget.value) - 1)}
              />
            </td>
            <th scope="row">
              <a href={linkTo("book", book, "pages", page)} draggable={false}>
                {title}
              </a>{" "}
              <small>{ORIGINS[origin]}</small>
            </th>
            <td>{size}</td>
            <td>
              <span class={`grade ${grade}`}>{capitalised(grade)}</span>
            </td>
            <td class="buttons">
              <button
                aria-label={`Swap ${title}`}
                title="A new puzzle of the same size and grade"
                onClick={() => perform("Swapping", "swap", { book, puzzle })}
              >
                Swap
              </button>
              <button aria-label={`Drop ${title}`} onClick={() => perform("Dropping", "drop", { book, puzzle })}>
                Drop
              </button>
              <button aria-label={`Copy to a draft: ${title}`} title="To change its clues" onClick={() => copy(puzzle)}>
                Copy to a draft
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Departed({ book }: { book: string }): VNode {
  const { value = [] } = useAnswer("departed", { book });
  return (
    <section class="flow">
      <h2>Dropped and swapped out</h2>
      {value.length === 0 && <small>Whatever leaves the book is kept, and is listed here.</small>}
      {value.map(({ change, titles }) => (
        <div class="inline apart">
          <span>
            {titles.slice(0, 3).join(", ")}
            {titles.length > 3 && ` and ${titles.length - 3} more`}
          </span>
          <button
            aria-label={`Bring back ${titles[0]}`}
            onClick={() => perform("Bringing it back", "bringBack", { book, change })}
          >
            Bring back
          </button>
        </div>
      ))}
    </section>
  );
}

export function Arrange({ book }: { book: string }): VNode {
  const outline = useAnswer("outline", { book });
  return (
    <div class="beside">
      <div class="flow">
        <div class="bar">
          <h1>Arrange</h1>
          <button onClick={() => perform("Sorting", "sort", { book })}>Sort, easiest first</button>
        </div>
        <Once answer={outline} label="Setting the pages">
          {({ puzzles }) => (
            <>
              <Curve puzzles={puzzles} />
              <RunningOrder book={book} puzzles={puzzles} />
            </>
          )}
        </Once>
      </div>
      <div class="panel">
        <AskForm
          label="More puzzles"
          type="number"
          action="Add"
          onGo={(more) => perform("Making puzzles", "addPuzzles", { book, more: Number(more) })}
        />
        <Departed book={book} />
        <OwnPages book={book} sections={outline.value?.sections ?? []} />
      </div>
    </div>
  );
}
