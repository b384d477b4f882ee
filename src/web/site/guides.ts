// What the guide pages add for the families that a site has besides grids, which they are written about.
import type { FamilyName } from "../../puzzle/family.ts";
import type { Rating } from "../../puzzle/grade.ts";
import type { Language } from "../../words/language/language.ts";
import { say } from "../../words/language/say.ts";
import type { LessonName } from "../archive/lessons.ts";
import type { Numbered } from "../archive/numbered.ts";
import { familiesIn, gentlestOfFamily, puzzles, unlisted } from "./contents.ts";

interface GuideWords {
  /** For "How to solve". */
  title: string;
  lede: string;
  rules: string[];
  tips: { title: string; text: string }[];
  start: string;
  lesson: LessonName;
  /** For "What each clue means". */
  termsTitle: string;
  terms: string[];
  /** For "What the grades mean". */
  aboutGrade(grade: Rating): string;
  aboutSize: string;
}

function planGuideWords(language: Language): GuideWords {
  const terms = [
    "area",
    "square",
    "beside",
    "besideAnyEdge",
    "wall",
    "corner",
    "north",
    "alone",
    "someone",
    "kind",
  ] as const;
  const tips = ["list", "line", "fill", "nowhere", "count", "what-if"] as const;
  return {
    title: say(language, "book.plan.how.title"),
    lede: say(language, "book.plan.how.lede"),
    rules: (["planRules.full", "book.plan.how.areas", "book.plan.how.legend", "book.plan.how.culprit"] as const).map(
      (key) => say(language, key),
    ),
    tips: tips.map((tip) => ({
      title: say(language, `book.plan.how.stuck.${tip}-title`),
      text: say(language, `book.plan.how.stuck.${tip}`),
    })),
    start: say(language, "site.plan-guide.start"),
    lesson: "plan",
    termsTitle: say(language, "site.plan-guide.words"),
    terms: terms.map((term) => say(language, `planRules.${term}`)),
    aboutGrade: (grade) => say(language, `book.plan.grades.${grade}`),
    aboutSize: say(language, "site.plan-guide.size"),
  };
}

const GUIDES: Partial<Record<FamilyName, (language: Language) => GuideWords>> = { plan: planGuideWords };

export const guideOf = (family: FamilyName, language: Language): GuideWords | undefined => GUIDES[family]?.(language);

export interface FamilyGuide extends GuideWords {
  family: FamilyName;
  /** Its gentlest puzzle that is listed. */
  first?: Numbered;
}

export const guidesFor = (language: Language): FamilyGuide[] =>
  familiesIn([...puzzles, ...unlisted.map(({ entry }) => entry)]).flatMap((family) => {
    const words = guideOf(family, language);
    const first = gentlestOfFamily(family, language);
    return words ? { ...words, family, first } : [];
  });
