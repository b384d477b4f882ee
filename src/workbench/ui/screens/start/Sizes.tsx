import type { VNode } from "preact";
import type { BookWish } from "../../../store/wish.ts";
import type { ResultOf } from "../../parts/ask.ts";
import { capitalised, Card, toggled } from "../../parts/fields.tsx";

type Menu = ResultOf<"sizesOn">;

/** The grades that every one of some sizes can have. */
export const gradesFor = ({ grades, sizes }: Menu, chosen: readonly string[]): string[] =>
  grades
    .map(({ grade }) => grade)
    .filter((grade) => sizes.every((size) => !chosen.includes(size.name) || size.grades.includes(grade)));

function SizePicture({ positions, categories }: { positions: number; categories: number }): VNode {
  const lines = [
    ...Array.from({ length: positions + 1 }, (_, x) => `M${x} 0v${categories}`),
    ...Array.from({ length: categories + 1 }, (_, y) => `M0 ${y}h${positions}`),
  ];
  return (
    <svg
      viewBox={`-.1 -.1 ${positions + 0.2} ${categories + 0.2}`}
      width={positions * 5}
      height={categories * 5}
      aria-hidden="true"
    >
      <path d={lines.join("")} stroke="currentColor" stroke-width=".15" />
    </svg>
  );
}

export function Sizes({
  menu,
  wish,
  choose,
}: {
  menu: Menu;
  wish: BookWish;
  choose(some: Partial<BookWish>): void;
}): VNode {
  const possible = gradesFor(menu, wish.sizes);
  const rows =
    wish.kind === "plans"
      ? [menu.sizes]
      : [...new Set(menu.sizes.map(({ positions }) => positions))].map((people) =>
          menu.sizes.filter(({ positions }) => positions === people),
        );
  return (
    <>
      <fieldset>
        <legend>Which sizes?</legend>
        <small>
          {wish.kind === "plans"
            ? "A size is the cells along each side."
            : "A size is the people, then the lists to match with them."}
        </small>
        {rows.map((row) => (
          <div class="cards sizes">
            {row.map((size) => (
              <Card
                key={size.name}
                title={size.about}
                checked={wish.sizes.includes(size.name)}
                onChoose={() => choose({ sizes: toggled(wish.sizes, size.name) })}
              >
                <SizePicture {...size} />
                <b>{size.name}</b>
              </Card>
            ))}
          </div>
        ))}
      </fieldset>
      <fieldset class="cards">
        <legend>How hard?</legend>
        {menu.grades.map(
          ({ grade, about }, rung) =>
            possible.includes(grade) && (
              <Card
                key={grade}
                checked={wish.grades.includes(grade)}
                onChoose={() => choose({ grades: toggled(wish.grades, grade) })}
              >
                <span class="pips" aria-hidden="true">
                  {"●".repeat(rung + 1).padEnd(menu.grades.length, "○")}
                </span>
                <b>{capitalised(grade)}</b>
                <small>{about}</small>
              </Card>
            ),
        )}
      </fieldset>
    </>
  );
}
