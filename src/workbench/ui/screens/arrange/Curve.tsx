import type { VNode } from "preact";

const [WIDTH, HEIGHT, EDGE] = [800, 130, 10];

/** Each puzzle's score, in the book's order. */
export function Curve({ puzzles }: { puzzles: readonly { title: string; grade: string; score: number }[] }): VNode {
  const scores = puzzles.map(({ score }) => score);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const points = scores.map((score, index) => [
    EDGE + ((WIDTH - 2 * EDGE) * index) / Math.max(1, scores.length - 1),
    HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * (score - least)) / (most - least || 1),
  ]);
  return (
    <figure class="curve">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`The scores run from ${scores[0]} to ${scores.at(-1)}, and the highest is ${most}.`}
      >
        <polyline points={points.join(" ")} />
        {puzzles.map(({ title, grade, score }, index) => (
          <circle class={grade} cx={points[index][0]} cy={points[index][1]} r={puzzles.length > 100 ? 2.5 : 4.5}>
            <title>{`${index + 1}. ${title}: ${grade}, ${score}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption>How hard each puzzle is, from the first to the last</figcaption>
    </figure>
  );
}
