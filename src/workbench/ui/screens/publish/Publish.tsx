import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, type ResultOf } from "../../parts/ask.ts";
import { Card } from "../../parts/fields.tsx";
import { Once } from "../../parts/Notices.tsx";
import { ChoiceSetting, settingAt, trimCalled, type OpenRecipe } from "../../parts/settings.tsx";
import { perform } from "../../parts/work.ts";
import { Printed } from "./Printed.tsx";
import { Site } from "./Site.tsx";

const BOUND = {
  paperback: "Glued, with a soft cover",
  hardcover: "Between boards",
  coil: "Lies flat for writing in",
  booklet: "Folded sheets, from your own printer",
};

function Stock({ of }: { of: OpenRecipe }): VNode {
  // Inks, papers and spines differ between bindings, so they start afresh.
  const bind = ({ printer, binding }: OpenRecipe["bindings"][number]): unknown => {
    const values = { "book.printer": printer, "book.binding": binding, "book.ink": null, "book.paper": null };
    const changes = Object.entries(values).map(([at, value]) => ({
      path: at.split("."),
      seen: settingAt(of, at),
      value,
    }));
    return perform("Setting the pages", "changeRecipe", { book: of.book, label: "Change the binding", changes });
  };
  const ruledOut = of.bindings.filter(({ trims }) => trims);
  return (
    <>
      <fieldset class="cards">
        <legend>Printer and binding, at {trimCalled(of.trim)}</legend>
        {of.bindings
          .filter(({ trims }) => !trims)
          .map((one) => (
            <Card group="binding" checked={one.chosen} onChoose={() => bind(one)}>
              <b>{one.printer ? `${one.name} ${one.binding}` : "Booklet"}</b>
              <small>{BOUND[one.binding]}</small>
            </Card>
          ))}
      </fieldset>
      {ruledOut.map(({ name, printer, binding, trims = [] }) => (
        <small>
          A {printer && name} {binding} needs another page size: {trims.map(trimCalled).join(", ")}.
        </small>
      ))}
      <div class="inline">
        <ChoiceSetting of={of} at="book.ink" label="Ink" usual="black" options={of.inks} />
        <ChoiceSetting of={of} at="book.paper" label="Paper" usual="white" options={of.papers} />
      </div>
    </>
  );
}

export function Publish({ book }: { book: string }): VNode {
  const [recipe, outline] = [useAnswer("recipe", { book }), useAnswer("outline", { book })];
  const [printed, setPrinted] = useState<ResultOf<"printEdition">>();
  const print = async (edition: "print" | "screen"): Promise<void> => {
    setPrinted(undefined);
    setPrinted(await perform("Printing", "printEdition", { book, edition }));
  };
  return (
    <Once answer={recipe} label="Reading the settings">
      {(value) => (
        <div class="beside publish">
          <div class="flow">
            <h1>Publish</h1>
            <Stock of={{ ...value, book }} />
            {outline.value?.lengthFault && <p class="note">{outline.value.lengthFault}</p>}
            <div class="buttons">
              <button class="main" onClick={() => print("print")}>
                Make the printer's files
              </button>
              <button onClick={() => print("screen")}>Make a PDF for screens</button>
            </div>
            <div role="status" class="flow">
              {printed && <Printed book={book} printed={printed} />}
            </div>
          </div>
          <Site of={{ ...value, book }} />
        </div>
      )}
    </Once>
  );
}
