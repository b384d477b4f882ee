// "How to solve" for floor plans. It explains only the words that the book's clues use.
import { initialsOf } from "../../draw/plan/initials.ts";
import { solvedTokens, type PlanOverlay } from "../../draw/plan/marks.ts";
import { meets, openCells } from "../../puzzle/plan/floor.ts";
import { cellNamed, columnOf, rowOf, type Place } from "../../puzzle/plan/model.ts";
import { floorOf, type NamedFloor, type StoredPlan } from "../../puzzle/plan/stored.ts";
import { say } from "../../words/language/say.ts";
import { planGuideTerms, type GuideTerm } from "../../words/plan/rules.ts";
import { bottomOf, slabOf, stacked, type DrawingBox, type Slab } from "../page/boxes.ts";
import { columnWidth, inRows } from "../page/flow.ts";
import { numbered, phrase, text, type Layout } from "../page/layout.ts";
import { bulleted, section, shortest, subheading, tipRows, type Section } from "../parts/headings.ts";
import { exampleName, examplePlan } from "./example.ts";
import { legendFor } from "./legend.ts";
import { UNTINTED, cellWithin, planBox, type PlanLook } from "./picture.ts";

interface Figure {
  readonly plan: NamedFloor;
  readonly overlay: PlanOverlay;
  readonly title: string;
  readonly words: string;
}

const FIGURE_SCALES = [1.3, 1.15, 1, 0.9, 0.8];

const TIPS = ["list", "line", "fill", "nowhere", "count", "what-if"] as const;

/** Pictures with their words: two to a row with the words beside or under them, or on a narrow page one. */
function figureRows(layout: Layout, figures: readonly Figure[], scale: number, look: PlanLook): Slab[] {
  const { size } = layout.types.note;
  const across = columnWidth(layout, 2) >= size * 16 ? 2 : 1;
  const width = columnWidth(layout, across);
  const beside = across === 1 || width >= size * 24;
  const most = size * scale * (look.coordinates ? 14 : 10.5);
  const room = { width: Math.min(beside ? width * 0.52 : width, most), height: Infinity };
  const slabs = figures.map(({ plan, overlay, title, words }) => {
    const picture = planBox(layout, plan, cellWithin(layout, plan, room, Infinity, look), overlay, look);
    const [x, y] = beside ? [picture.width + 9, 3] : [0, picture.height + 3];
    const heading = text(layout, "subhead", title, { x, y, width: width - x, tag: "h3" });
    return slabOf([
      picture,
      heading,
      text(layout, "note", words, { x, y: bottomOf([heading]) + 1.5, width: width - x }),
    ]);
  });
  return inRows(layout, slabs, across, 9);
}

/** The marked cells are worked out by the code that checks clues, so a picture cannot say otherwise than they do. */
function termFigure(layout: Layout, term: GuideTerm, rule: string): Figure | undefined {
  const named = exampleName.bind(undefined, layout.language);
  const name = phrase(layout, "case.suspect.a");
  const figure = (
    title: string,
    things: NamedFloor["things"],
    places: readonly Place[],
    people: PlanOverlay["people"] = [],
  ): Figure => {
    const plan = { map: ["AAAB", "AAAB", "AAAB", "BBBB"], areas: { A: named("hall"), B: named("kitchen") }, things };
    const floor = floorOf(plan);
    const highlights = openCells(floor).filter((cell) => places.some((place) => meets(floor, cell, place)));
    return { plan, overlay: { highlights, people }, title, words: rule };
  };
  switch (term) {
    case "beside":
      return figure(
        phrase(layout, `plan.how.shaded.${term}`),
        [{ name: "table", cells: ["c2"], blocks: true }],
        [{ beside: "table" }],
      );
    case "besideAnyEdge":
      return figure(
        phrase(layout, "plan.how.shaded.openings"),
        [
          { name: "window", cells: ["a1"], side: "north" },
          { name: "door", cells: ["c3"], side: "east" },
        ],
        [{ beside: "window" }, { beside: "door" }],
      );
    case "wall":
    case "corner":
      return figure(phrase(layout, `plan.how.shaded.${term}`), [], [{ [term]: true }]);
    case "north": {
      const cells = ["a", "b", "c", "d"].flatMap((column) => [1, 2].map((row) => cellNamed(column + row)));
      const person = { cell: cellNamed("b3"), initials: initialsOf([name])[0] };
      return figure(phrase(layout, "plan.how.shaded.north", { name }), [], [{ cells }], [person]);
    }
    default:
      return undefined;
  }
}

/** Each step places one more person, and crosses out their row and column. */
function stepFigures(layout: Layout, example: StoredPlan): Figure[] {
  const [tokens, open] = [solvedTokens(example), openCells(floorOf(example.plan))];
  return (["a", "b", "c", "d"] as const).map((key, index, all) => {
    const isLast = index === all.length - 1;
    const people = tokens.slice(0, index + 1).map((token) => (isLast ? token : { ...token, role: undefined }));
    const crosses = open.filter(
      (cell) =>
        people.some((one) => rowOf(one.cell) === rowOf(cell) || columnOf(one.cell) === columnOf(cell)) &&
        people.every((one) => one.cell !== cell),
    );
    const title = say(layout.language, "site.solve.step", { number: index + 1 });
    return {
      plan: example.plan,
      overlay: { people, crosses },
      title,
      words: phrase(layout, `plan.example.steps.${key}`),
    };
  });
}

/** The plan as a reader meets it, beside its story, clues and legend. */
function exampleCase(layout: Layout, { plan, intro, clues }: StoredPlan, scale: number): Slab[] {
  const room = { width: Math.min(layout.width * 0.48, layout.types.body.size * 17 * scale), height: Infinity };
  const picture: DrawingBox = planBox(layout, plan, cellWithin(layout, plan, room, Infinity));
  const x = picture.width + 13.5;
  const beside = layout.width - x >= layout.types.body.size * 14;
  const width = beside ? layout.width - x : layout.width;
  const words = [
    slabOf([text(layout, "body", intro, { width })], 6),
    ...clues.map((clue, index) =>
      slabOf([numbered(layout, "body", clue.text, { number: index + 1, count: clues.length, width })], index ? 1.5 : 6),
    ),
    slabOf(legendFor(layout, plan)(width).draw(), 9),
  ];
  return beside ? [slabOf([picture, ...stacked(words, 6, x)], 6)] : [slabOf([picture], 6), ...words];
}

export function planGuide(layout: Layout, puzzles: readonly StoredPlan[]): Section {
  const terms = planGuideTerms(puzzles, layout.language).map(({ term, text: rule }) => ({
    rule,
    figure: termFigure(layout, term, rule),
  }));
  const example = examplePlan(layout.language, puzzles[0]);
  const rules = [
    say(layout.language, "planRules.apart"),
    ...(["legend", "areas"] as const).map((key) => phrase(layout, `plan.how.${key}`)),
    ...(puzzles.some(({ culprit }) => culprit) ? [phrase(layout, "plan.how.culprit")] : []),
  ];
  const tips = TIPS.map(
    (key) => [phrase(layout, `plan.how.stuck.${key}-title`), phrase(layout, `plan.how.stuck.${key}`)] as const,
  );
  const slabsAt = (scale: number): Slab[] => [
    subheading(layout, phrase(layout, "plan.how.rules-title")),
    ...rules.map((rule) => bulleted(layout, rule)),
    ...(terms.length > 0 ? [subheading(layout, phrase(layout, "how.words-title"))] : []),
    ...figureRows(
      layout,
      terms.flatMap(({ figure }) => figure ?? []),
      scale,
      { coordinates: false, names: false, ...UNTINTED },
    ),
    ...terms
      .filter(({ figure }) => !figure)
      .map(({ rule }, index) => ({ ...bulleted(layout, rule), above: index ? 3 : 9 })),
    subheading(layout, say(layout.language, "site.solve.example-title")),
    slabOf([text(layout, "body", phrase(layout, "plan.how.pencil"))], 6, true),
    ...exampleCase(layout, example, scale),
    ...figureRows(layout, stepFigures(layout, example), scale, { coordinates: true, names: false, ...UNTINTED }),
    ...tipRows(layout, tips),
  ];
  const [title, lede] = [phrase(layout, "plan.how.title"), phrase(layout, "plan.how.lede")];
  // The pictures are as large as they can be without taking another page.
  return shortest(
    FIGURE_SCALES.map((scale) => section(layout, { name: "how-to-solve-plans", title, lede }, slabsAt(scale))),
  );
}
