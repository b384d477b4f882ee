import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EDGE_DRAWINGS, FLOOR_DRAWINGS } from "../../../../puzzle/plan/drawings.ts";
import { cellAt, cellName, WAYS, type Way } from "../../../../puzzle/plan/model.ts";
import { PLAN_SIDES } from "../../../../puzzle/size.ts";
import type { DraftFloor } from "../../../store/scene.ts";
import type { ShownSheet } from "../../../view/sheet.ts";
import { Choose, Tick, toggled, unusedName } from "../../parts/fields.tsx";
import { Sheet } from "../../parts/Sheet.tsx";
import { NameBox, type Editing } from "./editing.tsx";
import { OUTSIDE, painted, resized, tidied, type Tool } from "./painting.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** A stroke over several cells is saved as one. */
const STROKE_MS = 250;
const THINGS = [...FLOOR_DRAWINGS, ...EDGE_DRAWINGS].map((name) => name.replaceAll("-", " ")).sort();
const STEPS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const tintOf = (letter: string): string => (letter === OUTSIDE ? "#fff" : `hsl(${letter.charCodeAt(0) * 67} 55% 86%)`);

/** One stop for the Tab key. The arrows move within it. */
function Cells({
  plan,
  paint,
}: {
  plan: DraftFloor["plan"];
  paint(row: number, column: number, dragged: boolean): void;
}): VNode {
  const [[atRow, atColumn], setAt] = useState([0, 0]);
  const width = plan.map[0].length;
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    (
      (event.currentTarget as HTMLElement).children[(atRow + step[0]) * width + atColumn + step[1]] as
        HTMLElement | undefined
    )?.focus();
  };
  const stop = [Math.min(atRow, plan.map.length - 1), Math.min(atColumn, width - 1)];
  return (
    <div class="cells" role="group" aria-label="The floor's cells" style={{ "--columns": width }} onKeyDown={onKeyDown}>
      {plan.map.flatMap((line, row) =>
        [...line].map((letter, column) => {
          const name = cellName(cellAt(row, column));
          const things = plan.things.filter(({ cells }) => cells.includes(name)).map((thing) => thing.name);
          return (
            <button
              style={{ background: tintOf(letter) }}
              tabIndex={row === stop[0] && column === stop[1] ? 0 : -1}
              aria-label={[name, plan.areas[letter] ?? "outside", ...things].join(", ")}
              onFocus={() => setAt([row, column])}
              onPointerDown={() => paint(row, column, false)}
              onPointerEnter={({ buttons }) => buttons === 1 && paint(row, column, true)}
              onClick={({ detail }) => detail === 0 && paint(row, column, false)}
            >
              {things.join(", ")}
            </button>
          );
        }),
      )}
    </div>
  );
}

function People({ scene, change, done }: Editing<DraftFloor>): VNode {
  const { people, aloneWith } = scene;
  const options = [
    { value: "", label: "There is no culprit" },
    ...people.map((name, index) => ({ value: String(index), label: name })),
  ];
  return (
    <fieldset class="flow">
      <legend>People, one for each row</legend>
      <div class="inline people">
        {people.map((name, index) => (
          <NameBox
            label={`Person ${index + 1}`}
            value={name}
            done={done}
            onInput={(text) => change({ ...scene, people: people.with(index, text) }, Infinity)}
          />
        ))}
      </div>
      <Choose
        label="The culprit was alone with"
        value={String(aloneWith ?? "")}
        options={options}
        onChoose={(value) => change({ ...scene, aloneWith: value === "" ? undefined : Number(value) }, 0)}
      />
    </fieldset>
  );
}

/** The last person is usually the victim, and stays last. */
function withSide(scene: DraftFloor, side: number): DraftFloor {
  const victim = scene.people.filter((_, index) => index === scene.aloneWith);
  const others = scene.people.filter((_, index) => index !== scene.aloneWith).slice(0, side - victim.length);
  while (others.length + victim.length < side) others.push(unusedName("Guest", others));
  return {
    plan: tidied(resized(scene.plan, side)),
    people: [...others, ...victim],
    aloneWith: victim.length > 0 ? side - 1 : undefined,
  };
}

export function FloorEditor({ drawn, ...editing }: Editing<DraftFloor> & { drawn?: ShownSheet }): VNode {
  const { scene, change, done } = editing;
  const { plan } = scene;
  const [held, setHeld] = useState(Object.keys(plan.areas)[0]);
  const [thing, setThing] = useState({ thing: "chair", side: "north" as Way, joins: false });
  const fresh = [...LETTERS].find((letter) => !(letter in plan.areas))!;
  const paint = (row: number, column: number, dragged: boolean): void => {
    const tool: Tool =
      held === "thing"
        ? { ...thing, joins: thing.joins || dragged }
        : held === "rubber"
          ? { rubber: true }
          : { area: held };
    const areas =
      held.length > 1 || held === OUTSIDE
        ? plan.areas
        : { [held]: unusedName("room", Object.values(plan.areas)), ...plan.areas };
    const sorted = Object.fromEntries(Object.entries(areas).sort());
    change({ ...scene, plan: tidied(painted({ ...plan, areas: sorted }, row, column, tool)) }, STROKE_MS);
  };
  const tool = (value: string, label: string, shown?: string): VNode => (
    <label class="tick">
      <input type="radio" name="tool" checked={held === value} onChange={() => setHeld(value)} aria-label={label} />
      {value.length === 1 && <span class="swatch" style={{ background: tintOf(value) }} />} {shown ?? label}
    </label>
  );
  const rename = (letter: string, name: string): void => {
    const outdoors = plan.outdoors?.map((one) => (one === plan.areas[letter] ? name : one));
    change({ ...scene, plan: { ...plan, areas: { ...plan.areas, [letter]: name }, outdoors } }, Infinity);
  };
  const hold = (some: Partial<typeof thing>): void => {
    setThing({ ...thing, ...some });
    setHeld("thing");
  };
  return (
    <section class="flow">
      <h2>The floor</h2>
      <div class="floor">
        <fieldset class="flow">
          <legend>Paint with</legend>
          {Object.entries(plan.areas).map(([letter, name]) => (
            <div class="inline tight" key={letter}>
              {tool(letter, `Paint the ${name}`, "")}
              <NameBox
                label={`Name of area ${letter}`}
                value={name}
                done={done}
                onInput={(text) => rename(letter, text)}
              />
              <Tick
                label="outdoors"
                checked={Boolean(plan.outdoors?.includes(name))}
                onTick={() =>
                  change({ ...scene, plan: tidied({ ...plan, outdoors: toggled(plan.outdoors ?? [], name) }) }, 0)
                }
              />
            </div>
          ))}
          {tool(fresh, "A new area")}
          {tool(OUTSIDE, "Outside the walls")}
          <div class="inline tight">
            {tool("thing", "A thing")}
            <Choose
              bare
              label="Which thing"
              value={thing.thing}
              options={THINGS}
              onChoose={(name) => hold({ thing: name })}
            />
            {EDGE_DRAWINGS.includes(thing.thing) ? (
              <Choose
                bare
                label="On which side"
                value={thing.side}
                options={WAYS}
                onChoose={(side) => hold({ side: side as Way })}
              />
            ) : (
              <Tick label="joined to the next" checked={thing.joins} onTick={(joins) => hold({ joins })} />
            )}
          </div>
          {tool("rubber", "Take things away")}
          <Choose
            label="Cells a side"
            value={String(plan.map.length)}
            options={PLAN_SIDES.map(String)}
            onChoose={(side) => change(withSide(scene, Number(side)), 0)}
          />
        </fieldset>
        <Cells plan={plan} paint={paint} />
        {drawn && <Sheet sheet={drawn} label="The plan as it will be printed" />}
      </div>
      <People {...editing} />
    </section>
  );
}
