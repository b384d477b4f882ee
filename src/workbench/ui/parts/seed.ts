export const newSeed = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
