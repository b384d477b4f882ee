import { parseDocuments } from "../../src/base/text/document.ts";
import { planIn } from "../../src/puzzle/plan/parse.ts";

/** A small floor plan as a person would type it. Ida is at a2, Joss at b4, Kit at d3 and Lena at c1, alone with Kit. */
export const SHED = `format: 3
plan:
  map:
    - SSYY
    - SSYY
    - SSYY
    - LLL.
  areas: { S: shed, Y: yard, L: lane }
  things:
    - { name: bench, cells: [a1, b1], blocks: true }
    - { name: mat, cells: [d3] }
    - { name: gate, cells: [b4], side: south }
people:
  items: [Ida, Joss, Kit, Lena]
  traits: { muddy: [Ida, Kit] }
culprit: { aloneWith: Lena }
clues:
  - { kind: at, who: Ida, where: { beside: bench } }
  - { kind: at, who: Joss, where: { beside: gate } }
  - { kind: at, who: Kit, where: { on: mat } }
`;

export const planTyped = (text: string) => planIn(parseDocuments(text, "p.yaml")[0]);
