// The key to the ciphers that a book uses.
import { rectangle, tableRules } from "../../draw/geometry.ts";
import { cipherKey, encipher, type CipherName } from "../../puzzle/mystery/cipher.ts";
import { say } from "../../words/language/say.ts";
import { within } from "../designs/parts.ts";
import { shape, slabOf, type Slab } from "../page/boxes.ts";
import { phrase, text, widest, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { section, subheading, type Section } from "../parts/headings.ts";

/** Each printed letter over the one that it means, in as many strips as the page's width needs. */
function keyStrips(layout: Layout, key: readonly { shown: string; plain: string }[]): Slab[] {
  const names = (["shown", "plain"] as const).map((row) => phrase(layout, `mystery.ciphers.${row}`));
  const left = widest(layout, "label", names) + 12;
  const each = [13, 9, 7].find((count) => left + count * layout.types.strong.size * 1.5 <= layout.width) ?? 5;
  const [cell, height] = [wholePixels((layout.width - left - 1) / each), layout.types.strong.leading + 7.5];
  return Array.from({ length: Math.ceil(key.length / each) }, (_, strip) => {
    const pairs = key.slice(strip * each, (strip + 1) * each);
    const whole = { x: 0, y: 0, width: left + pairs.length * cell, height: 2 * height };
    const { heavy, light } = tableRules([left, ...pairs.map(() => cell)], [height, height]);
    const rows = (["shown", "plain"] as const).flatMap((row, down) => [
      within(layout, "label", names[down], { x: 0, y: down * height, width: left, height }),
      ...pairs.map((pair, at) =>
        within(layout, down ? "strong" : "body", pair[row], {
          x: left + at * cell,
          y: down * height,
          width: cell,
          height,
        }),
      ),
    ]);
    const tint = shape("tint", rectangle(0, 0, whole.width, height), whole);
    return slabOf([tint, shape("light", light, whole), shape("rule", heavy, whole), ...rows], 9);
  });
}

export function cipherSections(layout: Layout, ciphers: readonly CipherName[] = []): Section[] {
  if (ciphers.length === 0) return [];
  const plain = phrase(layout, "mystery.ciphers.word");
  const slabs = ciphers.flatMap((cipher) => {
    const [name, rule] = (["name", "rule"] as const).map((key) =>
      say(layout.language, `mystery.ciphers.${cipher}.${key}`),
    );
    const example = phrase(layout, "mystery.ciphers.example", { shown: encipher(plain, cipher), plain });
    const strips = keyStrips(layout, cipherKey(cipher) ?? []);
    const words = text(layout, "body", rule + say(layout.language, "steps.space") + example);
    return [subheading(layout, name), slabOf([words], 4.5, strips.length > 0), ...strips];
  });
  const [title, lede] = (["title", "lede"] as const).map((key) => phrase(layout, `mystery.ciphers.${key}`));
  return [{ ...section(layout, { name: "ciphers", title, lede }, slabs), follows: true }];
}
