// Fields for the keys of a book's recipe.
import type { VNode } from "preact";
import type { Path } from "../../../base/text/document.ts";
import { ask, type ResultOf } from "./ask.ts";
import { Choose, SavedText, Tick, type Options } from "./fields.tsx";
import { SavingNote } from "./Notices.tsx";
import { useSaved, type Saved } from "./saved.ts";
import { valueAt } from "../../../base/text/issues.ts";

export interface OpenRecipe extends ResultOf<"recipe"> {
  book: string;
}

interface SettingProps {
  of: OpenRecipe;
  /** Such as `book.cover.blurb`. */
  at: string;
  label: string;
}

export const settingAt = ({ recipe }: OpenRecipe, at: string): unknown => valueAt(recipe, at.split("."));

export async function saveSetting<T>(book: string, path: Path, label: string, seen: T, value: T): Promise<T> {
  const changes = [{ path: [...path], seen, value }];
  return (await ask("changeRecipe", { book, label: `Change ${label.toLowerCase()}`, changes }))[0] as T;
}

/** An absent setting is null. */
export function useSetting<T>({ of, at, label }: SettingProps): Saved<T | null> {
  return useSaved((settingAt(of, at) ?? null) as T | null, (seen, value) =>
    saveSetting(of.book, at.split("."), label, seen, value),
  );
}

/** A text that can also be `false`, for none, has that as the word "none". */
export function TextSetting(props: SettingProps & { rows?: number; hint?: string; orNone?: boolean }): VNode {
  const { of, at, label, orNone } = props;
  const shown = (value: unknown): string => (value === false ? "none" : String(value ?? ""));
  const stored = (text: string): unknown => (orNone && text.trim() === "none" ? false : text);
  const save = async (seen: string, value: string): Promise<string> =>
    shown(await saveSetting(of.book, at.split("."), label, stored(seen), stored(value)));
  return <SavedText label={label} rows={props.rows} hint={props.hint} value={shown(settingAt(of, at))} save={save} />;
}

/** `usual` is what holds where the recipe says nothing. */
export function ChoiceSetting(props: SettingProps & { options: Options; usual?: string; numbers?: boolean }): VNode {
  const saved = useSetting<string | number>(props);
  const choose = (value: string): void => saved.set(value === "" ? null : props.numbers ? Number(value) : value, 0);
  return (
    <Choose
      label={props.label}
      options={props.options}
      value={String(saved.value ?? props.usual ?? "")}
      onChoose={choose}
    >
      <SavingNote saved={saved} />
    </Choose>
  );
}

export function TickSetting(props: SettingProps & { usual?: boolean }): VNode {
  const [saved, usual] = [useSetting<boolean>(props), props.usual ?? false];
  return (
    <>
      <Tick
        label={props.label}
        checked={saved.value ?? usual}
        onTick={(on) => saved.set(on === usual ? null : on, 0)}
      />
      <SavingNote saved={saved} />
    </>
  );
}

export const trimCalled = (name: string): string =>
  /^a\d$/.test(name) ? name.toUpperCase() : name.replace("x", " × ").replace(/\d$/, "$& in");
