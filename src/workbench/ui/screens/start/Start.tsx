import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BookWish } from "../../../store/wish.ts";
import { useAnswer } from "../../parts/ask.ts";
import { Card, Choose, TextBox, Tick, toggled } from "../../parts/fields.tsx";
import { Once, TroubleNote } from "../../parts/Notices.tsx";
import { Sheet } from "../../parts/Sheet.tsx";
import { Looks, Trial } from "./Trial.tsx";
import { gradesFor, Sizes } from "./Sizes.tsx";
import { newSeed } from "../../parts/seed.ts";

const TYPING_MS = 500;

const firstWish = (): BookWish => ({
  ...{ kind: "grids", title: "My Puzzle Book", language: "en", themes: [], lists: "", sizes: [] },
  ...{ grades: ["easy", "medium"], count: 40, seed: newSeed(), trim: "8.5x11" },
});

function KindPicture({ kind, language }: Pick<BookWish, "kind" | "language">): VNode {
  const { value } = useAnswer("kindSample", { kind, language });
  return value ? <Sheet sheet={value} /> : <span class="sheet blank" />;
}

export function Start(): VNode {
  const [chosen, setChosen] = useState(firstWish);
  const choose = (some: Partial<BookWish>): void => setChosen((last) => ({ ...last, ...some }));
  const { kind, language, themes, lists } = chosen;
  const isPasted = kind === "lists";
  const [kinds, offered] = [useAnswer("kinds", { language }), useAnswer("themesOn", { kind, language })];
  const hasWords = isPasted ? lists.trim() !== "" : themes.length > 0;
  const menu = useAnswer("sizesOn", hasWords ? { kind, language, themes, lists } : undefined, isPasted ? TYPING_MS : 0);

  // A choice that no longer goes with the others gives way to one that does.
  const fitting = chosen.sizes.filter((size) => menu.value?.sizes.some(({ name }) => name === size));
  const sizes = fitting.length > 0 ? fitting : (menu.value?.suggested ?? []);
  const possible = menu.value ? gradesFor(menu.value, sizes) : [];
  const grades = possible.filter((grade) => chosen.grades.includes(grade));
  const wish = { ...chosen, sizes, grades: grades.length > 0 ? grades : possible.slice(0, 1) };
  const isWhole = menu.value !== undefined && wish.title.trim() !== "" && wish.count > 0;
  useEffect(() => {
    if (kinds.value && !kinds.value.kinds.some((one) => one.kind === kind)) choose({ kind: kinds.value.kinds[0].kind });
  }, [kinds.value]);

  return (
    <div class="beside start">
      <div class="flow">
        <h1>Start a book</h1>
        <Once answer={kinds} label="Reading the themes">
          {({ kinds: all, languages }) => (
            <>
              <div class="inline">
                <TextBox label="Title" value={chosen.title} onInput={(title) => choose({ title })} />
                <Choose
                  label="Language"
                  value={language}
                  options={languages.map(({ code, name }) => ({ value: code, label: name }))}
                  onChoose={(code) => choose({ language: code, themes: [] })}
                />
              </div>
              <fieldset class="cards kinds">
                <legend>What kind of book?</legend>
                {all.map((one) => (
                  <Card
                    key={one.kind}
                    group="kind"
                    checked={kind === one.kind}
                    onChoose={() => choose({ kind: one.kind, themes: [], sizes: [] })}
                  >
                    <KindPicture kind={one.kind} language={language} />
                    <b>{one.title}</b>
                    <small>{one.description}</small>
                  </Card>
                ))}
              </fieldset>
            </>
          )}
        </Once>
        {isPasted ? (
          <TextBox
            label="Your lists"
            rows={8}
            value={lists}
            onInput={(text) => choose({ lists: text })}
            placeholder={"Name, Pet, Snack\nAsha, cat, apple\nBen, dog, bun\nCleo, fish, pear"}
            hint="Paste columns from a spreadsheet, each with its heading, or type them with commas between."
          />
        ) : (
          <fieldset class="cards icons">
            <legend>Which themes?</legend>
            {!offered.awaited &&
              offered.value?.map(({ id, name, stories, icon }) => (
                <Card key={id} checked={themes.includes(id)} onChoose={() => choose({ themes: toggled(themes, id) })}>
                  <img src={icon} alt="" />
                  <b>{name}</b>
                  <small>{stories} stories</small>
                </Card>
              ))}
          </fieldset>
        )}
        <TroubleNote trouble={offered.trouble ?? menu.trouble} />
        {menu.value && (
          <>
            {menu.value.notes.map((note) => (
              <p class="note">{note}</p>
            ))}
            <Sizes menu={menu.value} wish={wish} choose={choose} />
            <div class="inline">
              <label class="field">
                How many puzzles?
                <input
                  type="number"
                  min={1}
                  value={wish.count || ""}
                  onInput={({ currentTarget }) => choose({ count: Math.round(Number(currentTarget.value)) })}
                />
              </label>
              <Tick
                label="Worked solutions"
                checked={Boolean(wish.solutions)}
                onTick={(solutions) => choose({ solutions })}
              />
              <Tick
                label="Large print"
                checked={Boolean(wish.largePrint)}
                onTick={(largePrint) => choose({ largePrint })}
              />
            </div>
            <Looks wish={isWhole ? wish : undefined} choose={choose} />
          </>
        )}
      </div>
      <Trial wish={isWhole ? wish : undefined} deal={() => choose({ seed: newSeed() })} />
    </div>
  );
}
