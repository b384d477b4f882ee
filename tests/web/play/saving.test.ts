import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { NEW_GAME, play, positionOf, restart, type Game } from "../../../src/web/play/game.ts";
import { openLink } from "../../../src/web/play/make/open.ts";
import { cellOf } from "../../../src/web/play/marks.ts";
import { exportProgress, importProgress } from "../../../src/web/play/progress-file.ts";
import { readProgress } from "../../../src/web/play/progress.ts";
import { gameFrom, loadGame, savedFrom, storeGame } from "../../../src/web/play/saved-game.ts";
import { loadSettings, storeSettings } from "../../../src/web/play/settings.ts";
import { GAME_PREFIX } from "../../../src/web/play/storage.ts";
import { logicOf } from "../../../src/puzzle/stored.ts";
import { fixture } from "./support.ts";

const puzzle = logicOf(await openLink(fixture("share-link-1.txt")));
const started: Game = { ...play(NEW_GAME, { write: [[0, 8, "tick"]] }), notes: "<b>a note</b>", seconds: 9 };
const bytesOf = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));
const refuse = (): never => {
  throw new DOMException("Refused", "QuotaExceededError");
};

let kept: Map<string, string>;
beforeEach(() => {
  kept = new Map();
  vi.stubGlobal("localStorage", {
    get length() {
      return kept.size;
    },
    key: (index: number) => [...kept.keys()][index],
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => kept.set(key, value),
  });
});
afterEach(() => void vi.unstubAllGlobals());

describe("a saved game", () => {
  it("of version 1 still opens", () => {
    const game = gameFrom(JSON.parse(fixture("saved-game-1.json")), puzzle);
    expect(game).toMatchObject({ made: 5, notes: "Start from the end.", seconds: 74, hints: 1, view: "table" });
    expect(game.moves).toHaveLength(6);
    const signs = new Map([
      [cellOf(0, 9), "cross"],
      [cellOf(2, 16), "tick"],
      [cellOf(8, 17), "pencil-tick"],
    ]);
    expect(positionOf(game)).toEqual({ signs, struck: new Set([1]) });
  });

  it("belongs to its puzzle's id", () => {
    expect(storeGame("one", savedFrom(started, 1))).toBe(true);
    expect([loadGame("one", puzzle), loadGame("two", puzzle)]).toEqual([started, NEW_GAME]);
  });

  it("shows in lists as started or solved, but not while it is blank", () => {
    const games = { started, solved: { ...started, solved: true }, blank: restart({ ...started, notes: "" }) };
    for (const [id, game] of Object.entries(games)) storeGame(id, savedFrom(game, 1));
    kept.set(`${GAME_PREFIX}torn`, '{"status":"sol').set("another site", '{"status":"solved"}');
    expect(Object.fromEntries(readProgress())).toEqual({ started: "started", solved: "solved" });
  });

  it.each([
    ["an item that the puzzle lacks", { write: [[0, 15, "tick"]] }],
    ["two items of one category", { write: [[8, 9, "tick"]] }],
    ["an unknown sign", { write: [[0, 8, "star"]] }],
    ["a clue that the puzzle lacks", { strike: 99 }],
    ["an unknown move", { jump: 1 }],
  ])("with %s gives a new game", (_, move) => {
    expect(gameFrom({ ...savedFrom(started, 1), moves: [move] }, puzzle)).toEqual(NEW_GAME);
  });

  it("can be played whatever any one field holds", () => {
    const saved = savedFrom(started, 1);
    const property = fc.property(fc.constantFrom(...Object.keys(saved)), fc.jsonValue(), (key, value) => {
      const game = gameFrom({ ...saved, [key]: value }, puzzle);
      expect(positionOf(game).signs.size).toBeLessThanOrEqual(1);
      expect([game.seconds, game.hints, game.made].every(Number.isInteger)).toBe(true);
      expect(game.notes).toBeTypeOf("string");
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("from a newer version is not overwritten", () => {
    kept.set(`${GAME_PREFIX}one`, '{"version":2}');
    expect([loadGame("one", puzzle), storeGame("one", savedFrom(started, 1))]).toEqual([NEW_GAME, false]);
    expect(kept.get(`${GAME_PREFIX}one`)).toBe('{"version":2}');
  });

  it("is done without when storage is blocked", () => {
    vi.stubGlobal("localStorage", new Proxy({}, { get: refuse }));
    expect([loadGame("one", puzzle), readProgress().size]).toEqual([NEW_GAME, 0]);
    expect([storeGame("one", savedFrom(started, 1)), storeSettings(loadSettings())]).toEqual([false, false]);
  });
});

describe("a progress file", () => {
  const file = fixture("progress-1.json");
  const counts = { taken: 0, kept: 0, damaged: 0, unsaved: 0 };

  it.each([
    ["as it was written", Buffer.from(file)],
    ["with a byte-order mark and CRLF", Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`)],
    ["in UTF-16", Buffer.from(`\ufeff${file}`, "utf16le")],
  ])("of version 1 imports %s, and exports the same", (_, bytes) => {
    expect(importProgress(bytes)).toEqual({ ...counts, taken: 2 });
    expect(exportProgress()).toEqual(JSON.parse(file));
  });

  it("keeps a solved game over a started one, and otherwise the later", () => {
    const at = (time: number, solved = false) => savedFrom({ ...started, solved, seconds: time }, time);
    Object.entries({ a: at(1, true), b: at(5), c: at(5), d: at(5) }).forEach(([id, game]) => storeGame(id, game));
    const games = { a: at(9), b: at(2), c: at(7), d: at(3, true), e: "torn", "../f": at(1) };
    expect(importProgress(bytesOf({ ...JSON.parse(file), games }))).toEqual({
      ...counts,
      taken: 2,
      kept: 2,
      damaged: 2,
    });
    expect([..."abcd"].map((id) => loadGame(id, puzzle).seconds)).toEqual([1, 5, 7, 3]);
  });

  it("is refused if it is something else or newer, and counts what found no room", () => {
    for (const bytes of [
      bytesOf({ games: {} }),
      bytesOf(null),
      Buffer.from(file.slice(0, 50)),
      new Uint8Array([0, 255]),
    ])
      expect(importProgress(bytes)).toBe("unreadable");
    expect(importProgress(bytesOf({ ...JSON.parse(file), version: 2 }))).toBe("newer");
    localStorage.setItem = refuse;
    expect(importProgress(Buffer.from(file))).toEqual({ ...counts, unsaved: 2 });
  });
});
