/** Minutes and seconds, with the hours in front once there are any. */
export function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** A date in words. Plain English is British. */
export const dateText = (
  date: string,
  language: string,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" },
): string => new Date(date).toLocaleDateString(language === "en" ? "en-GB" : language, { ...parts, timeZone: "UTC" });
