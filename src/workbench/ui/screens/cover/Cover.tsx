import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../parts/ask.ts";
import { capitalised, Card, SavedText, Tick } from "../../parts/fields.tsx";
import { Once, SavingNote } from "../../parts/Notices.tsx";
import { saveSetting, settingAt, TextSetting, useSetting, type OpenRecipe } from "../../parts/settings.tsx";
import { placeOn, Sheet } from "../../parts/Sheet.tsx";
import { Colour, OwnFront, Pictures } from "./Pictures.tsx";

const GUIDES = {
  cut: "Where it is cut",
  fold: "The spine's folds",
  safe: "Words stay inside",
  barcode: "The printer's barcode",
};
const OR_NONE = "Left empty, it is written for you. Type “none” for none.";

/** The wrap is drawn first. */
const AFTER_WRAP_MS = 300;

function Designs({ of }: { of: OpenRecipe }): VNode {
  const { value = [] } = useAnswer("fronts", { book: of.book }, AFTER_WRAP_MS);
  const saved = useSetting<string>({ of, at: "book.cover.design", label: "The cover's design" });
  return (
    <fieldset class="cards fronts">
      <legend>Design</legend>
      {value.map(({ design = null, sheet }) => (
        <Card key={design} group="front" checked={saved.value === design} onChoose={() => saved.set(design, 0)}>
          <Sheet sheet={sheet} />
          <b>{design ? capitalised(design) : "To suit the book"}</b>
        </Card>
      ))}
      <SavingNote saved={saved} />
    </fieldset>
  );
}

function Words({ of }: { of: OpenRecipe }): VNode {
  const at = "book.cover.bullets";
  const listed = (text: string): string[] | null => (text.trim() ? text.trim().split(/\s*\n\s*/) : null);
  const save = async (seen: string, text: string): Promise<string> =>
    (await saveSetting(of.book, at.split("."), "the points on the back", listed(seen), listed(text)))?.join("\n") ?? "";
  return (
    <>
      <details open>
        <summary>Words on the front</summary>
        <TextSetting of={of} at={of.recipe.book.title ? "book.title" : "title"} label="Title" />
        <TextSetting of={of} at="book.subtitle" label="Subtitle" />
        <TextSetting of={of} at="book.author" label="Author" />
        <TextSetting of={of} at="book.cover.badge" label="In the seal" orNone hint={OR_NONE} />
        <TextSetting of={of} at="book.cover.tagline" label="Along the foot" orNone hint={OR_NONE} />
      </details>
      <details open>
        <summary>Words on the back</summary>
        <TextSetting of={of} at="book.cover.headline" label="Headline" />
        <TextSetting of={of} at="book.cover.blurb" label="Blurb" rows={4} />
        <SavedText
          label="Ticked points"
          rows={4}
          hint="Up to four, one to a line."
          value={[settingAt(of, at) ?? []].flat().join("\n")}
          save={save}
        />
        <TextSetting of={of} at="book.cover.caption" label="Over the sample puzzle" orNone hint={OR_NONE} />
      </details>
    </>
  );
}

export function Cover({ book }: { book: string }): VNode {
  const [wrap, recipe] = [useAnswer("wrap", { book }), useAnswer("recipe", { book })];
  const [hasGuides, setGuides] = useState(true);
  const of = recipe.value && { ...recipe.value, book };
  return (
    <div class="beside">
      <div class="flow">
        <div class="bar">
          <h1>Cover</h1>
          <Tick label="Show the printer's guides" checked={hasGuides} onTick={setGuides} />
        </div>
        <Once answer={wrap} label="Drawing the cover">
          {({ sheet, guides, pages }) => (
            <figure class="wrap" style={{ "--shape": sheet.width / sheet.height }}>
              <Sheet sheet={sheet} label="The back, the spine and the front">
                {hasGuides &&
                  Object.entries(guides).flatMap(([kind, rects]) =>
                    rects.map((rect) => <span class={`guide ${kind}`} style={placeOn(sheet, rect)} />),
                  )}
              </Sheet>
              <figcaption class="inline">
                {Object.entries(GUIDES).map(([kind, meaning]) => (
                  <span>
                    <span class={`guide ${kind}`} /> {meaning}
                  </span>
                ))}
                <span>The spine is for {pages} pages.</span>
              </figcaption>
            </figure>
          )}
        </Once>
        {of && <Designs of={of} />}
      </div>
      <div class="panel">
        {of && (
          <>
            <Colour of={of} />
            <Pictures of={of} shown={wrap.value?.motifs ?? []} />
            <Words of={of} />
            <OwnFront of={of} />
          </>
        )}
      </div>
    </div>
  );
}
