import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { paginate, type Choice, type Fits } from "../../src/book/paginate.ts";
import { bookSettingsSchema, parseIsbn } from "../../src/book/settings.ts";

describe("choosing pages", () => {
  const small: Fits = { shares: [2], page: true, spread: true, wantsSpread: false };
  const middling: Fits = { ...small, shares: [] };
  const large: Fits = { shares: [], page: false, spread: true, wantsSpread: true };
  const choices = (puzzles: Fits[], first: number): Choice[] => paginate(puzzles, first).map(({ choice }) => choice);

  test("sets every puzzle once, in order and in a way that fits, with spreads on facing pages", () => {
    const kinds = fc.constantFrom({ ...small, shares: [2, 3, 4] }, small, middling, large, { ...large, page: true });
    fc.assert(
      fc.property(fc.array(kinds, { maxLength: 30 }), fc.integer({ min: 1, max: 9 }), (puzzles, first) => {
        let [page, next] = [first, 0];
        for (const { choice, index } of paginate(puzzles, first)) {
          expect(index).toBe(next);
          if (typeof choice === "number")
            for (let at = 0; at < choice; at++) expect(puzzles[index + at].shares).toContain(choice);
          if (choice === "page") expect(puzzles[index].page).toBe(true);
          if (choice === "spread") expect(page % 2).toBe(0);
          page += choice === "spread" ? 2 : 1;
          next += typeof choice === "number" ? choice : { page: 1, spread: 1, notes: 0 }[choice];
        }
        expect(next).toBe(puzzles.length);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test("gives a neighbour more room before it spends a page on notes", () => {
    expect(choices([small, small, large], 3)).toEqual([2, "spread"]);
    expect(choices([small, small, large], 2)).toEqual(["page", "page", "spread"]);
    expect(choices([middling, large], 2)).toEqual(["spread", "spread"]);
    expect(choices([large], 3)).toEqual(["notes", "spread"]);
  });
});

describe("a recipe's book settings", () => {
  test("take an ISBN as it is typed, and refuse a mistyped one", () => {
    expect(parseIsbn("ISBN-13: 978-0-306-40615-7")).toBe("978-0-306-40615-7");
    expect(parseIsbn("080442957X")).toBe("080442957X");
    expect(() => parseIsbn("978-0-306-40651-7")).toThrow(/check digit/);
    expect(() => parseIsbn("12345")).toThrow(/13 digits/);
  });

  test("know a trim by its other names, and refuse an unknown one", () => {
    expect(bookSettingsSchema.parse({ trim: "Letter" }).trim).toBe("8.5x11");
    expect(() => bookSettingsSchema.parse({ trim: "a3" })).toThrow(/a4/i);
  });
});
