// No font that a printer accepts has emoji, so each is cut out of its text and drawn in the gap.
import { lettersOf } from "../breaks.ts";
import { BEFORE, placedText, type Art, type Frame, type Text } from "../frame.ts";
import type { Measurer } from "../measurer.ts";
import { runsOf } from "../runs.ts";
import { fitted, type Gallery } from "./gallery.ts";

/** A quick test that spares nearly all text a closer look. */
export const MAY_HAVE_EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Presentation}\u20e3]/u;

/** In ems: an emoji's advance, its side, and how far its middle stands above the baseline. */
export const EMOJI = { advance: 1.25, side: 1.15, middle: 0.34 };

/** Pictures' names, by code points in hexadecimal with hyphens between. */
export type EmojiTable = Readonly<Record<string, string>>;

/**
 * An emoji's picture. One that the table has only in parts, as it has a family, comes as those, as Unicode advises.
 * The table is large, and is asked for only if the letter may be an emoji.
 */
export function picturesOfEmoji(letter: string, table: () => EmojiTable): string[] | undefined {
  if (!MAY_HAVE_EMOJI.test(letter)) return undefined;
  const nameOf = (emoji: string): string | undefined => {
    const points = [...emoji.replace(/[\ufe0e\ufe0f]/g, "")];
    return table()[points.map((point) => point.codePointAt(0)!.toString(16).padStart(4, "0")).join("-")];
  };
  const untoned = (emoji: string): string | undefined =>
    nameOf(emoji) ?? nameOf(emoji.replace(/\p{Emoji_Modifier}/gu, ""));
  const whole = untoned(letter);
  // A last arrow only says which way the figure faces.
  const parts = whole
    ? [whole]
    : letter
        .replace(/\u200d\u27a1\ufe0f?$/, "")
        .split("\u200d")
        .map(untoned);
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

/** The emoji of a text for which `picturesOf` finds none. */
export const lackingEmoji = (text: string, picturesOf: Gallery["emoji"]): string[] =>
  MAY_HAVE_EMOJI.test(text)
    ? lettersOf(text).filter((letter) => /[\p{Emoji_Presentation}\ufe0f]/u.test(letter) && !picturesOf(letter))
    : [];

function parted(text: Text, measurer: Measurer, colour: boolean, art: Art[]): Text[] {
  const emojiOf = (letter: string): readonly string[] | undefined => measurer.gallery.emoji(letter);
  const all = text.lines.join(" ");
  if (!MAY_HAVE_EMOJI.test(all + text.marker?.text) || !lettersOf(all + text.marker?.text).some(emojiOf)) return [text];
  return runsOf(text, measurer).flatMap(({ words, align, ...run }) => {
    const { face, size } = run;
    const texts: Text[] = [];
    let x = -measurer.width(words, face) * size * BEFORE[align];
    const along = (across: number, down: number, line = ""): Text => {
      const piece = { ...run, lines: [line], align: "left", x: across, y: down, angle: 0, tag: text.tag } as const;
      return placedText({ ...piece, room: measurer.width(line, face) * size * 1.01 }, run.x, run.y, 1, run.angle);
    };
    let line = "";
    const close = (): void => {
      if (line.trim()) texts.push(along(x, 0, line));
      x += measurer.width(line, face) * size;
      line = "";
    };
    for (const letter of lettersOf(words)) {
      const names = emojiOf(letter);
      if (names) close();
      else line += letter;
      for (const name of names ?? []) {
        // It stays upright in a label that is turned.
        const [middle, side] = [along(x + (EMOJI.advance * size) / 2, -EMOJI.middle * size), EMOJI.side * size];
        const rect = { x: middle.x - side / 2, y: middle.y - side / 2, width: side, height: side };
        art.push(fitted(measurer.gallery.artwork(name, colour), rect, text.tag && name.replaceAll("-", " ")));
        x += EMOJI.advance * size;
      }
    }
    close();
    return texts;
  });
}

/** The frame with its emoji as art. */
export function withEmojiDrawn<T extends Frame>(frame: T, measurer: Measurer, colour: boolean): T {
  const art: Art[] = [];
  const texts = frame.texts.flatMap((text) => parted(text, measurer, colour, art));
  return art.length > 0 ? { ...frame, art: [...frame.art, ...art], texts } : frame;
}
