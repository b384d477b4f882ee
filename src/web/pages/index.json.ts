import { entries } from "../site/contents.ts";
import { packIndex } from "../archive/puzzle-index.ts";

export const GET = (): Response => Response.json(packIndex(entries));
