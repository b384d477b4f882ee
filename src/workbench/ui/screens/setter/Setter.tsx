import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DraftFloor, DraftLists } from "../../../store/scene.ts";
import { ask, useAnswer, type ResultOf } from "../../parts/ask.ts";
import { AskForm, Choose, SavedText } from "../../parts/fields.tsx";
import { Once, SavingNote } from "../../parts/Notices.tsx";
import { goTo } from "../../parts/route.ts";
import { useSaved } from "../../parts/saved.ts";
import { perform } from "../../parts/work.ts";
import { Clues } from "./Clues.tsx";
import { FloorEditor } from "./FloorEditor.tsx";
import { ListsEditor } from "./ListsEditor.tsx";
import { Verdict } from "./Verdict.tsx";

type Books = ResultOf<"contents">["books"];

export function NewDraft(): VNode {
  const [family, setFamily] = useState<"grid" | "plan">("grid");
  const begin = async (title: string): Promise<void> => {
    const draft = await perform("Starting", "newDraft", { title, family });
    if (draft) goTo("draft", draft);
  };
  const options = [
    { value: "grid", label: "A story and lists" },
    { value: "plan", label: "A floor plan" },
  ];
  return (
    <div class="flow alone">
      <h1>Set a puzzle</h1>
      <p>Write a story and some clues. Zebrapress counts the answers as you go, and can suggest the rest.</p>
      <AskForm label="Title" action="Start" onGo={begin}>
        <Choose
          label="Start from"
          value={family}
          options={options}
          onChoose={(value) => setFamily(value as typeof family)}
        />
      </AskForm>
    </div>
  );
}

function Workshop({ draft, state, books }: { draft: string; state: ResultOf<"draftState">; books: Books }): VNode {
  const scene = useSaved<DraftLists | DraftFloor>(state.scene, (seen, value) =>
    ask("changeScene", { draft, seen, value }),
  );
  const story = (key: keyof typeof state.story, label: string, rows?: number): VNode => (
    <SavedText
      label={label}
      rows={rows}
      value={state.story[key]}
      save={(seen, value) => ask("changeDraftText", { draft, path: [key], seen, value })}
    />
  );
  return (
    <div class="beside">
      <div class="flow">
        <h1>Set a puzzle</h1>
        <div class="inline">
          {story("title", "Title")}
          {story("question", "Question")}
        </div>
        {story("intro", "Story", 3)}
        {"lists" in scene.value ? (
          <ListsEditor
            phrases={state.phrases}
            scene={scene.value}
            change={(value, wait) => scene.set(value, wait)}
            done={() => scene.flush()}
          />
        ) : (
          <FloorEditor
            scene={scene.value}
            drawn={state.floor}
            change={(value, wait) => scene.set(value, wait)}
            done={() => scene.flush()}
          />
        )}
        <SavingNote saved={scene} />
        {scene.trouble && !scene.trouble.clash && <button onClick={() => scene.revert()}>Put it back</button>}
        <Clues draft={draft} state={state} />
      </div>
      <Verdict draft={draft} standing={state.standing} books={books} />
    </div>
  );
}

export function Setter({ draft, books }: { draft: string; books: Books }): VNode {
  return (
    <Once answer={useAnswer("draftState", { draft })} label="Reading the draft">
      {(state) => <Workshop draft={draft} state={state} books={books} />}
    </Once>
  );
}
