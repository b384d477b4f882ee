import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask, useAnswer } from "../../parts/ask.ts";
import { AskForm, Choose, SavedText, Tick } from "../../parts/fields.tsx";
import { Once } from "../../parts/Notices.tsx";
import { goTo } from "../../parts/route.ts";
import { perform } from "../../parts/work.ts";
import { ThemeForm } from "./ThemeForm.tsx";

/** Proofreading a theme takes a moment, so it waits for the form. */
const AFTER_FORM_MS = 200;

export function NewTheme(): VNode {
  const [like, setLike] = useState("");
  const groups = (["grids", "rows", "whodunits", "plans", "children"] as const).map((kind) => ({
    kind,
    ...useAnswer("themesOn", { kind, language: "en" }),
  }));
  const models = groups.flatMap(({ kind, value = [] }) =>
    value.map(({ id, name }) => ({ value: id, label: name, group: `A copy, for ${kind}` })),
  );
  const begin = async (title: string): Promise<void> => {
    const theme = await perform("Starting", "newTheme", { title, like: like || undefined });
    if (theme) goTo("theme", theme);
  };
  return (
    <div class="flow alone">
      <h1>Write a theme</h1>
      <p>
        A theme is the words that puzzles are made of: stories, lists, and how clues speak of them. Yours is offered
        when you start a book.
      </p>
      <AskForm label="Name" action="Start" onGo={begin}>
        <Choose
          label="Start from"
          value={like}
          options={[{ value: "", label: "A short example" }, ...models]}
          onChoose={setLike}
        />
      </AskForm>
    </div>
  );
}

function Proofs({ theme }: { theme: string }): VNode {
  const list = (lines: readonly string[], kind = ""): VNode => (
    <ul class="lines">
      {lines.map((line) => (
        <li class={kind}>{line}</li>
      ))}
    </ul>
  );
  const isSample = (heading: string): boolean => /clues/i.test(heading);
  return (
    <section class="panel" aria-label="What the theme gives" tabIndex={0}>
      <Once answer={useAnswer("themeProofs", { theme }, AFTER_FORM_MS)} label="Proofreading">
        {({ sections, stories, served, faults, queries }) => (
          <>
            <div role="status" class="flow">
              <h2>Findings</h2>
              {faults.length + queries.length === 0 && <p class="reading proved">Nothing is amiss.</p>}
              {list(faults, "reading differs")}
              {list(queries, "reading unread")}
            </div>
            <small>
              It has {stories} {stories === 1 ? "story" : "stories"}. Before one comes again, they serve{" "}
              {served.map(({ size, puzzles }) => `${puzzles} at ${size}`).join(", ")}.
            </small>
            {sections
              .filter(([, lines]) => lines.length > 0)
              .toSorted(([a], [b]) => Number(isSample(b)) - Number(isSample(a)))
              .map(([heading, lines], index) => (
                <details key={heading} open={index === 0}>
                  <summary>{heading}</summary>
                  {list(lines)}
                </details>
              ))}
          </>
        )}
      </Once>
    </section>
  );
}

export function ThemeScreen({ theme }: { theme: string }): VNode {
  const [isWhole, setWhole] = useState(false);
  const [data, text] = [
    useAnswer("themeData", isWhole ? undefined : { theme }),
    useAnswer("themeText", isWhole ? { theme } : undefined),
  ];
  const save = async (seen: string, value: string): Promise<string> =>
    String(await ask("changeTheme", { theme, seen, value }));
  return (
    <div class="beside theme">
      <div class="flow">
        <div class="bar">
          <h1>Write a theme</h1>
          <Tick label="Show the whole file" checked={isWhole} onTick={setWhole} />
        </div>
        {isWhole ? (
          <Once answer={text} label="Reading">
            {(value) => <SavedText class="code" label="The theme's file" rows={34} value={value} save={save} />}
          </Once>
        ) : (
          <Once answer={data} label="Reading">
            {(value) => <ThemeForm theme={theme} data={value} />}
          </Once>
        )}
      </div>
      <Proofs theme={theme} />
    </div>
  );
}
