import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../parts/ask.ts";
import { capitalised, TextBox } from "../../parts/fields.tsx";
import { SavingNote } from "../../parts/Notices.tsx";
import { PictureButton } from "../../parts/PictureButton.tsx";
import { TickSetting, useSetting, type OpenRecipe } from "../../parts/settings.tsx";
import { COLOURS, MOST_MOTIFS } from "../../../../words/theme/cover.ts";

const TYPING_MS = 200;

export function Colour({ of }: { of: OpenRecipe }): VNode {
  const saved = useSetting<string>({ of, at: "book.cover.colour", label: "The cover's colour" });
  return (
    <fieldset class="inline tight">
      <legend>Colour</legend>
      {COLOURS.map((colour) => (
        <button
          class="swatch"
          style={{ background: colour }}
          aria-label={capitalised(colour)}
          aria-pressed={saved.value === colour}
          onClick={() => saved.set(saved.value === colour ? null : colour, 0)}
        />
      ))}
      <input
        type="color"
        aria-label="Any colour"
        value={saved.value?.startsWith("#") ? saved.value : "#888888"}
        onInput={({ currentTarget }) => saved.set(currentTarget.value)}
      />
      <SavingNote saved={saved} />
    </fieldset>
  );
}

/** `shown` are the pictures that the cover has now, whether the user or its themes chose them. */
export function Pictures({ of, shown }: { of: OpenRecipe; shown: readonly { name: string; url: string }[] }): VNode {
  const saved = useSetting<string[]>({ of, at: "book.cover.motifs", label: "The cover's pictures" });
  const [words, setWords] = useState("");
  const { value: found = [] } = useAnswer("findPictures", words.trim() ? { words } : undefined, TYPING_MS);
  const others = (name: string): string[] => shown.map((one) => one.name).filter((one) => one !== name);
  const lead = (name: string): void => saved.set([name, ...others(name)].slice(0, MOST_MOTIFS), 0);
  const icons = (some: typeof shown, verb: string, act: (name: string) => void): VNode => (
    <div class="inline tight">
      {some.map(({ name, url }) => (
        <button class="icon" title={`${verb} ${name}`} onClick={() => act(name)}>
          <img src={url} alt={`${verb} ${name}`} />
        </button>
      ))}
    </div>
  );
  return (
    <details open>
      <summary>Pictures</summary>
      {icons(shown, "Take off", (name) => saved.set(others(name).length > 0 ? others(name) : null, 0))}
      <TextBox
        label="Find a picture"
        value={words}
        onInput={setWords}
        hint="The last that you put on is the largest. Press one above to take it off."
      />
      {icons(found, "Put on", lead)}
      <PictureButton label="Use a picture of my own" onAdded={lead} />
      <SavingNote saved={saved} />
    </details>
  );
}

export function OwnFront({ of }: { of: OpenRecipe }): VNode {
  const saved = useSetting<string>({ of, at: "book.cover.image", label: "The front picture" });
  return (
    <details open={saved.value !== null}>
      <summary>A whole front of your own</summary>
      <div class="buttons">
        <PictureButton label="Choose a PNG or JPEG" accept=".png,.jpg,.jpeg" onAdded={(path) => saved.set(path, 0)} />
        {saved.value && <button onClick={() => saved.set(null, 0)}>Take it off</button>}
      </div>
      <SavingNote saved={saved} />
      {saved.value && <TickSetting of={of} at="book.cover.lettering" label="Letter the title over it" usual />}
    </details>
  );
}
