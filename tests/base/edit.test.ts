import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { editData, typedData, withValue } from "../../src/base/text/edit.ts";

const RECIPE = `# Our winter book
title:    Snow   # the working title
sizes: [4x3,  5x3]

parts:
    # the gentle ones
    - count: 4
      grades: easy
    - { count: 2, grades: [hard] }
book:
    trim: 6x9
    # for now
    author: "A. Setter"
# the end
`;

const set = (text, path, value, source = "a.yaml") => editData(text, source, (data) => withValue(data, path, value));

describe("editing a file's data", () => {
  it.each([
    [["title"], "Ice: a book", "Snow ", '"Ice: a book" '],
    [["sizes", 2], "6x4", "5x3]", "5x3, 6x4]"],
    [["sizes", 0], undefined, "4x3,  ", ""],
    [["parts", 0, "count"], 9, "count: 4", "count: 9"],
    [["parts", 0, "count"], undefined, "count: 4\n      ", ""],
    [["parts", 1], undefined, "    - { count: 2, grades: [hard] }\n", ""],
    [["parts", 1, "sizes"], ["3x3"], "[hard] }", "[hard], sizes: [3x3] }"],
    [["book", "trim"], undefined, "    trim: 6x9\n", ""],
    [["book", "cover", "design"], "grid", 'Setter"\n', 'Setter"\n    cover:\n      design: grid\n'],
    [
      ["book", "introduction"],
      "One.\n\nTwo.",
      'Setter"\n',
      'Setter"\n    introduction: |-\n      One.\n\n      Two.\n',
    ],
    [["title"], "Two\nlines", "Snow ", '"Two\\nlines" '],
    [["seed"], "007", 'Setter"\n', 'Setter"\nseed: "007"\n'],
  ])("sets %j to %j and touches nothing else", (path, value, old, fresh) => {
    expect(set(RECIPE, path, value)).toBe(RECIPE.replace(old, fresh));
  });

  it("keeps Windows line ends, a fence, a key's capitals and a JSON file's comments", () => {
    expect(set("Title: a\r\ncount: 3\r\n", ["title"], "b")).toBe("Title: b\r\ncount: 3\r\n");
    expect(set("```yaml\ntitle: a\n```\n", ["count"], 3)).toBe("```yaml\ntitle: a\ncount: 3\n```\n");
    expect(set('{\n  // mine\n  "a": 1\n}\n', ["b"], ["x", "y"], "a.json")).toBe(
      '{\n  // mine\n  "a": 1,\n  "b": ["x", "y"]\n}\n',
    );
  });

  it("fills a key that has no value, and a file that has only comments", () => {
    expect(set("title:\ncount: 3\n", ["title"], "b")).toBe("title: b\ncount: 3\n");
    expect(set("book: # later\n", ["book", "trim"], "a4")).toBe("book: { trim: a4 } # later\n");
    expect(set("# notes", ["book", "trim"], "a4")).toBe("# notes\nbook:\n  trim: a4\n");
  });

  it("changes one use of an alias and not the other", () => {
    expect(typedData(set("a: &x [p, q]\nb: *x\n", ["a", 0], "r"), "a.yaml")).toEqual({ a: ["r", "q"], b: ["p", "q"] });
  });

  it("turns any data into any other, in every style", () => {
    const word = fc.oneof(
      fc.string({ maxLength: 6 }),
      fc.constantFrom("a\nb", "a: b", "1", "x, y", "- z", "# no", "no"),
    );
    const key = fc.constantFrom("a", "b", "c", "d e");
    const { group } = fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 3 }, word, fc.nat(3), fc.array(tie("value"), { maxLength: 4 }), tie("group")),
      group: fc.dictionary(key, tie("value"), { noNullPrototype: true }),
    }));
    const styles = [
      ["a.yaml", (data) => stringify(data)],
      ["a.yaml", (data) => stringify(data, { indent: 4, indentSeq: false })],
      ["a.yaml", (data) => stringify(data, { collectionStyle: "flow" })],
      ["a.json", (data) => JSON.stringify(data, null, 2)],
    ];
    fc.assert(
      fc.property(group, group, fc.constantFrom(...styles), (before, after, [source, write]) => {
        const edited = editData(write(before), source, () => after);
        expect(source.endsWith("json") ? JSON.parse(edited) : typedData(edited, source)).toEqual(after);
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
