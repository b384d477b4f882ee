import type { VNode } from "preact";
import { ask, useAnswer, type ResultOf } from "../../parts/ask.ts";
import { AskForm, Choose, TextBox } from "../../parts/fields.tsx";
import { SavingNote, TroubleNote } from "../../parts/Notices.tsx";
import { PictureButton } from "../../parts/PictureButton.tsx";
import { linkTo } from "../../parts/route.ts";
import { useSaved } from "../../parts/saved.ts";
import { perform } from "../../parts/work.ts";

type Listed = ResultOf<"ownPages">[number];
type Sections = ResultOf<"outline">["sections"];

const PLACES = [
  { value: "at front", label: "At the front" },
  { value: "before hints", label: "Before the hints" },
  { value: "before answers", label: "Before the answers" },
  { value: "at back", label: "At the back" },
];

function OwnPage({
  book,
  listed: { page, text },
  sections,
  relist,
}: {
  book: string;
  listed: Listed;
  sections: Sections;
  relist(page?: Listed["page"]): void;
}): VNode {
  const { file, ...place } = page;
  const saved = useSaved(text, (seen, value) => ask("changePage", { book, file, seen, value }));
  const now = Object.entries(place)[0]?.join(" ") ?? "at back";
  const title = /^#\s+(.*)/.exec(text)?.[1].replaceAll("\\", "") ?? file;
  const printed = sections.find((one) => one.title.replace(/\P{L}/gu, "") === title.replace(/\P{L}/gu, ""));
  const moveTo = (value: string): void => relist({ file, [value.split(" ")[0]]: value.replace(/^\S+ /, "") });
  return (
    <details open>
      <summary>{title}</summary>
      <TextBox
        label={`Words of ${title}`}
        rows={8}
        value={saved.value}
        onInput={(typed) => saved.set(typed)}
        onBlur={() => saved.flush()}
        hint="# starts a heading, *stars* make italics, and an empty line starts a paragraph."
      />
      <SavingNote saved={saved} />
      <Choose
        label="Where"
        value={now}
        options={PLACES.some(({ value }) => value === now) ? PLACES : [now, ...PLACES]}
        onChoose={moveTo}
      />
      <div class="buttons">
        <PictureButton
          label="Add a picture"
          onAdded={(path) => saved.set(`${saved.value.trimEnd()}\n\n![](${path})\n`, 0)}
        />
        <button onClick={() => relist()}>Take out</button>
        {printed && <a href={linkTo("book", book, "pages", printed.page)}>See it</a>}
      </div>
    </details>
  );
}

export function OwnPages({ book, sections }: { book: string; sections: Sections }): VNode {
  const { value = [], trouble } = useAnswer("ownPages", { book });
  const seen = value.map(({ page }) => page);
  const relist = (index: number, page?: Listed["page"]): void => {
    const pages = page ? seen.with(index, page) : seen.toSpliced(index, 1);
    const changes = [{ path: ["book", "pages"], seen, value: pages.length > 0 ? pages : null }];
    void perform("Setting the pages", "changeRecipe", {
      book,
      label: page ? "Move a page" : "Take out a page",
      changes,
    });
  };
  return (
    <section class="flow">
      <h2>Your own pages</h2>
      <TroubleNote trouble={trouble} />
      {value.map((listed, index) => (
        <OwnPage
          key={listed.page.file}
          book={book}
          listed={listed}
          sections={sections}
          relist={(page) => relist(index, page)}
        />
      ))}
      <AskForm
        label="A new page's heading"
        action="Add a page"
        onGo={(title) => perform("Adding the page", "addPage", { book, title })}
      />
    </section>
  );
}
