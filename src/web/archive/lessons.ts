/** The tutorial's lessons, in order. */
export const LESSONS = ["table", "grid", "liar"] as const;
export type Lesson = (typeof LESSONS)[number];

export const lessonPath = (lesson: Lesson): string => (lesson === LESSONS[0] ? "tutorial/" : `tutorial/${lesson}/`);
