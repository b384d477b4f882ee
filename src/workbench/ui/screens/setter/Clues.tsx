import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask, useAnswer, type ResultOf } from "../../parts/ask.ts";
import { Choose, SavedText, TextBox } from "../../parts/fields.tsx";
import { TroubleNote } from "../../parts/Notices.tsx";
import { perform } from "../../parts/work.ts";

type DraftState = ResultOf<"draftState">;
export type Offer = ResultOf<"suggestClues">[number];

const TYPING_MS = 150;

/** Clues to add, each with what it would do. */
export function Offers({ offers, take }: { offers: readonly Offer[]; take(offer: Offer): void }): VNode {
  return (
    <ul class="offers">
      {offers.map((offer) => (
        <li>
          <button onClick={() => take(offer)}>
            <b>Add:</b> {offer.text} <small>→ {offer.effect}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** With no `text`, the clue is worded afresh whenever its lists change. */
export const addClue = (draft: string, { clue }: Offer, text?: string): Promise<unknown> =>
  perform("Adding the clue", "addClue", { draft, clue: clue as Record<string, unknown>, text });

/** The choices that a sentence names, in its order. They are a start for the blanks. */
function namedIn(text: string, choices: readonly { value: string; label: string }[]): string[] {
  const spaced = (words: string): string =>
    ` ${words
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const found = choices.map(({ value, label }) => ({ value, at: spaced(text).indexOf(spaced(label)) }));
  return found
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ value }) => value);
}

function ClueChooser({
  text,
  draft,
  forms,
  take,
}: {
  draft: string;
  /** A typed sentence whose meaning is to be chosen. */
  text: string;
  forms: DraftState["forms"];
  take(offer: Offer): void;
}): VNode {
  const [[name, setName], [picked, setPicked]] = [useState(forms[0].name), useState<string[]>([])];
  const form = forms.find((one) => one.name === name) ?? forms[0];
  const blanks = form.parts.filter((part) => typeof part !== "string");
  const values = blanks.reduce<string[]>((earlier, { choices }, index) => {
    const named = namedIn(text, choices).find((one) => !earlier.includes(one));
    return [...earlier, choices.find(({ value }) => value === picked[index])?.value ?? named ?? ""];
  }, []);
  const { value, trouble, awaited } = useAnswer(
    "chosenClue",
    values.every(Boolean) ? { draft, form: form.name, values } : undefined,
  );
  let place = -1;
  return (
    <>
      <div class="inline">
        <Choose
          label="Or choose one"
          value={form.name}
          options={forms.map((one) => ({ value: one.name, label: one.name }))}
          onChoose={setName}
        />
        {form.parts.map((part) => {
          if (typeof part === "string") return <span class="between">{part}</span>;
          const index = ++place;
          return (
            <Choose
              bare
              label={part.label}
              value={values[index]}
              options={[{ value: "", label: "…" }, ...part.choices]}
              onChoose={(one) => setPicked(values.with(index, one))}
            />
          );
        })}
      </div>
      <TroubleNote trouble={trouble} />
      {value && !awaited && <Offers offers={value} take={(offer) => [take(offer), setPicked([])]} />}
    </>
  );
}

function ClueAdder({ draft, forms }: { draft: string; forms: DraftState["forms"] }): VNode {
  const [typed, setTyped] = useState("");
  const text = typed.trim();
  const { value: meanings, awaited, trouble } = useAnswer("meaningsOf", text ? { draft, text } : undefined, TYPING_MS);
  const take = (offer: Offer): void =>
    void addClue(draft, offer, text).then((result) => result === undefined || setTyped(""));
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const found = await ask("meaningsOf", { draft, text }).catch(() => []);
    if (found.length === 1) take(found[0]);
  };
  const advice = [
    "Zebrapress cannot tell what that means. Choose its meaning below, and your words are kept.",
    "It reads as this. Press Enter to add it, in your words.",
  ];
  return (
    <div class="adder flow">
      <form onSubmit={submit}>
        <TextBox label="Type a clue" value={typed} onInput={setTyped} />
      </form>
      <small role="status">
        {meanings && (advice[meanings.length] ?? "It can be read in several ways. Better words would have one.")}
      </small>
      <TroubleNote trouble={trouble} />
      {meanings && !awaited && <Offers offers={meanings} take={take} />}
      <ClueChooser text={meanings?.length === 0 ? text : ""} draft={draft} forms={forms} take={take} />
    </div>
  );
}

export function Clues({ draft, state: { clues, standing, forms } }: { draft: string; state: DraftState }): VNode {
  return (
    <section class="flow">
      <h2>Clues</h2>
      <ol class="clues">
        {clues.map(({ clue, text, reading }, index) => (
          <li key={`${index} ${clues.length}`}>
            <div class="inline tight">
              <SavedText
                class="bare"
                label={`Clue ${index + 1}`}
                value={text}
                save={(seen, value) => ask("changeDraftText", { draft, path: ["clues", index, "text"], seen, value })}
              />
              {standing.spare.includes(index + 1) && <span class="grade">Spare</span>}
              {standing.clashing.includes(index + 1) && <span class="grade expert">Clashes</span>}
              <button
                class="quiet"
                aria-label={`Remove clue ${index + 1}`}
                onClick={() => perform("Removing", "removeClue", { draft, index, seen: clue })}
              >
                ×
              </button>
            </div>
            {reading && <p class={`reading ${reading.status}`}>{reading.message}</p>}
          </li>
        ))}
      </ol>
      <ClueAdder draft={draft} forms={forms} />
    </section>
  );
}
