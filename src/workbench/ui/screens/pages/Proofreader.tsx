// The box in which a text on the page is edited.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Editable } from "../../../view/spots.ts";
import { ask, useAnswer } from "../../parts/ask.ts";
import { Choose, SavedText, TextBox } from "../../parts/fields.tsx";
import { SavingNote, TroubleNote } from "../../parts/Notices.tsx";
import { useSaved } from "../../parts/saved.ts";
import { saveSetting } from "../../parts/settings.tsx";

const TYPING_MS = 60;
const GAP = 8;

/** A sentence is saved as soon as it is proved. One that cannot be read is saved when the user leaves it. */
function ClueBox({ book, puzzle, text }: { book: string; puzzle: string; text: Editable }): VNode {
  const [clue, vouched] = [Number(text.path[1]), useRef(false)];
  const saved = useSaved(text.value, (seen, value) =>
    ask("changeText", { book, puzzle, path: [...text.path], seen, value, vouched: vouched.current }),
  );
  const {
    value: reading,
    awaited,
    trouble,
  } = useAnswer("readBack", { book, puzzle, clue, text: saved.value }, TYPING_MS);
  const [wordings, setWordings] = useState<string[]>();
  useEffect(() => void ask("otherWordings", { book, puzzle, clue }).then(setWordings, () => setWordings([])), []);
  useEffect(() => void (!awaited && reading?.status === "proved" && saved.flush()), [reading, awaited]);
  const vouch = async (): Promise<void> => {
    vouched.current = true;
    saved.set(saved.value, Infinity);
    await saved.flush();
    vouched.current = false;
  };
  const others = wordings?.filter((one) => one !== saved.value) ?? [];
  return (
    <>
      <TextBox label={text.label} rows={3} value={saved.value} onInput={(typed) => saved.set(typed, Infinity)} />
      <p class={`reading ${reading?.status ?? ""}`} role="status">
        {reading?.message}
        {reading?.status === "differs" && saved.isChanged && "\nIt will not be saved like this."}
      </p>
      <div class="buttons">
        {reading?.status === "unread" && (
          <button disabled={awaited} onClick={vouch}>
            I have checked that it says the same
          </button>
        )}
        {saved.isChanged && reading?.status !== "proved" && <button onClick={() => saved.revert()}>Put it back</button>}
      </div>
      <TroubleNote trouble={trouble} />
      <SavingNote saved={saved} />
      {wordings?.length === 0 && <small>Zebrapress has no other words for this clue, but yours are welcome.</small>}
      {others.length > 0 && (
        <>
          <h2>Other wordings</h2>
          <ul class="offers">
            {others.map((one) => (
              <li>
                <button onClick={() => saved.set(one, 0)}>{one}</button>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function PuzzleTexts({ book, puzzle, first }: { book: string; puzzle: string; first: Editable }): VNode {
  const { value: texts = [first] } = useAnswer("textsOf", { book, puzzle });
  const [key, setKey] = useState(`${first.path}`);
  const text = texts.find(({ path }) => `${path}` === key) ?? first;
  const save = (seen: string, value: string): Promise<string> =>
    ask("changeText", { book, puzzle, path: [...text.path], seen, value });
  return (
    <>
      {text.path[0] === "clues" ? (
        <ClueBox key={key} book={book} puzzle={puzzle} text={text} />
      ) : (
        <SavedText
          key={key}
          label={text.label}
          value={text.value}
          rows={text.path[0] === "intro" ? 6 : 2}
          save={save}
        />
      )}
      <Choose
        label="Another text of this puzzle"
        value={key}
        options={texts.map(({ path, label }) => ({ value: `${path}`, label }))}
        onChoose={setKey}
      />
    </>
  );
}

export function Proofreader({
  book,
  first,
  beside,
  close,
}: {
  book: string;
  first: Editable;
  beside: HTMLElement;
  close(): void;
}): VNode {
  const box = useRef<HTMLDialogElement>(null);
  // It lies beside its text, on the side that has more room, so that the page can be seen to follow.
  useLayoutEffect(() => {
    const [{ style, offsetWidth }, { left, right, top }] = [box.current!, beside.getBoundingClientRect()];
    const x =
      innerWidth - right > offsetWidth + 2 * GAP && left < innerWidth / 2 - offsetWidth / 2
        ? right + GAP
        : left - offsetWidth - GAP;
    const y = Math.max(GAP, Math.min(top - 40, innerHeight - 520));
    Object.assign(style, { left: `${Math.max(GAP, x)}px`, top: `${y}px`, maxHeight: `${innerHeight - y - GAP}px` });
    box.current!.querySelector("textarea")!.focus();
    beside.toggleAttribute("data-open", true);
    return () => beside.removeAttribute("data-open");
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    const ends =
      event.key === "Enter" &&
      !event.isComposing &&
      event.target instanceof HTMLTextAreaElement &&
      event.target.rows < 5;
    if (event.key !== "Escape" && !ends) return;
    event.preventDefault();
    close();
  };
  return (
    <dialog open ref={box} class="proofreader flow" aria-label={first.label} onKeyDown={onKeyDown}>
      {first.puzzle ? (
        <PuzzleTexts book={book} puzzle={first.puzzle} first={first} />
      ) : (
        <SavedText
          label={first.label}
          value={first.value}
          rows={first.path[1] === "introduction" ? 10 : 2}
          save={async (seen, value) => (await saveSetting(book, first.path, first.label, seen, value)) ?? ""}
        />
      )}
      <button class="main" onClick={close}>
        Done
      </button>
    </dialog>
  );
}
