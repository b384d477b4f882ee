import { DiskWorld } from "../../../src/project/world.ts";
import { PACKAGE_ROOT } from "../../../src/project/disk/package.ts";
import { openTypecase } from "../../../src/prepare/fonts/typecase.ts";
import type { Way } from "../../../src/puzzle/plan/model.ts";
import type { NamedFloor, NamedThing } from "../../../src/puzzle/plan/stored.ts";

export const measurer = openTypecase(new DiskWorld(PACKAGE_ROOT), "en");

/** Each is `name:cells`, then `:blocks` or a side. */
export const thingsIn = (list: string): NamedThing[] =>
  list.split(/;\s*/).map((entry) => {
    const [name, cells, more] = entry.split(":");
    return { name, cells: cells.split(" "), ...(more === "blocks" ? { blocks: true } : { side: more as Way }) };
  });

export const HOUSE: NamedFloor = {
  map: ["LLLLKKKKG", "LLLLKKKKG", "LLLHHKKKG", "SSSHHBBGG", "SSSHHBBGG", "SSSHHCCGG", "DDDHHCCGG", "DDDTTTT.."],
  areas: {
    L: "library",
    K: "kitchen",
    G: "rose garden",
    H: "hall",
    S: "drawing room",
    B: "浴室",
    C: "ห้องนั่งเล่น",
    D: "bedroom",
    T: "terrace",
  },
  outdoors: ["rose garden", "terrace"],
  things:
    thingsIn(`bookcase:a1 a2:blocks; desk:c1:blocks; chair:c2; table:f2 g2:blocks; chair:f1; chair:g3; stove:h1:blocks;
    rug:d4 d5 e4 e5 d6; sofa:a4 a5; piano:b6 c6:blocks; bath:g4 g5:blocks; plant:g7:blocks; bed:a7 a8; tree:i1:blocks;
    pond:h6 i6 i7:blocks; bench:f8 g8; cow:i4:blocks; gizmo:e7:blocks; horse:h7; window:b1:north; window:a7:west;
    door:d3:north; door:c5:east; door:d5:west; door:h3:east; door:c7:east; door:d7:south; painting:e3:east; alarm:a3:west`),
};
