// Finds text that YAML has read as less than was typed, and without complaint.
import { isMap, isScalar, isSeq, type Scalar, type YAMLMap, type YAMLSeq } from "yaml";

export interface Loss {
  offset: number;
  note: string;
}

type Bare = Scalar & { source: string; range: [number, number, number] };

const isBare = (node: unknown): node is Bare => isScalar(node) && node.type === "PLAIN" && Boolean(node.range);
const shown = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 50)}…` : text}"`;

/** A comment that is meant has a space after its sign. "Book #2" and "Book # 2" are not meant as comments. */
function atHash({ source, value, range: [, end] }: Bare, text: string): Loss | undefined {
  const [, gap, comment] = /^([ \t]*)(#.*)/.exec(text.slice(end, end + 100)) ?? [];
  if (comment === undefined) return undefined;
  const worded = typeof value === "string" || value === null;
  const numbered = gap.length === 1 && /^# \d/.test(comment) && /[\p{Lu}\s].*\p{L}$/u.test(source);
  if (!numbered && !(worded ? /^#[^\s#]/ : /^#\d/).test(comment)) return undefined;
  const left = source === "" ? "there is no value" : `the value is only ${shown(source)}`;
  return {
    offset: end,
    note: `YAML takes ${shown(comment.trimEnd())} for a comment, so ${left}. To keep it, put quotes around the whole text.`,
  };
}

function atTag({ tag, range }: Bare): Loss | undefined {
  if (!tag?.startsWith("!")) return undefined;
  return { offset: range[0], note: `YAML leaves out ${shown(tag)}. To keep it, put quotes around the whole text.` };
}

/** In `[$1,000, $2,500]`, some commas lack the space that the others have. In `[$1,000,$2,500]`, the digits tell. */
function inList({ items }: YAMLSeq, text: string): Loss | undefined {
  const pairs = items.flatMap((item, i) => {
    const before = items[i - 1];
    return isBare(before) && isBare(item) ? [[before, item]] : [];
  });
  const tight = pairs.filter(([before, item]) => text.slice(before.range[1], item.range[0]) === ",");
  const digits = tight.filter(([before, item]) => /\d$/.test(before.source) && /^\d/.test(item.source));
  const shape = ({ source }: Bare): string => source.replace(/\d+/g, "0");
  const [before, after] =
    (tight.length < items.length - 1
      ? (digits[0] ?? tight[0])
      : digits.find(([a, b]) => shape(a) !== shape(b) || (/^0\d\d$/.test(b.source) && a.source.length < 3))) ?? [];
  if (!before) return undefined;
  const whole = shown(`${before.source},${after.source}`);
  return {
    offset: before.range[0],
    note: `YAML takes ${whole} for two entries, ${shown(before.source)} and ${shown(after.source)}. If it is one, put quotes around it.`,
  };
}

/** In `{ title: Cats, dogs and mice }`, what follows the comma becomes a key with no value. */
function inGroup({ items }: YAMLMap): Loss | undefined {
  for (const [i, { key, value }] of items.entries()) {
    const before = items[i - 1]?.value;
    if (value === null && isBare(key) && isBare(before))
      return {
        offset: before.range[0],
        note: `YAML ends ${shown(before.source)} at its comma, before ${shown(key.source)}. Put quotes around the whole text.`,
      };
  }
  return undefined;
}

/** What one node of `text` has lost, leaving aside the nodes within it. */
export function cutIn(node: unknown, text: string): Loss | undefined {
  if (isBare(node)) return atHash(node, text) ?? atTag(node);
  if (isSeq(node) && node.flow) return inList(node, text);
  return isMap(node) && node.flow ? inGroup(node) : undefined;
}
