import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer, type ResultOf } from "../../parts/ask.ts";
import { Sheet } from "../../parts/Sheet.tsx";
import { spreadAt } from "../../../view/spread.ts";

/** The spread on the desk is drawn first. */
const AFTER_SPREAD_MS = 350;

function Thumbnail({
  book,
  numbers,
  isOpen,
  turnTo,
}: {
  book: string;
  numbers: number[];
  isOpen: boolean;
  turnTo(page: number): void;
}): VNode {
  const [button, [isSeen, setSeen]] = [useRef<HTMLButtonElement>(null), useState(false)];
  const { value = [] } = useAnswer("pages", isSeen ? { book, numbers } : undefined, AFTER_SPREAD_MS);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => setSeen(entries.at(-1)!.isIntersecting));
    watcher.observe(button.current!);
    return () => watcher.disconnect();
  }, []);
  useEffect(() => {
    if (!isOpen) return;
    const strip = button.current!.parentElement!;
    strip.scrollLeft = button.current!.offsetLeft - (strip.clientWidth - button.current!.clientWidth) / 2;
    if (strip.contains(document.activeElement)) button.current!.focus();
  }, [isOpen]);
  return (
    <button ref={button} tabIndex={isOpen ? 0 : -1} aria-current={isOpen} onClick={() => turnTo(numbers[0])}>
      <span class="spread">
        {value.map(({ number, sheet }) => (
          <span class={number % 2 ? "right" : "left"}>
            <Sheet sheet={sheet} />
          </span>
        ))}
      </span>
      {numbers.join("–")}
    </button>
  );
}

export function Thumbnails({
  book,
  outline,
  page,
  turnTo,
}: {
  book: string;
  outline: ResultOf<"outline">;
  page: number;
  turnTo(page: number): void;
}): VNode {
  const { pages, trim } = outline;
  const spreads = Array.from({ length: Math.floor(pages / 2) + 1 }, (_, index) => spreadAt(2 * index, pages));
  return (
    <div class="thumbnails" role="group" aria-label="Spreads" style={{ "--shape": (2 * trim.width) / trim.height }}>
      {spreads.map((numbers) => (
        <Thumbnail key={numbers[0]} book={book} numbers={numbers} isOpen={numbers.includes(page)} turnTo={turnTo} />
      ))}
    </div>
  );
}
