import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { SavingNote } from "./Notices.tsx";
import { useSaved, type Save } from "./saved.ts";

interface TextProps {
  label: string;
  value: string;
  hint?: string;
  placeholder?: string;
  /** More than one makes it a box for paragraphs. */
  rows?: number;
  class?: string;
}

export function TextBox(
  props: TextProps & { onInput(text: string): void; onBlur?(): void; fault?: string; children?: ComponentChildren },
): VNode {
  const { label, value, hint, placeholder, rows = 1, fault, onBlur } = props;
  const id = useId();
  const common = {
    ...{ id, value, placeholder, onBlur, "aria-invalid": Boolean(fault) },
    "aria-describedby": fault ?? (hint && `${id}-hint`),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => props.onInput(currentTarget.value),
  };
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id}>{label}</label>
      {rows > 1 ? <textarea rows={rows} {...common} /> : <input type="text" {...common} />}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      {props.children}
    </div>
  );
}

/** A text that is saved as it is typed. */
export function SavedText({ save, ...props }: TextProps & { save: Save<string> }): VNode {
  const [saved, id] = [useSaved(props.value, save), useId()];
  return (
    <TextBox
      {...props}
      value={saved.value}
      fault={saved.trouble && id}
      onInput={(text) => saved.set(text)}
      onBlur={() => saved.flush()}
    >
      <SavingNote saved={saved} id={id} />
    </TextBox>
  );
}

export type Options = readonly (string | { value: string; label: string; group?: string })[];

export const capitalised = (word: string): string =>
  word.replace(/^./, (first) => first.toUpperCase()).replaceAll("-", " ");

export function Choose(props: {
  label: string;
  value: string;
  options: Options;
  onChoose(value: string): void;
  bare?: boolean;
  children?: ComponentChildren;
}): VNode {
  const id = useId();
  const all = props.options.map((one) => (typeof one === "string" ? { value: one, label: capitalised(one) } : one));
  const optionsIn = (group?: string): VNode[] =>
    all.filter((one) => one.group === group).map(({ value, label }) => <option value={value}>{label}</option>);
  return (
    <div class="field">
      <label for={id} class={props.bare ? "unseen" : undefined}>
        {props.label}
      </label>
      <select id={id} value={props.value} onChange={({ currentTarget }) => props.onChoose(currentTarget.value)}>
        {[...new Set(all.map(({ group }) => group))].map((group) =>
          group ? <optgroup label={group}>{optionsIn(group)}</optgroup> : optionsIn(),
        )}
      </select>
      {props.children}
    </div>
  );
}

export function Tick({
  label,
  checked,
  onTick,
}: {
  label: string;
  checked: boolean;
  onTick(checked: boolean): void;
}): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onTick(currentTarget.checked)} />{" "}
      {label}
    </label>
  );
}

/** A choice that is shown as a picture. Those of one `group` exclude each other. */
export function Card(props: {
  group?: string;
  checked: boolean;
  onChoose(): void;
  title?: string;
  children: ComponentChildren;
}): VNode {
  const common = { name: props.group, checked: props.checked, onChange: props.onChoose };
  return (
    <label class="card" title={props.title}>
      {props.group ? <input type="radio" {...common} /> : <input type="checkbox" {...common} />}
      {props.children}
    </label>
  );
}

/** Asks for a few words, and then does something with them. */
export function AskForm(props: {
  label: string;
  action: string;
  type?: "number";
  /** With no result, the words stay for another try. */
  onGo(text: string): Promise<unknown>;
  children?: ComponentChildren;
}): VNode {
  const [[text, setText], id] = [useState(""), useId()];
  const submit = (event: Event): void => {
    event.preventDefault();
    void props.onGo(text).then((result) => result === undefined || setText(""));
  };
  const common = {
    id,
    required: true,
    value: text,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => setText(currentTarget.value),
  };
  return (
    <form class="inline" onSubmit={submit}>
      <div class="field">
        <label for={id}>{props.label}</label>
        {props.type ? <input type="number" min={1} {...common} /> : <input type="text" {...common} />}
      </div>
      {props.children}
      <button class="main">{props.action}</button>
    </form>
  );
}

export const toggled = (list: readonly string[], one: string): string[] =>
  list.includes(one) ? list.filter((other) => other !== one) : [...list, one];

/** A word with a number, which none of the others is. */
export const unusedName = (word: string, taken: readonly string[]): string =>
  Array.from({ length: taken.length + 1 }, (_, i) => `${word} ${taken.length + 1 + i}`).find(
    (name) => !taken.includes(name),
  )!;
