// What the editors of lists and of floors share.
import type { VNode } from "preact";

export interface Editing<Scene> {
  scene: Scene;
  /** It is saved after `wait` milliseconds, or else when the user is `done` with a box. */
  change(scene: Scene, wait: number): void;
  done(): void;
}

/** Half a name would be carried into the clues, so a name is saved when its box is left. */
export function NameBox({
  label,
  value,
  onInput,
  done,
  placeholder,
}: {
  label: string;
  value: string;
  onInput(text: string): void;
  done(): void;
  placeholder?: string;
}): VNode {
  return (
    <input
      type="text"
      aria-label={label}
      value={value}
      placeholder={placeholder}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
      onBlur={done}
      onKeyDown={({ key }) => key === "Enter" && done()}
    />
  );
}
