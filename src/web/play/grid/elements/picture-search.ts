import { markup } from "../../../../base/markup.ts";
import { say, type Phrasebook } from "../../../../words/language/say.ts";
import { pictureWords } from "../picture-words.ts";
import type { Pictures } from "../../subject.ts";
import { drawnPicture } from "../../view/picture.ts";
import { fill, part } from "../../elements/dom.ts";

/** Shows which words have pictures, as the user types. `load` gives nothing if the list is out of reach. */
export function offerPictureSearch(
  root: HTMLElement,
  words: Phrasebook,
  load: () => Promise<Pictures | undefined>,
): void {
  const field = part<HTMLInputElement>(root, "input");
  // Enter would make a puzzle.
  field.onkeydown = (event) => event.key !== "Enter";
  field.oninput = async (event) => {
    // A search is no part of what the form asks for.
    event.stopPropagation();
    const pictures = await load();
    const query = field.value.trim();
    const found = pictures && query ? pictureWords(query, new Set(Object.keys(pictures))) : [];
    const outcome = !pictures ? "noPictures" : found.length > 0 ? "searchHelp" : "searchNone";
    fill(part(root, "[role=status]"), markup`${query && say(words, `make.form.${outcome}`)}`);
    const items = found.map(({ picture, word }) => markup`<li>${drawnPicture(pictures?.[picture])}${word}</li>`);
    fill(part(root, "ul"), markup`${items}`);
  };
}
