// A small house in each language, and every fact that the generator can draw about it.
import { WAYS, type Place, type PlanClue } from "../../src/puzzle/plan/model.ts";
import type { PlanFile } from "../../src/puzzle/plan/stored.ts";

const NAMES = {
  en: "Ann,Ben,Cal,Dot,Eve,cup,hall,study,lawn,chair,rug,table,window,hay,glasses,hat",
  zh: "安安,小贝,陈晨,多多,依依,奖杯,大厅,书房,草坪,椅子,地毯,桌子,窗户,干草,戴眼镜,戴帽子",
  th: "แอน,เบน,แคน,ดาว,อิ่ม,ถ้วยรางวัล,ห้องโถง,ห้องสมุด,สนามหญ้า,เก้าอี้,พรม,โต๊ะ,หน้าต่าง,กองฟาง,ใส่แว่น,ใส่หมวก",
};

export function houseIn(code: string): PlanFile {
  const names = NAMES[code.slice(0, 2) as keyof typeof NAMES].split(",");
  const [items, [H, S, L, chair, rug, table, window, hay, glasses, hat]] = [names.slice(0, 6), names.slice(6)];
  return {
    format: 3,
    plan: {
      map: ["HHHSSS", "HHHSSS", "HHHSSS", "HHHLLL", "LLLLLL", "LLLLLL"],
      areas: { H, S, L },
      outdoors: [L],
      things: [
        ...["a1", "e2", "c4"].map((cell) => ({ name: chair, cells: [cell] })),
        { name: rug, cells: ["b2", "b3"] },
        { name: table, cells: ["d1", "e1"], blocks: true },
        { name: window, cells: ["a3"], side: "west" },
        { name: window, cells: ["f2"], side: "east" },
        ...["a6", "d5", "f6"].map((cell) => ({ name: hay, cells: [cell] })),
      ],
    },
    people: { items, traits: { [glasses]: [items[1], items[2]], [hat]: [items[2], items[3]] } },
    culprit: { aloneWith: items[5], prize: true },
    clues: [],
  };
}

const at = (where: Place): PlanClue => ({ kind: "at", who: 0, where });

/** The facts about the first person, and the rules for all. */
export function drawnClues({ plan, people }: PlanFile): { facts: PlanClue[]; rules: PlanClue[] } {
  const [chair, rug, table, window, hay] = new Set(plan.things.map(({ name }) => name));
  const [areas, ons] = [[0, 1, 2].map((area) => ({ area })), [chair, rug, hay].map((on) => ({ on }))];
  const counted: Place[] = [...areas, ...ons, ...[table, window, hay].map((beside) => ({ beside })), { corner: true }];
  const deniable: Place[] = [...counted, { wall: true }, { areaOf: 1 }, { areaOf: 5 }];
  const traits = Object.entries(people.traits!).map(([trait, names]) => ({
    trait,
    members: names.map((name) => people.items.indexOf(name)),
  }));
  const theirs = { kind: "occupied", where: { areaOf: 0 } } as const;
  const facts: PlanClue[] = [
    ...[...deniable, { row: 2 }, { column: 1 }].map(at),
    ...deniable.map((where): PlanClue => ({ kind: "not", clues: [at(where)] })),
    { kind: "any", clues: [at({ area: 0 }), at({ area: 2 })] },
    ...ons.map((where): PlanClue => ({ kind: "all", clues: [at(where), { kind: "occupied", where, is: 1 }] })),
    ...WAYS.flatMap((way, i) =>
      [undefined, (i % 2) + 1].map((by): PlanClue => ({ kind: "compass", who: 0, of: 2, way, by })),
    ),
    ...[1, 2, 3].map((is) => ({ ...theirs, is })),
    ...traits.flatMap((trait) => [{ least: 1 }, { is: 0 }].map((count) => ({ ...theirs, ...trait, ...count }))),
  ];
  const rules: PlanClue[] = [
    { kind: "all", clues: areas.map((where) => ({ kind: "occupied", where, least: 1 })) },
    { kind: "count", is: 1, clues: areas.map((where) => ({ kind: "occupied", where, is: 0 })) },
    ...counted.flatMap((where) =>
      [0, 1, 2].flatMap((is) => [{}, traits[0]].map((trait): PlanClue => ({ kind: "occupied", where, is, ...trait }))),
    ),
  ];
  return { facts, rules };
}
