import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { ownGames } from "../../../src/web/archive/habit.ts";
import type { Listed } from "../../../src/web/archive/puzzle-index.ts";
import {
  NEW_GAME,
  play,
  positionOf,
  restart,
  withOtherBoard,
  type Change,
  type Game,
} from "../../../src/web/play/game.ts";
import { openLink } from "../../../src/web/play/open.ts";
import { cellOf } from "../../../src/web/play/grid/marks.ts";
import { merged } from "../../../src/web/play/merge.ts";
import { exportProgress, importProgress } from "../../../src/web/play/progress-file.ts";
import { readProgress } from "../../../src/web/play/progress.ts";
import {
  gameFrom,
  loadGame,
  parseSavedGame,
  savedFrom,
  storedGames,
  storeGame,
} from "../../../src/web/play/saved-game.ts";
import { loadSettings, storeSettings } from "../../../src/web/play/settings.ts";
import { withSolve } from "../../../src/web/play/solves.ts";
import { GAME_PREFIX } from "../../../src/web/play/storage.ts";
import { gridSubject } from "../../../src/web/play/grid/subject-of.ts";
import { english, fixture } from "./support.ts";

const puzzle = gridSubject(await openLink(fixture("share-link-1.txt")), english);
const started: Game = { ...play(NEW_GAME, { write: [[0, 8, "tick"]] }), notes: "<b>a note</b>", seconds: 9 };
const SITE = "/club/";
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
    expect(storeGame("one", savedFrom(started, 1), SITE)).toBe(true);
    expect([loadGame("one", puzzle), loadGame("two", puzzle)]).toEqual([started, NEW_GAME]);
  });

  it("shows in lists as started or solved, but not while it is blank", () => {
    const games = { started, solved: { ...started, solved: true }, blank: restart({ ...started, notes: "" }) };
    for (const [id, game] of Object.entries(games)) storeGame(id, savedFrom(game, 1), SITE);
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
    expect([loadGame("one", puzzle), storeGame("one", savedFrom(started, 1), SITE)]).toEqual([NEW_GAME, false]);
    expect(kept.get(`${GAME_PREFIX}one`)).toBe('{"version":2}');
  });

  it("that is finished gives up its history only when the storage is full", () => {
    const long = Array.from({ length: 50 }).reduce<Game>((game) => play(game, { write: [[0, 9, "cross"]] }), started);
    storeGame("done", savedFrom(withSolve({ ...long, solved: true }, "2027-01-01"), 1), SITE);
    expect(loadGame("done", puzzle).moves).toHaveLength(51);
    const room = [...kept.values()].join().length;
    localStorage.setItem = (key, value) =>
      [...new Map(kept).set(key, value).values()].join().length > room ? refuse() : void kept.set(key, value);
    expect(storeGame("next", savedFrom(started, 2), SITE)).toBe(true);
    expect(positionOf(loadGame("done", puzzle))).toEqual(positionOf(long));
  });

  it("belongs to the sites that list its puzzle or where it was played, or to all if it does not say", () => {
    kept.set(`${GAME_PREFIX}old`, fixture("saved-game-1.json"));
    for (const [id, site] of [
      ["made", "/a/"],
      ["both", "/a/"],
      ["theirs", "/b/"],
      ["twice", "/a/"],
      ["twice", "/b/"],
    ])
      storeGame(id, savedFrom(started, 1), site);
    const idsAt = (site: string) => [...ownGames([{ id: "both" } as Listed], site).keys()];
    expect([idsAt("/a/"), idsAt("/b/")]).toEqual([
      ["old", "made", "both", "twice"],
      ["old", "both", "theirs", "twice"],
    ]);
  });

  it("is done without when storage is blocked", () => {
    vi.stubGlobal("localStorage", new Proxy({}, { get: refuse }));
    expect([loadGame("one", puzzle), readProgress().size]).toEqual([NEW_GAME, 0]);
    expect([storeGame("one", savedFrom(started, 1), SITE), storeSettings(loadSettings())]).toEqual([false, false]);
  });
});

describe("a progress file", () => {
  const file = fixture("progress-1.json");
  const counts = { taken: 0, kept: 0, damaged: 0, unsaved: 0 };

  it("of version 1 imports, exports the same, and has nothing new a second time", () => {
    expect(importProgress(file, SITE)).toEqual({ ...counts, taken: 2 });
    expect(exportProgress(storedGames())).toEqual(JSON.parse(file));
    expect(importProgress(file, SITE)).toEqual({ ...counts, kept: 2 });
  });

  it("keeps a solved game over a started one, and otherwise the later", () => {
    const at = (time: number, solved = false) => savedFrom({ ...started, solved, seconds: time }, time);
    Object.entries({ a: at(1, true), b: at(5), c: at(5), d: at(5) }).forEach(([id, game]) => storeGame(id, game, SITE));
    const games = { a: at(9), b: at(2), c: at(7), d: at(3, true), e: "torn", "../f": at(1) };
    expect(importProgress(JSON.stringify({ ...JSON.parse(file), games }), SITE)).toEqual({
      ...counts,
      taken: 2,
      kept: 2,
      damaged: 2,
    });
    expect([..."abcd"].map((id) => loadGame(id, puzzle).seconds)).toEqual([1, 5, 7, 3]);
  });

  it("is refused if it is something else or newer, and counts what found no room", () => {
    for (const text of ['{"games":{}}', "null", file.slice(0, 50), "\0\ufffd", ""])
      expect(importProgress(text, SITE)).toBe("unreadable");
    expect(importProgress(JSON.stringify({ ...JSON.parse(file), version: 2 }), SITE)).toBe("newer");
    localStorage.setItem = refuse;
    expect(importProgress(file, SITE)).toEqual({ ...counts, unsaved: 2 });
  });
});

describe("two browsers' games of one puzzle", () => {
  const playing = (changes: Change[], from = NEW_GAME): Game =>
    changes.reduce((game, change) => play(game, { write: [change] }), from);
  const saved = (game: Game, savedAt = 1) => parseSavedGame(savedFrom(game, savedAt))!;
  const cells = (shift: number, sign: "tick" | "cross"): Change[] =>
    [8, 16, 24].flatMap((first) => [0, 1, 2, 3, 4].map((at): Change => [(at + shift) % 5, first + at, sign]));
  const [ticks, crosses] = [playing(cells(0, "tick").slice(2)), playing(cells(1, "cross").slice(1))];

  it("put 13 ticks before 14 crosses either way round, and keep the crosses within reach", () => {
    for (const both of [merged(saved(ticks), saved(crosses, 2)), merged(saved(crosses, 2), saved(ticks))]) {
      const game = { ...both, solved: false };
      expect([game, withOtherBoard(game), withOtherBoard(withOtherBoard(game))].map(positionOf)).toEqual(
        [ticks, crosses, ticks].map(positionOf),
      );
    }
  });

  it("keep no board that the other has only played on from", () => {
    const further = playing([[0, 9, null]], crosses);
    expect(merged(saved(crosses, 2), saved(further))).toMatchObject({ made: further.made, others: undefined });
  });

  it("lose no board and no line of notes, and double none, however often they are exchanged", () => {
    const change = fc.constantFrom(...cells(0, "tick"), ...cells(1, "cross"));
    const turn = fc.record({ side: fc.nat(1), changes: fc.array(change, { maxLength: 3 }), imports: fc.boolean() });
    const property = fc.property(fc.array(turn, { maxLength: 10 }), (turns) => {
      const [sides, lines] = [[saved(NEW_GAME), saved(NEW_GAME)], [] as string[]];
      const made = new Set<number>();
      turns.forEach(({ side, changes, imports }, index) => {
        lines.push(`Note ${index}.`);
        for (const [a, b] of changes) made.add(cellOf(a, b));
        const game = playing(changes, { ...sides[side], solved: false });
        sides[side] = saved({ ...game, notes: `${game.notes}\n${lines[index]}` }, index);
        if (imports) sides[side] = merged(sides[side], sides[1 - side]);
      });
      const both = merged(sides[0], sides[1]);
      expect(both.notes.split("\n").filter(Boolean).sort()).toEqual(lines);
      expect(new Set([both, ...(both.others ?? [])].flatMap((one) => [...positionOf(one).signs.keys()]))).toEqual(made);
      const again = merged(both, merged(sides[1], both));
      expect([again.notes, again.others?.length]).toEqual([both.notes, both.others?.length]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
