import type { ComponentChildren, VNode } from "preact";
import type { Trouble } from "../../protocol.ts";
import type { Answer, Progress } from "./ask.ts";
import type { Saved } from "./saved.ts";

export function TroubleNote({ trouble, id }: { trouble?: Trouble; id?: string }): VNode | null {
  return trouble ? (
    <p class="trouble" role="alert" id={id}>
      <strong>{trouble.problem}</strong> {trouble.remedy}
    </p>
  ) : null;
}

/** Why a field is not saved. After a clash it shows the other version, and the user chooses. */
export function SavingNote<T>({ saved, id }: { saved: Saved<T>; id?: string }): VNode {
  const { clash } = saved.trouble ?? {};
  if (!clash) return <TroubleNote trouble={saved.trouble} id={id} />;
  const theirs = (clash.theirs ?? "") as T;
  return (
    <div class="trouble" role="alert" id={id}>
      <strong>{saved.trouble!.problem}</strong> It now has:
      <blockquote>{typeof theirs === "string" ? theirs : JSON.stringify(theirs).replace(/["{}[\]]/g, " ")}</blockquote>
      <div class="buttons">
        <button onClick={() => saved.keepMine()}>Keep mine</button>
        <button onClick={() => saved.revert(theirs)}>Take the other</button>
      </div>
    </div>
  );
}

export function ProgressBar({ label, progress }: { label: string; progress?: Progress }): VNode {
  const isCounted = progress && progress.done < progress.total;
  return (
    <label class="progress">
      <span>{isCounted ? `${progress.label}: ${progress.done} of ${progress.total}` : `${label}…`}</span>
      {isCounted ? <progress max={progress.total} value={progress.done} /> : <progress />}
    </label>
  );
}

/** What an answer gives, once it has come. */
export function Once<T>({
  answer,
  label,
  children,
}: {
  answer: Answer<T>;
  label: string;
  children(value: T): ComponentChildren;
}): VNode {
  const { value, trouble, progress } = answer;
  if (trouble) return <TroubleNote trouble={trouble} />;
  return <>{value === undefined ? <ProgressBar label={label} progress={progress} /> : children(value)}</>;
}
