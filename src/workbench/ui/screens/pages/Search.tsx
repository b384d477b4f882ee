import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../parts/ask.ts";
import { TextBox } from "../../parts/fields.tsx";
import { linkTo } from "../../parts/route.ts";

const TYPING_MS = 200;
const AROUND = 40;

function Excerpt({ text, words }: { text: string; words: string }): VNode {
  const at = text.toLowerCase().indexOf(words.toLowerCase());
  if (at < 0) return <>{text.slice(0, 2 * AROUND)}</>;
  const end = at + words.length;
  return (
    <>
      {at > AROUND && "…"}
      {text.slice(Math.max(0, at - AROUND), at)}
      <mark>{text.slice(at, end)}</mark>
      {text.slice(end, end + AROUND)}
      {text.length > end + AROUND && "…"}
    </>
  );
}

export function Search({ book }: { book: string }): VNode {
  const [typed, setTyped] = useState("");
  const words = typed.trim();
  const { value } = useAnswer("search", words ? { book, words } : undefined, TYPING_MS);
  return (
    <div role="search">
      <TextBox label="Search the book" value={typed} onInput={setTyped} />
      <small role="status">{value && `Found on ${value.count} ${value.count === 1 ? "page" : "pages"}`}</small>
      {value && (
        <ul class="found">
          {value.found.map(({ page, text }) => (
            <li>
              <a href={linkTo("book", book, "pages", page)}>
                <b>Page {page}</b> <Excerpt text={text} words={words} />
              </a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
