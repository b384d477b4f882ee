import { describe, expect, it } from "vitest";
import { illustrated, searchPictures } from "../../src/draw/pictures/words.ts";
import { pictureNames } from "../../src/project/pictures/set.ts";

function picturesFor(lists: Record<string, string>): (string | undefined)[] {
  const given = Object.entries(lists).map(([name, words]) => {
    return { name, items: words.split(",").map((word): { name: string; picture?: string } => ({ name: word })) };
  });
  return illustrated(given, pictureNames()).flatMap(({ items }) => items.map(({ picture }) => picture));
}

describe("a list's pictures", () => {
  it("go to the words that have one, however they are written", () => {
    const found = picturesFor({ Thing: "Apples,the ice cream,sheep,Strawberries,quokka" });
    expect(found).toEqual(["red-apple", "ice-cream", "ewe", "strawberry", undefined]);
  });

  it("go to no name, colour or country", () => {
    const found = picturesFor({ "First name": "Rose,Leo", "Favourite colour": "orange,peach", Country: "Turkey" });
    expect(found.filter(Boolean)).toEqual([]);
    expect(picturesFor({ "Child’s pet": "dog" })).toEqual(["dog"]);
  });

  it("take the sense of their list, or none", () => {
    expect(picturesFor({ Sport: "cricket,bat", Fruit: "orange" })).toEqual(["cricket-game", undefined, "tangerine"]);
    expect(picturesFor({ Seen: "bat,owl", Desk: "mouse" })).toEqual(["bat", "owl", undefined]);
  });

  it("take their first sense in a list of any words, unless the rest of it tells otherwise", () => {
    expect(picturesFor({ Spellings: "sun,bat" })).toEqual(["sun", "bat"]);
    expect(picturesFor({ Word: "racket,bat" })[1]).toBeUndefined();
  });

  it("never serve twice", () => {
    expect(picturesFor({ Pet: "tortoise,turtle", Toy: "turtle" })).toEqual([undefined, "turtle", undefined]);
  });
});

it("finds pictures by word, the likeliest first", () => {
  expect(searchPictures("cats", pictureNames()).slice(0, 2)).toEqual(["cat", "cat-face"]);
  expect(searchPictures("ladybird", pictureNames())).toEqual(["lady-beetle"]);
  expect(searchPictures("xyzzy", pictureNames())).toEqual([]);
});
