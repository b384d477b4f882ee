// A form for whatever a theme's file holds, so that it serves every family.
import type { VNode } from "preact";
import { ask } from "../../parts/ask.ts";
import { capitalised, SavedText, Tick, unusedName } from "../../parts/fields.tsx";
import { perform } from "../../parts/work.ts";
import { isRecord } from "../../../../base/text/document.ts";

type Steps = (string | number)[];
type Group = Record<string, unknown>;

/** What a key is called in the form, and a hint. */
const KEYS: Record<string, [label: string, hint?: string]> = {
  categories: ["Lists"],
  axis: ["The list that is in order"],
  words: ["Words that its clues use"],
  who: ["Names someone", "Such as: the pupil who sells {item}"],
  is: ["Says it of someone", "Such as: sells [{item}]. “Either … or” repeats the part in brackets."],
  isNot: ["Denies it", "Such as: does not sell {item}"],
  mention: ["Names the item itself", "Such as: the {item} apron"],
  text: ["Story", "It must give nothing away."],
  answer: ["Closing words"],
};
const UNSHOWN = ["language", "family", "format"];
/** Lists whose entries are long, and have a box each. */
const SENTENCES = ["stories"];

const nameOf = (entry: unknown): string =>
  String(isRecord(entry) ? (entry.title ?? entry.name ?? entry.text ?? "") : entry).slice(0, 70);

/** A new entry that the theme can hold at once, for the user to type over. */
function newEntry(key: string, entries: readonly unknown[]): unknown {
  const [taken, story] = [entries.map(nameOf), "Tell the story here, and give nothing away."];
  if (key === "stories") {
    const last = entries.at(-1);
    return isRecord(last) ? { ...last, title: unusedName("Story", taken), text: story } : story;
  }
  if (key === "areas") return { name: unusedName("room", taken), things: ["chair", "table"] };
  if (key !== "categories") return { name: unusedName("new", taken) };
  const name = unusedName("List", taken);
  const items = [..."abcdef"].map((letter) => `${name.toLowerCase()}${letter}`);
  return { name, items, who: "the one with {item}", is: "has [{item}]", isNot: "does not have {item}" };
}

function Value({ theme, path, value, label }: { theme: string; path: Steps; value: unknown; label: string }): VNode {
  const key = String(path.at(-1));
  const change = (next: unknown): unknown =>
    perform("Saving", "changeTheme", { theme, path, seen: value, value: next });
  if (typeof value === "boolean") return <Tick label={label} checked={value} onTick={change} />;
  if (isRecord(value))
    return (
      <details>
        <summary>{label}</summary>
        <Fields theme={theme} path={path} group={value} />
      </details>
    );
  if (Array.isArray(value) && (SENTENCES.includes(key) || value.some((entry) => typeof entry === "object")))
    return (
      <details open={path.length === 1 && value.length < 8}>
        <summary>
          {label} ({value.length})
        </summary>
        {value.map((entry, index) => (
          <div class="entry" key={`${index} ${value.length}`}>
            <Value
              theme={theme}
              path={[...path, index]}
              value={entry}
              label={isRecord(entry) ? nameOf(entry) : `${label}, ${index + 1}`}
            />
            <button
              class="quiet"
              aria-label={`Remove ${nameOf(entry)}`}
              onClick={() => change(value.toSpliced(index, 1))}
            >
              ×
            </button>
          </div>
        ))}
        <button onClick={() => change([...value, newEntry(key, value)])}>Add to {label.toLowerCase()}</button>
      </details>
    );
  const [isList, shown] = [Array.isArray(value), [value].flat().join("\n")];
  const stored = (text: string): unknown => {
    if (text === shown) return value;
    return isList
      ? text
          .split("\n")
          .map((line) => line.trim())
          .filter(Boolean)
      : text;
  };
  const save = async (seen: string, text: string): Promise<string> =>
    [await ask("changeTheme", { theme, path, seen: stored(seen), value: stored(text) })].flat().join("\n");
  const rows = isList
    ? Math.min(8, Math.max(2, shown.split("\n").length))
    : key === "text" || (typeof path.at(-1) === "number" && path[0] === "stories")
      ? 3
      : 1;
  return (
    <SavedText
      label={label}
      rows={rows}
      hint={KEYS[key]?.[1] ?? (isList ? "One to a line." : undefined)}
      value={shown}
      save={save}
    />
  );
}

function Fields({ theme, path, group }: { theme: string; path: Steps; group: Group }): VNode {
  const keys = Object.keys(group).filter((key) => path.length > 0 || !UNSHOWN.includes(key));
  return (
    <>
      {keys.map((key) => (
        <Value
          key={key}
          theme={theme}
          path={[...path, key]}
          value={group[key] ?? ""}
          label={KEYS[key]?.[0] ?? capitalised(key)}
        />
      ))}
    </>
  );
}

export const ThemeForm = ({ theme, data }: { theme: string; data: unknown }): VNode => (
  <Fields theme={theme} path={[]} group={isRecord(data) ? data : {}} />
);
