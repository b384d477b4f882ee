export * from "../../base/daily.ts";

export const schedulePath = (language: string): string => `daily/${language}.json`;
