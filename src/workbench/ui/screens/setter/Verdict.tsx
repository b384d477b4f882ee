import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GRADES, type Grade } from "../../../../puzzle/grade.ts";
import type { Standing } from "../../../view/standing.ts";
import { ask, useAnswer, type ResultOf } from "../../parts/ask.ts";
import { Choose } from "../../parts/fields.tsx";
import { ProgressBar, TroubleNote } from "../../parts/Notices.tsx";
import { goTo } from "../../parts/route.ts";
import { perform } from "../../parts/work.ts";
import { addClue, Offers } from "./Clues.tsx";
import { newSeed } from "../../parts/seed.ts";

function Help({ draft }: { draft: string }): VNode {
  const [[grade, setGrade], [seed, setSeed]] = [useState<Grade>("easy"), useState<string>()];
  const { value, trouble, awaited } = useAnswer(
    "suggestClues",
    seed === undefined ? undefined : { draft, grade, seed },
  );
  return (
    <section class="flow">
      <h2>Get help</h2>
      <Choose label="Aim for" value={grade} options={GRADES} onChoose={(one) => setGrade(one as Grade)} />
      <div class="buttons">
        <button onClick={() => setSeed(newSeed())}>Suggest clues</button>
        <button onClick={() => perform("Looking for clues", "fillIn", { draft, grade, seed: newSeed() })}>
          Fill in the rest
        </button>
      </div>
      <TroubleNote trouble={trouble} />
      {awaited ? (
        <ProgressBar label="Looking for clues" />
      ) : (
        value && <Offers offers={value} take={(offer) => addClue(draft, offer)} />
      )}
      {value?.length === 0 && <small>No clue was found that would help.</small>}
    </section>
  );
}

function Placing({ draft, books }: { draft: string; books: ResultOf<"contents">["books"] }): VNode {
  const [book, setBook] = useState(books.at(0)?.name);
  if (book === undefined) return <small>It is ready. Start a book, and you can place it there.</small>;
  const place = async (): Promise<void> => {
    const number = await perform("Placing it", "placeDraft", { draft, book });
    if (!number) return;
    goTo("book", book, "pages", (await ask("outline", { book })).puzzles[number - 1].page);
  };
  return (
    <div class="inline">
      <Choose
        label="Book"
        value={book}
        options={books.map(({ name, title }) => ({ value: name, label: title }))}
        onChoose={setBook}
      />
      <button class="main" onClick={place}>
        Place it in the book
      </button>
    </div>
  );
}

export function Verdict({
  draft,
  standing,
  books,
}: {
  draft: string;
  standing: Standing;
  books: ResultOf<"contents">["books"];
}): VNode {
  const { status, headline, settled, spare, clashing, againstSolution } = standing;
  return (
    <div class="panel">
      <div role="status" class="flow">
        <h2 class={`verdict ${status}`}>{headline}</h2>
        {clashing.length > 0 && <p>Change or remove one of these clues: {clashing.join(", ")}.</p>}
        {spare.length > 0 && <p>It could do without any one of these clues: {spare.join(", ")}.</p>}
      </div>
      {againstSolution.length > 0 && (
        <p class="note">
          These clues rule out the answer that its file gives: {againstSolution.join(", ")}.{" "}
          <button onClick={() => perform("Saving", "forgetSolution", { draft })}>Forget that answer</button>
        </p>
      )}
      {status !== "impossible" && (
        <section>
          <h2>{status === "unique" ? "The answer" : "Settled so far"}</h2>
          {settled.length > 0 ? (
            <ul class="settled">
              {settled.map((line) => (
                <li>{line}</li>
              ))}
            </ul>
          ) : (
            <small>Nothing is settled yet.</small>
          )}
        </section>
      )}
      {status === "unique" && <Placing draft={draft} books={books} />}
      {status !== "impossible" && <Help draft={draft} />}
      <div>
        <button onClick={() => perform("Discarding", "discardDraft", { draft })}>Discard this draft</button>
      </div>
    </div>
  );
}
