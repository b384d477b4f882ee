import type { FamilyName } from "../../puzzle/family.ts";
import type { Rating } from "../../puzzle/grade.ts";
import { fetchJson } from "../play/elements/dom.ts";
import { inReadersLanguage } from "../../words/language/codes.ts";
import { kept } from "../../base/maps.ts";

/** What a list knows of a puzzle. */
export interface Listed {
  id: string;
  title: string;
  grade: Rating;
  /** A puzzle for early readers shows these in place of its grade, as its book does. */
  stars?: number;
  score: number;
  /** A grid has none. */
  family?: FamilyName;
  /** It needs the answers of earlier puzzles, so it is never picked for the reader. */
  dependent?: boolean;
  size: string;
  theme: string;
  language: string;
  collection: string;
  /** Its place in the collection, from 1, as in the book. */
  number: number;
}

export const familyListed = ({ family = "grid" }: Pick<Listed, "family">): FamilyName => family;

type Kind = Omit<Listed, "id" | "title" | "score" | "number">;

/** All the puzzles in their books' order, for the browser. Few differ in kind, so each kind is written once. */
export interface PuzzleIndex {
  format: 1;
  kinds: Kind[];
  puzzles: [id: string, title: string, score: number, kind: number][];
}

export const listPath = (language: string): string => `lists/${language}.json`;
export const schedulePath = (language: string): string => `daily/${language}.json`;

/** What a language's own pages list. A collection stays whole, since a puzzle's number is its place there. */
export function listFor(listed: readonly Listed[], language: string): Listed[] {
  const collections = new Set(inReadersLanguage(listed, language).map(({ collection }) => collection));
  return listed.filter(({ collection }) => collections.has(collection));
}

export function packIndex(listed: readonly Listed[]): PuzzleIndex {
  const kinds = new Map<string, number>();
  const puzzles = listed.map(
    ({ id, title, score, grade, stars, family, dependent, size, theme, language, collection }) => {
      const kind = JSON.stringify({
        grade,
        stars,
        family,
        dependent,
        size,
        theme,
        language,
        collection,
      } satisfies Kind);
      return [id, title, score, kept(kinds, kind, () => kinds.size)] as PuzzleIndex["puzzles"][number];
    },
  );
  return { format: 1, kinds: [...kinds.keys()].map((kind) => JSON.parse(kind) as Kind), puzzles };
}

export function unpackIndex({ kinds, puzzles }: PuzzleIndex): Listed[] {
  const counts = new Map<string, number>();
  return puzzles.map(([id, title, score, kind]) => {
    const { collection } = kinds[kind];
    const number = (counts.get(collection) ?? 0) + 1;
    counts.set(collection, number);
    return { id, title, score, number, ...kinds[kind] };
  });
}

/** A list that takes this long has stalled, and the reader is told that it did not load. */
const PATIENCE = 15_000;

/** A stale copy of a list would name puzzles that have left the site. */
export const fetchList = <T>(url: string): Promise<T> =>
  fetchJson(url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });

export const fetchIndex = async (url: string): Promise<Listed[]> => unpackIndex(await fetchList(url));

/** A site's lists for a page in one language. The other languages' puzzles are fetched only when they are asked for. */
export class Lists {
  readonly #fetched = new Map<string, Promise<Listed[]>>();

  constructor(
    private readonly base: string,
    private readonly language: string,
  ) {}

  /** A list that fails is tried again the next time. */
  #fetch(path: string): Promise<Listed[]> {
    return kept(this.#fetched, path, () =>
      fetchIndex(this.base + path).catch((error: unknown) => {
        this.#fetched.delete(path);
        throw error;
      }),
    );
  }

  own(): Promise<Listed[]> {
    return this.#fetch(listPath(this.language));
  }

  all(): Promise<Listed[]> {
    return this.#fetch("index.json");
  }

  /** The language's own list, unless it lacks one of these puzzles and the whole can be had. */
  async covering(ids: readonly string[]): Promise<Listed[]> {
    const own = await this.own();
    const known = new Set(own.map(({ id }) => id));
    return ids.every((id) => known.has(id)) ? own : this.all().catch(() => own);
  }
}

/** A puzzle that is in two collections is listed once. */
export function distinct<T extends { id: string }>(listed: readonly T[]): T[] {
  const seen = new Set<string>();
  return listed.filter(({ id }) => !seen.has(id) && seen.add(id));
}
