// The built-in pictures: Fluent Emoji, in one ink and in colour. Each file is read when it is first needed.
import { createRequire } from "node:module";
import { lackingEmoji, picturesOfEmoji, type EmojiTable } from "../../draw/pictures/emoji.ts";

interface Icons {
  readonly icons: Partial<Record<string, { body: string }>>;
  readonly aliases: Partial<Record<string, { parent: string; hFlip?: boolean }>>;
}

const load = createRequire(import.meta.url);
const fileOf = <T>(colour: boolean, name: string): T =>
  load(`@iconify-json/fluent-emoji-${colour ? "flat" : "high-contrast"}/${name}.json`) as T;

/** The set's own lists leave out the one picture that it keeps as a mirror image. */
const MIRRORED = { "1f449": "backhand-index-pointing-right" };
const TONES = ["light", "medium-light", "medium", "medium-dark", "dark"];
const TONED = Object.fromEntries(
  TONES.map((tone, at) => [`1f449-${(0x1f3fb + at).toString(16)}`, `${MIRRORED["1f449"]}-${tone}`]),
);

const chars: Record<string, string>[] = [];
const charsOf = (colour: boolean): Record<string, string> =>
  (chars[Number(colour)] ??= { ...fileOf<object>(colour, "chars"), ...MIRRORED, ...(colour && TONED) });

/** What the licence asks every copy to carry. The whole of it is in docs/pictures-licence.md. */
const NOTICE = "<!-- Fluent Emoji, (c) Microsoft Corporation, under the MIT licence -->";

let table: EmojiTable | undefined;
let names: Set<string> | undefined;
let codes: Map<string, string> | undefined;

/** Without the skin tones, which only the colour set has. */
export const pictureNames = (): ReadonlySet<string> => (names ??= new Set(Object.values(charsOf(false))));

const codeOf = (name: string): string | undefined =>
  (codes ??= new Map(Object.entries(emojiTable()).map(([code, known]) => [known, code]))).get(name);

export const isInSet = (name: string): boolean => pictureNames().has(name) || codeOf(name) !== undefined;

export function emojiCalled(name: string): string | undefined {
  const points = codeOf(name)?.split("-");
  const emoji = points && String.fromCodePoint(...points.map((point) => parseInt(point, 16)));
  return emoji?.replace(/\P{Emoji_Presentation}(?<!\u200d|\u20e3)(?!\p{Emoji_Modifier})/gu, "$&\ufe0f");
}

/** The name of each emoji's picture, by its code points. */
export const emojiTable = (): EmojiTable => (table ??= { ...charsOf(false), ...charsOf(true) });

export const emojiNames = (letter: string): string[] | undefined => picturesOfEmoji(letter, emojiTable);

function bodyIn({ icons, aliases }: Icons, name: string): string | undefined {
  const { parent = name, hFlip } = aliases[name] ?? {};
  const body = icons[parent]?.body;
  return body && hFlip ? `<g transform="matrix(-1 0 0 1 32 0)">${body}</g>` : body;
}

/** One of the set as an SVG file. A skin tone comes in colour whatever is asked, since one ink would lose it. */
export function setSvg(name: string, colour: boolean): string {
  const body = bodyIn(fileOf(colour, "icons"), name) ?? bodyIn(fileOf(!colour, "icons"), name);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${NOTICE}${body}</svg>`;
}

/** For the reader of lists, which knows the cell. */
export function emojiFault(text: string): string | undefined {
  const [emoji] = lackingEmoji(text, emojiNames);
  return emoji && `there is no picture for the emoji ${emoji}, so it cannot be printed. Use a word or another emoji.`;
}
