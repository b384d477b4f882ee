import { kept } from "../../base/maps.ts";
import { recalled } from "../../base/recall.ts";
import type { Layout } from "./layout.ts";

const measures = new WeakMap<Layout, object>();

/** What `make` gave when it was last asked in a layout like this one, for the same `grounds`. */
export function recalledIn<T>(layout: Layout, grounds: readonly unknown[], make: () => T, lasts = false): T {
  const { recall, language } = layout;
  if (!recall) return make();
  // A recall lasts only as long as the fonts and the words do.
  const measure = kept(measures, layout, () => ({
    ...layout,
    language: language.code,
    measurer: undefined,
    recall: undefined,
  }));
  return recalled(recall, [measure, ...grounds], make, lasts);
}
