import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask, useAnswer } from "../../parts/ask.ts";
import { SavedText } from "../../parts/fields.tsx";
import { Once } from "../../parts/Notices.tsx";
import { ChoiceSetting, TextSetting, type OpenRecipe } from "../../parts/settings.tsx";
import { perform } from "../../parts/work.ts";

const PUBLISHING = [
  { value: "none", label: "Nothing" },
  { value: "links", label: "Only the pages for its QR codes" },
  { value: "sample", label: "A few puzzles, and a link to buy" },
  { value: "all", label: "Every puzzle, and the book with its answers" },
];

export function Site({ of }: { of: OpenRecipe }): VNode {
  const [plan, [out, setOut]] = [useAnswer("sitePlan", {}), useState<string>()];
  const build = async (): Promise<void> => setOut((await perform("Building the site", "buildSite", {}))?.out);
  const field = (key: "name" | "url", label: string, value: string, hint?: string): VNode => (
    <SavedText
      label={label}
      hint={hint}
      value={value}
      save={async (seen, typed) => String(await ask("changeSite", { key, seen, value: typed }))}
    />
  );
  return (
    <section class="panel" aria-label="The site">
      <h2>The site</h2>
      <Once answer={plan} label="Reading the books">
        {({ name, url, publishing, summary: [opening, ...lines] }) => (
          <>
            <ChoiceSetting
              of={of}
              at="publish"
              label="What it has of this book"
              usual={publishing[of.book]}
              options={PUBLISHING}
            />
            {publishing[of.book] === "sample" && <TextSetting of={of} at="buy" label="Where the book is sold" />}
            {field("name", "Its name", name)}
            {field("url", "Its address", url, "With an address, a book that is on the site gets QR codes.")}
            <div class="note">
              <b>{opening}</b>
              <ul>
                {lines.map((line) => (
                  <li>{line}</li>
                ))}
              </ul>
            </div>
            <div class="buttons">
              <button class="main" onClick={build}>
                Build the site
              </button>
              <a class="button" href="/" target="_blank">
                Look at it
              </a>
            </div>
            <p role="status">{out && `The site is in the folder “${out}”. Upload all that is in it to your host.`}</p>
          </>
        )}
      </Once>
    </section>
  );
}
