import type { VNode } from "preact";
import type { BookWish } from "../../../store/wish.ts";
import { useAnswer } from "../../parts/ask.ts";
import { capitalised, Card } from "../../parts/fields.tsx";
import { ProgressBar, TroubleNote } from "../../parts/Notices.tsx";
import { goTo } from "../../parts/route.ts";
import { trimCalled } from "../../parts/settings.tsx";
import { Sheet } from "../../parts/Sheet.tsx";
import { perform } from "../../parts/work.ts";

/** Each choice makes the book anew, so it waits for a pause in the choosing. */
const CHOOSING_MS = 500;

export function Looks({ wish, choose }: { wish?: BookWish; choose(some: Partial<BookWish>): void }): VNode | null {
  const { value } = useAnswer("tryLooks", wish && { ...wish, design: undefined }, 2 * CHOOSING_MS);
  if (!wish || !value) return null;
  const design = wish.design ?? (wish.kind === "mystery" ? "casebook" : "zebra");
  return (
    <>
      <fieldset class="cards trims">
        <legend>What size of page?</legend>
        {value.trims.map(({ name, width, height }) => (
          <Card key={name} group="trim" checked={wish.trim === name} onChoose={() => choose({ trim: name })}>
            <span class="trim" style={{ width: `${width / 13}px`, height: `${height / 13}px` }} />
            <b>{trimCalled(name)}</b>
          </Card>
        ))}
      </fieldset>
      <fieldset class="cards">
        <legend>Which design?</legend>
        {value.designs.map((one) => (
          <Card
            key={one.design}
            group="design"
            checked={design === one.design}
            onChoose={() => choose({ design: one.design })}
          >
            <Sheet sheet={one.sheet} />
            <b>{capitalised(one.design)}</b>
          </Card>
        ))}
      </fieldset>
    </>
  );
}

/** The book as it would be. `deal` asks for other puzzles. */
export function Trial({ wish, deal }: { wish?: BookWish; deal(): void }): VNode {
  const { value, trouble, awaited, progress } = useAnswer("tryBook", wish, CHOOSING_MS);
  const start = async (): Promise<void> => {
    const name = await perform("Making the book", "startBook", wish!);
    if (name) goTo("book", name, "pages");
  };
  return (
    <section class="panel trial" aria-label="The book as it would be">
      <h2>{value && !awaited ? `${wish?.count} puzzles, ${value.pages} pages` : "Your book"}</h2>
      {!wish && (
        <p>Choose a theme, or paste your lists, and its real pages appear here. Nothing is written until you say.</p>
      )}
      {awaited ? <ProgressBar label="Setting the pages" progress={progress} /> : <TroubleNote trouble={trouble} />}
      {wish && (
        <div class="buttons">
          <button class="main" disabled={awaited || !value} onClick={start}>
            Make this book
          </button>
          <button onClick={deal}>Other puzzles</button>
        </div>
      )}
      {value && (
        <div class={awaited ? "flow stale" : "flow"}>
          {value.notes.map((note) => (
            <p class="note">{note}</p>
          ))}
          <div class="front">
            <Sheet sheet={value.front} label="The front cover" />
          </div>
          {value.spreads.map((sheets) => (
            <div class="spread">
              {sheets.map((sheet) => (
                <Sheet sheet={sheet} label="A page of the book" />
              ))}
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
