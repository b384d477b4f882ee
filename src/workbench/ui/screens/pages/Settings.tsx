import type { VNode } from "preact";
import { useAnswer } from "../../parts/ask.ts";
import { Once } from "../../parts/Notices.tsx";
import { ChoiceSetting, TextSetting, TickSetting, trimCalled, type OpenRecipe } from "../../parts/settings.tsx";
import { DESIGN_NAMES } from "../../../../book/interior.ts";

const AS_FIT = { value: "", label: "As many as fit" };

function Fields({ of }: { of: OpenRecipe }): VNode {
  const { book, finale } = of.recipe;
  return (
    <>
      <details open>
        <summary>The page</summary>
        <ChoiceSetting
          of={of}
          at="book.trim"
          label="Page size"
          usual={of.trim}
          options={of.trims.map((value) => ({ value, label: trimCalled(value) }))}
        />
        <ChoiceSetting
          of={of}
          at="book.design"
          label="Design"
          usual={finale ? "casebook" : "zebra"}
          options={DESIGN_NAMES}
        />
        <ChoiceSetting
          of={of}
          at="book.perPage"
          label="Puzzles on a page"
          numbers
          options={[AS_FIT, "1", "2", "3", "4"]}
        />
        {!Array.isArray(book.chapters) && (
          <ChoiceSetting
            of={of}
            at="book.chapters"
            label="Chapters by"
            usual="grade"
            options={["grade", "size", "theme"]}
          />
        )}
        <TickSetting of={of} at="book.largePrint" label="Large print" />
        <TickSetting of={of} at="book.staircase" label="A grid for every puzzle" />
        <TickSetting of={of} at="book.hints" label="Hints" usual />
        <TickSetting of={of} at="book.solutions" label="Worked solutions" />
      </details>
      <details open>
        <summary>The front pages</summary>
        <TextSetting of={of} at={book.title ? "book.title" : "title"} label="Title" />
        <TextSetting of={of} at="book.subtitle" label="Subtitle" />
        <TextSetting of={of} at="book.author" label="Author" />
        <TextSetting of={of} at="book.publisher" label="Publisher" />
        <TextSetting of={of} at="book.isbn" label="ISBN" />
        <TextSetting of={of} at="book.copyright" label="Copyright notice" rows={2} />
        <TextSetting of={of} at="book.dedication" label="Dedication" rows={2} />
        <TextSetting of={of} at="book.introduction" label="Introduction" rows={5} />
      </details>
    </>
  );
}

export function Settings({ book }: { book: string }): VNode {
  return (
    <Once answer={useAnswer("recipe", { book })} label="Reading the settings">
      {(value) => <Fields of={{ ...value, book }} />}
    </Once>
  );
}
