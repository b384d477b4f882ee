export const sizeLabel = (size: string): string => size.replace("x", "×");
