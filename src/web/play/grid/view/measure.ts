/** A generous guess at a label's width in ems. Pages are laid out before any font can be asked. */
function emsOf(label: string): number {
  let ems = 0;
  for (const character of label) {
    if (/\p{M}/u.test(character)) continue;
    if (character >= "\u2e80") ems += 1;
    else if (/[ijlftr .,:'-]/.test(character)) ems += 0.36;
    else ems += /[mwMW]/.test(character) ? 0.84 : /[a-z\d]/.test(character) ? 0.56 : 0.65;
  }
  return ems;
}

export const widestOf = (labels: readonly string[]): number => Math.max(...labels.map(emsOf));
