import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLists } from "../../src/words/lists/text.ts";
import { axisOf } from "../../src/words/theme/axis.ts";
import { themeFrom, themeSchema } from "../../src/words/theme/theme.ts";
import { notesOf } from "../base/notes.ts";
import { english } from "./sample.ts";

function listed(heading: string, labels: readonly string[]) {
  const rows = labels.map((label, i) => `${label}\tP${i}\tq${i}`);
  const options = { source: "c.csv", language: english, axis: heading };
  const { theme, notes } = readLists([`${heading}\tPupil\tPet`, ...rows].join("\n"), options);
  return { axis: axisOf(theme, english), notes: notes.map(({ kind }) => kind) };
}

function written(axis: object) {
  const categories = ["A", "B"].map((name) => ({ name, items: ["x", "y", "z"] }));
  return axisOf(themeFrom(themeSchema.parse({ axis, categories }), "own", "en"), english);
}

describe("a gap is written as its items are", () => {
  test.each([
    ["Weight", "0,250 kg|0,750 kg|1,250 kg", "0,500 kg", "1,000 kg"],
    ["Price", "3.000 €|4.000 €|5.000 €|6.000 €", "1.000 €", "2.000 €"],
    ["Price", "500 €|1.000 €|1.500 €", "500 €", "1.000 €"],
    ["Price", "1 000,50 €|2 000,75 €|3 001,00 €", "1 000,25 €", "2 000,50 €"],
    ["Price", "CHF 1'500|CHF 3'000|CHF 4'500", "CHF 1'500", "CHF 3'000"],
    ["Price", "$1,250|$1,500|$1,750", "$250", "$500"],
    ["Balance", "-£5|£0|£5", "£5", "£10"],
    ["Time", "0830|0900|0930", "30 minutes", "1 hour"],
    ["Time", "上午11点|上午11点半|中午12点", "30 minutes", "1 hour"],
    ["Time", "10 pm|11 pm|midnight", "1 hour", "2 hours"],
    ["Time", "11:00|1:00|3 pm", "2 hours", "4 hours"],
  ])("%s: %s", (heading, labels, one, two) => {
    const { axis } = listed(heading, labels.split("|"));
    expect([axis.gap(1), axis.gap(2)]).toEqual([one, two]);
  });

  test.each([
    ["Weight", "1,250 kg|1,500 kg|1,750 kg"],
    ["Time", "900|1000|1100"],
    ["Time", "9.15|9.30|9.45"],
    ["Lap time", "1:10|1:20|1:30"],
    ["Decade", "1970s|1980s|1990s"],
    ["Size", "1 m|2 mm|3 mm"],
  ])("or clues count places, where it could be read in two ways: %s %s", (heading, labels) => {
    expect(listed(heading, labels.split("|")).axis.inPlaces).toBe(true);
  });

  test("in a theme's file too", async () => {
    expect(written({ kind: "time", items: ["0700", "0800", "0900"] }).gap(1)).toBe("1 hour");
    expect(written({ kind: "time", items: ["9.30", "10.00", "10.30"] }).gap(1)).toBe("30 minutes");
    expect(written({ kind: "time", name: "Year", items: ["1900", "1910", "1920"] }).gap(1)).toBe("10 years");
    expect(written({ kind: "time", items: ["3 May", "4 May", "5 May"], gaps: ["a day", "two days"] }).gap(1)).toBe(
      "a day",
    );
    for (const items of [
      ["3 May", "4 May", "5 May"],
      ["1000", "1100", "1200"],
      ["1½", "2½", "3½"],
    ])
      expect(await notesOf(() => expect(written({ kind: "time", items }).inPlaces).toBe(true))).toEqual([
        expect.stringContaining("count places"),
      ]);
  });

  const NOTATIONS = [".", ","].flatMap((point) =>
    ["", " ", "'", point === "." ? "," : "."].map((group) => ({ point, group })),
  );
  const AROUND = ["#", "# kg", "#m", "# €", "€#", "R$ #", "# points", "#°C", "# laps"];

  /** As a reader who takes `point` for the decimal mark would; NaN if they could not. */
  function valueOf(text: string, point: string): number {
    const [whole, fraction = "", more] = (/\d([\d.,' ]*\d)?/.exec(text)?.[0] ?? "").split(point);
    const sound = more === undefined && /^\d*$/.test(fraction) && /^(\d+|[1-9]\d{0,2}(\D\d{3})+)$/.test(whole);
    return sound ? Number(`${whole.replace(/\D/g, "")}.${fraction}`) : NaN;
  }

  test("and is true for every reader who can take the items for even steps", () => {
    const round = fc
      .tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom(1, 5, 25, 250, 1000))
      .map(([a, b]) => a * b);
    const lists = fc.record({
      notation: fc.constantFrom(...NOTATIONS),
      around: fc.constantFrom(...AROUND),
      decimals: fc.integer({ min: 0, max: 3 }),
      trimmed: fc.boolean(),
      start: round,
      step: round,
    });
    let measured = 0;
    fc.assert(
      fc.property(lists, ({ notation: { point, group }, around, decimals, trimmed, start, step }) => {
        const labels = [0, 1, 2, 3, 4].map((i) => {
          const [whole, all = ""] = ((start + i * step) / 10 ** decimals).toFixed(decimals).split(".");
          const fraction = trimmed ? all.replace(/0+$/, "") : all;
          return around.replace("#", () => whole.replace(/\B(?=(\d{3})+$)/g, group) + (fraction && point + fraction));
        });
        const { axis } = listed("Amount", labels);
        expect(axis.items.map(({ name }) => name)).toEqual(labels);
        if (axis.inPlaces) return;
        measured++;
        for (const mark of [".", ","]) {
          const values = labels.map((label) => valueOf(label, mark));
          const even = values.every((value, i) => Math.abs(value - values[0] - i * (values[1] - values[0])) < 1e-6);
          if (mark === point) expect(even).toBe(true);
          if (even)
            for (const steps of [1, 2, 3, 4])
              expect(valueOf(axis.gap(steps), mark)).toBeCloseTo(values[steps] - values[0], 6);
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
    expect(measured).toBeGreaterThan(900);
  });

  test("and between times is the time that passes", () => {
    const two = (n: number) => String(n).padStart(2, "0");
    const styles = [
      (h: number, m: number) => `${h}:${two(m)}`,
      (h: number, m: number) => `${h}h${two(m)}`,
      (h: number, m: number) => `${h % 12 || 12}:${two(m)}`,
      (h: number, m: number) => `${h % 12 || 12}.${two(m)} ${h < 12 ? "a.m." : "p.m."}`,
      (h: number, m: number) => `${two(h)}.${two(m)} น.`,
    ];
    const [starts, steps] = [fc.integer({ min: 0, max: 95 }), fc.constantFrom(5, 15, 20, 45, 60, 90, 150)];
    fc.assert(
      fc.property(fc.constantFrom(...styles), starts, steps, (style, start, step) => {
        const labels = [0, 1, 2, 3, 4]
          .map((i) => start * 15 + i * step)
          .map((at) => style(Math.floor(at / 60) % 24, at % 60));
        const { axis } = listed("Time", labels);
        expect(axis.items.map(({ name }) => name)).toEqual(labels);
        for (const count of [1, 2, 3, 4]) {
          const [, hours = 0, minutes = 0] = /^(?:(\d+) hours?)? ?(?:(\d+) minutes)?$/.exec(axis.gap(count)) ?? [];
          expect(Number(hours) * 60 + Number(minutes)).toBe(count * step);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("an axis", () => {
  const orderOf = (labels: string[]) => {
    const { axis, notes } = listed("Day", labels);
    return { order: axis.items.map(({ name }) => name), notes };
  };

  test.each([
    "9:00|11:15|12:45|2:30|7:00",
    "7:30|10:00|1:00|4:00|8:00",
    "Sat|Sun|Mon|Tue",
    "Sunday|Wednesday|Friday|Saturday",
    "September|December|March|June",
    "28 Dec|30 Dec|2 Jan|5 Jan",
    "01/03/2026|02/02/2026|03/01/2026",
    "small|medium|large|huge",
  ])("keeps the order %s", (typed) => {
    expect(orderOf(typed.split("|"))).toEqual({ order: typed.split("|"), notes: [] });
  });

  test.each([
    "12:00|12:30|1:00|1:30",
    "11:00|12:00|1:00|2:00",
    "23:00|23:30|0:00|0:30",
    "9:00|12:00|13:15|18:00",
    "Monday|Tuesday|Thursday|Friday",
    "Mon.|Tues.|Weds.|Thurs.",
    "lundi|mardi|jeudi|samedi",
    "Mo|Di|Mi|Do",
    "周一|周二|周四|周日",
    "วันจันทร์|วันอังคาร|วันพุธ|วันศุกร์",
    "Jan|Mar|Sept|Dec",
    "November|December|January|February",
    "März|Mai|Juni|Oktober",
    "二月|三月|十月|十一月",
    "ม.ค.|มี.ค.|พ.ค.|ธ.ค.",
    "first|second|third|fifth",
    "1st place|2nd place|3rd place|11th place",
    "primero|segundo|tercero|cuarto",
    "第一名|第二名|第三名|第四名",
    "ที่ 1|ที่ 2|ที่ 3|ที่ 10",
    "30 April|3 May|12 May|1 June",
    "Fri, May 1st|Sat, May 2nd|Sun, May 10th|Mon, June 1st",
    "2025-12-30|2026-01-02|2026-01-10|2026-02-01",
    "30/01/2026|02/02/2026|13/02/2026|01/03/2026",
    "1/30/26|2/2/26|2/13/26|3/1/26",
    "3月9日|3月10日|4月1日|4月2日",
    "300 BC|44 BC|AD 43|AD 410",
    "750|1,000|1,250|1,500",
  ])("is put in the order %s, with a note", (sorted) => {
    const order = sorted.split("|");
    expect(orderOf([1, 3, 0, 2].map((i) => order[i]))).toEqual({ order, notes: ["reordered"] });
  });

  test("stays as typed, with a note, where it has two orders", () => {
    const order = ["02/03/2026", "01/04/2026", "03/02/2026"];
    expect(orderOf(order)).toEqual({ order, notes: ["twoWays"] });
  });
});
