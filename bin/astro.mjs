// `zebrapress/astro`. Like the command, it runs from lib/ or else from the source.
import { importSource } from "./source.mjs";

const api = await importSource("api/astro");

export const { publishToDist } = api;
export default api.default;
