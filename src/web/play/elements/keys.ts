/** The key's letter in lower case, or its name. On a Thai or Chinese layout, the letter at its place on QWERTY. */
export function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key) ? code[3].toLowerCase() : key;
}
