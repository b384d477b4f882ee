import { part } from "../play/elements/dom.ts";
import { readStored, writeStored } from "../play/storage.ts";
import { unsealed } from "./seal.ts";

const DECODED_PREFIX = "zebrapress:decoded:";

/** Capitals, punctuation and spacing make no word wrong. */
const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[a-z\d]+/g) ?? [];

/** Lets a solver work out a ciphered clue, or have it decoded. The clue then stays plain in their browser. */
export function startDecoder(decoder: HTMLElement): void {
  const { puzzleId, index, text = "", tally = "", decoded } = decoder.dataset;
  const [key, plain, status] = [
    `${DECODED_PREFIX}${puzzleId}:${index}`,
    unsealed(text),
    part(decoder, "[role=status]"),
  ];
  const field = part<HTMLTextAreaElement>(decoder, "textarea");
  const show = (): void => {
    const clue = part(document, `[data-cipher="${index}"]`);
    clue.innerHTML = unsealed(clue.dataset.plain!);
    clue.classList.remove("ciphered");
    clue.removeAttribute("translate");
    status.textContent = `${decoded} ${plain}`;
    decoder.toggleAttribute("data-done", true);
  };
  const decode = (): void => {
    writeStored(key, true);
    show();
    decoder.dispatchEvent(new Event("decoded", { bubbles: true }));
  };
  field.oninput = () => {
    if (decoder.matches("[data-done]")) return;
    const [typed, wanted] = [wordsIn(field.value), wordsIn(plain)];
    const right = wanted.filter((word, at) => typed[at] === word).length;
    const line = tally.replace("{right}", String(right)).replace("{all}", String(wanted.length));
    if (right === wanted.length) decode();
    else if (status.textContent !== line) status.textContent = line;
  };
  part(decoder, "button").onclick = decode;
  if (readStored(key) === true) show();
}
