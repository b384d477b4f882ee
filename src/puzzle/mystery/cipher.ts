// The ciphers in which a clue may be shown. Each can be undone exactly, with a pencil.

export const CIPHERS = ["reversed", "shifted", "shuffled"] as const;
export type CipherName = (typeof CIPHERS)[number];

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** What stands for each letter of the alphabet. `shuffled` moves letters, and changes none. */
const STAND_INS: Readonly<Partial<Record<CipherName, string>>> = {
  reversed: [...ALPHABET].reverse().join(""),
  shifted: `${ALPHABET.slice(1)}A`,
};

/** A cipher's key: each letter as it is shown, from A to Z, with the letter that it stands for. */
export function cipherKey(cipher: CipherName): { shown: string; plain: string }[] | undefined {
  const standIns = STAND_INS[cipher];
  return standIns ? [...ALPHABET].map((shown) => ({ shown, plain: ALPHABET[standIns.indexOf(shown)] })) : undefined;
}

/** The keys cover the letters from A to Z, so a text with any other letter is shown plainly. */
export const canEncipher = (text: string): boolean => /[a-z]/i.test(text) && !/(?![a-zA-Z])[\p{L}\p{M}]/u.test(text);

const inCaseOf = (model: string, letter: string): string =>
  model === model.toUpperCase() ? letter.toUpperCase() : letter.toLowerCase();

const substituted = (text: string, from: string, to: string): string =>
  text.replace(/[a-zA-Z]/g, (letter) => inCaseOf(letter, to[from.indexOf(letter.toUpperCase())]));

/** The letters of each word change places in pairs. Doing it again undoes it. */
const swapped = (text: string): string =>
  text.replace(/([a-zA-Z])([a-zA-Z])/g, (_, a: string, b: string) => inCaseOf(a, b) + inCaseOf(b, a));

export function encipher(text: string, cipher: CipherName): string {
  const standIns = STAND_INS[cipher];
  return standIns ? substituted(text, ALPHABET, standIns) : swapped(text);
}

interface Shown {
  readonly text: string;
  readonly cipher?: CipherName;
}

/** The cipher that a clue is shown in, if it has one that suits its script. */
export const cipherOf = ({ text, cipher }: Shown): CipherName | undefined =>
  cipher && canEncipher(text) ? cipher : undefined;

/** A clue's sentence as a solver first sees it. */
export function shownText(clue: Shown): string {
  const cipher = cipherOf(clue);
  return cipher ? encipher(clue.text, cipher) : clue.text;
}

/** The ciphers that some puzzles use, for their key. */
export const ciphersIn = (puzzles: readonly { readonly clues: readonly Shown[] }[]): CipherName[] =>
  CIPHERS.filter((cipher) => puzzles.some(({ clues }) => clues.some((clue) => cipherOf(clue) === cipher)));
