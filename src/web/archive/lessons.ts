/** The tutorial's lessons, in order. */
export const LESSONS = ["table", "grid", "liar", "plan"] as const;
export type LessonName = (typeof LESSONS)[number];

export const lessonPath = (lesson: LessonName): string => (lesson === LESSONS[0] ? "tutorial/" : `tutorial/${lesson}/`);
