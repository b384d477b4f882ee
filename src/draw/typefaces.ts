/** The families that we ship. The user's own fonts, in content/fonts, together make up `own`. */
export const FAMILIES = {
  display: "Fraunces",
  text: "Literata",
  labels: "Source Sans 3",
  code: "Source Code Pro",
  thai: "Sarabun",
  chinese: "Noto Sans SC",
  /** Full-width quotation marks, dashes and dots, which the Latin families would otherwise supply. */
  chineseMarks: "Noto Sans SC Marks",
  own: "Zebrapress Own",
  /** Those that a recipe chooses for its book. */
  chosenText: "Zebrapress Text",
  chosenDisplay: "Zebrapress Display",
} as const;

export type Role = "display" | "text" | "labels" | "code" | "chosenText" | "chosenDisplay";

export const isChinese = (language: string): boolean => /^zh\b/i.test(language);

/** Every family is in every stack, so a character that one font has prints wherever it stands. */
export function familiesFor(role: Role, language: string): string[] {
  const { display, text, labels, thai, chinese, chineseMarks, own } = FAMILIES;
  const marks = isChinese(language) ? [chineseMarks] : [];
  return [...new Set([...marks, FAMILIES[role], text, labels, display, thai, chinese, own])];
}

/** CSS `font-family` values. Weights: 400, 400 italic, 600 and 700 in each, and 900 in `display`. */
export function typefacesFor(language: string): Record<Role, string> {
  const stack = (role: Role, generic: string): string =>
    [...familiesFor(role, language).map((family) => `"${family}"`), generic].join(", ");
  return {
    display: stack("display", "serif"),
    text: stack("text", "serif"),
    labels: stack("labels", "sans-serif"),
    code: stack("code", "monospace"),
    chosenText: stack("chosenText", "serif"),
    chosenDisplay: stack("chosenDisplay", "serif"),
  };
}
