import { expect, test } from "vitest";
import { CIPHERS, cipherKey, ciphersIn, encipher, shownText } from "../../../src/puzzle/mystery/cipher.ts";

const TEXT = "Zoe wasn’t in room 12, said Mr McAb.";

test("each cipher shows a sentence as its rule says", () => {
  expect(encipher("Abc xyz, 12.", "reversed")).toBe("Zyx cba, 12.");
  expect(encipher("Abc xyz, 12.", "shifted")).toBe("Bcd yza, 12.");
  expect(encipher("Clues are fun.", "shuffled")).toBe("Lceus rae ufn.");
});

/** As a solver would: by the printed key, or else by swapping the letters back. */
function decipher(text: string, cipher: (typeof CIPHERS)[number]): string {
  const key = cipherKey(cipher);
  if (!key) return encipher(text, cipher);
  const plainOf = (capital: string) => key.find(({ shown }) => shown === capital)!.plain;
  return text.replace(/[a-z]/gi, (one) => (one < "a" ? plainOf(one) : plainOf(one.toUpperCase()).toLowerCase()));
}

test.each(CIPHERS)("%s is undone exactly", (cipher) => {
  expect(encipher(TEXT, cipher)).not.toBe(TEXT);
  expect(decipher(encipher(TEXT, cipher), cipher)).toBe(TEXT);
});

test.each(["reversed", "shifted"] as const)("the key of %s reads every letter", (cipher) => {
  expect(cipherKey(cipher)).toHaveLength(26);
  for (const { shown, plain } of cipherKey(cipher)!) expect(encipher(plain, cipher)).toBe(shown);
});

test.each(["白掌柜在茶馆。", "Ann 在茶馆。", "แอนอยู่ในครัว", "Zoë was in the café."])("%s is shown plainly", (text) => {
  expect(shownText({ text, cipher: "shifted" })).toBe(text);
  expect(ciphersIn([{ clues: [{ text, cipher: "shifted" }] }])).toEqual([]);
});
