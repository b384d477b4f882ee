import type { VNode } from "preact";
import type { DraftLists } from "../../../store/scene.ts";
import { Choose, Tick, unusedName } from "../../parts/fields.tsx";
import { NameBox, type Editing } from "./editing.tsx";

/** `phrases` are those that hold where the setter has typed none. */
export function ListsEditor({
  scene,
  change,
  done,
  phrases,
}: Editing<DraftLists> & { phrases: readonly string[] }): VNode {
  const { lists, ordered, suspects } = scene;
  type List = (typeof lists)[number];
  const relist = (next: List[], some: Partial<DraftLists> = {}): void => change({ ...scene, lists: next, ...some }, 0);
  const box = (
    index: number,
    label: string,
    value: string,
    typed: (text: string) => Partial<List>,
    placeholder?: string,
  ): VNode => (
    <NameBox
      {...{ label, value, done, placeholder }}
      onInput={(text) => change({ ...scene, lists: lists.with(index, { ...lists[index], ...typed(text) }) }, Infinity)}
    />
  );
  const addList = (): void => {
    const name = unusedName(
      "List",
      lists.map((list) => list.name),
    );
    relist([
      ...lists,
      { name, phrase: "", items: lists[0].items.map((_, row) => `${name.toLowerCase()}${"abcdefghijkl"[row]}`) },
    ]);
  };
  const without = (index: number): void =>
    relist(lists.toSpliced(index, 1), {
      suspects: suspects === undefined || suspects === index ? undefined : suspects - Number(index < suspects),
    });
  const culprits = [
    { value: "", label: "There is no culprit" },
    ...lists.map(({ name }, index) => ({ value: String(index), label: `One of ${name}` })),
  ];
  return (
    <section class="flow">
      <h2>Lists</h2>
      <div class="wide">
        <table class="lists">
          <thead>
            <tr>
              {lists.map(({ name }, index) => (
                <th scope="col">
                  <span class="inline">
                    {box(index, `Heading of list ${index + 1}`, name, (text) => ({ name: text }))}
                    <button
                      class="quiet"
                      aria-label={`Remove the list ${name}`}
                      disabled={lists.length <= 2}
                      onClick={() => without(index)}
                    >
                      ×
                    </button>
                  </span>
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {lists[0].items.map((_, row) => (
              <tr>
                {lists.map(({ items }, index) => (
                  <td>
                    {box(index, `Item ${row + 1} of list ${index + 1}`, items[row], (text) => ({
                      items: items.with(row, text),
                    }))}
                  </td>
                ))}
                <td>
                  <button
                    class="quiet"
                    aria-label={`Remove row ${row + 1}`}
                    onClick={() => relist(lists.map((list) => ({ ...list, items: list.items.toSpliced(row, 1) })))}
                  >
                    ×
                  </button>
                </td>
              </tr>
            ))}
            <tr class="phrases">
              {lists.map(({ phrase }, index) => (
                <td>
                  {box(index, `Phrase of list ${index + 1}`, phrase, (text) => ({ phrase: text }), phrases[index])}
                </td>
              ))}
              <td />
            </tr>
          </tbody>
        </table>
      </div>
      <small>
        The rows are not the answer. The last one tells how clues speak of each list, such as “drank” or “arrived at”.
      </small>
      <div class="inline">
        <button onClick={addList}>Add a list</button>
        <button
          onClick={() =>
            relist(
              lists.map((list) => ({
                ...list,
                items: [...list.items, unusedName(list.name.toLowerCase(), list.items)],
              })),
            )
          }
        >
          Add a row
        </button>
        <Tick label="The first list is in order" checked={ordered} onTick={(on) => relist(lists, { ordered: on })} />
        <Choose
          bare
          label="Culprit"
          value={String(suspects ?? "")}
          options={culprits}
          onChoose={(value) => relist(lists, { suspects: value === "" ? undefined : Number(value) })}
        />
      </div>
    </section>
  );
}
