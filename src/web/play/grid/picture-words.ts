import { illustrated, searchPictures } from "../../../draw/pictures/words.ts";

const MOST_FOUND = 24;

/** A word with two senses, such as "bat" or "lime", gets its picture under one of these. */
const HEADINGS = ["animal", "food"];

/** The pictures that suit a search, each with the word that gets it in a pasted list. One that no word gets is left out. */
export function pictureWords(query: string, names: ReadonlySet<string>): { picture: string; word: string }[] {
  const gets = (word: string, picture: string): boolean =>
    HEADINGS.some((name) => {
      const items: { name: string; picture?: string }[] = [{ name: word }];
      return illustrated([{ name, items }], names)[0].items[0].picture === picture;
    });
  const found: { picture: string; word: string }[] = [];
  for (const picture of searchPictures(query, names)) {
    const word = [query.trim(), picture.replaceAll("-", " ")].find((one) => gets(one, picture));
    if (word && found.push({ picture, word }) === MOST_FOUND) break;
  }
  return found;
}
