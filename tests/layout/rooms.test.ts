import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

async function rulesBrokenBy(filePath: string, line: string) {
  const [{ messages }] = await eslint.lintText(`${line}\n`, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

const FOLDERS = "base puzzle solve words generate draw book prepare export project web publish workbench cli".split(
  " ",
);

test.each(FOLDERS.slice(1).map((upper, index) => [FOLDERS[index], upper]))("%s lies below %s", async (lower, upper) => {
  expect(await rulesBrokenBy(`src/${lower}/a.ts`, `import "../${upper}/b.ts";`)).toEqual(["rooms/imports"]);
  expect(await rulesBrokenBy(`src/${upper}/a.ts`, `import "../${lower}/b.ts";`)).toEqual([]);
});

test.each([
  ["src/solve/deduce/a.ts", 'import "../prove/cnf.ts";', "rooms/imports"],
  ["src/solve/prove/a.ts", 'export * from "../deduce/marks.ts";', "rooms/imports"],
  ["src/api/a.ts", 'await import("../cli/main.ts");', "rooms/imports"],
  ["src/build/a.ts", 'import "../base/errors.ts";', "rooms/imports"],
  ["src/web/pages/a.astro", '---\nimport "../../publish/serve.ts";\n---', "rooms/imports"],
  ["src/web/play/a.ts", 'import "node:fs";', "rooms/imports"],
  ["src/draw/a.ts", 'import "path";', "rooms/imports"],
  ["src/generate/slots.ts", "Math.random();", "no-restricted-properties"],
  ["src/generate/slots.ts", "Date.now();", "no-restricted-globals"],
  ["src/words/theme/a.ts", '"a".localeCompare("b");', "no-restricted-properties"],
  ["src/solve/deduce/a.ts", "(1).toLocaleString();", "no-restricted-properties"],
  ["src/puzzle/a.ts", "new Intl.Collator();", "no-restricted-globals"],
])("in %s, the linter refuses %s", async (path, line, rule) => {
  expect(await rulesBrokenBy(path, line)).toEqual([rule]);
});

const SOURCES = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(tsx?|mjs|astro)$/.test(path))
  .map((path) => join("src", path));

const importsOf = (path: string) =>
  [...readFileSync(path, "utf8").matchAll(/(?:from |import\(?\s?)"(\.[^"]+\.(?:tsx?|mjs|astro))"/g)]
    .map(([, imported]) => join(dirname(path), imported))
    .filter((imported) => SOURCES.includes(imported));

function circlesIn(edges: Map<string, string[]>): string[] {
  const [done, circles] = [new Set<string>(), [] as string[]];
  const visit = (node: string, trail: string[]): void => {
    if (trail.includes(node)) return void circles.push([...trail.slice(trail.indexOf(node)), node].join(" > "));
    if (done.has(node)) return;
    for (const next of new Set(edges.get(node))) visit(next, [...trail, node]);
    done.add(node);
  };
  for (const node of edges.keys()) visit(node, []);
  return circles;
}

test("no files import each other in a circle, not even for a type", () => {
  expect(circlesIn(new Map(SOURCES.map((path) => [path, importsOf(path)])))).toEqual([]);
});

test("no neighbouring folders import each other in a circle", () => {
  const edges = new Map<string, string[]>();
  for (const path of SOURCES)
    for (const imported of importsOf(path)) {
      const [from, to] = [path, imported].map((file) => dirname(file).split(/[\\/]/));
      const parting = from.findIndex((name, depth) => name !== to[depth]);
      if (parting < 0 || parting >= to.length) continue;
      const [a, b] = [from, to].map((names) => names.slice(0, parting + 1).join("/"));
      edges.set(a, [...(edges.get(a) ?? []), b]);
    }
  expect(circlesIn(edges)).toEqual([]);
});

test("only the model knows how an item is packed", () => {
  const packing = /(category|own|third|\)) \* 8\b|(item|other|\ba|\bb|\]) (>> 3|& 7)\b/;
  const knowing = SOURCES.filter((path) => /^src.(puzzle|solve|words|generate|web.play)/.test(path)).filter((path) =>
    packing.test(readFileSync(path, "utf8")),
  );
  expect(knowing).toEqual([join("src", "puzzle", "model.ts")]);
});

test.each(["Mark", "Entry", "Draft", "Order", "Plan", "Press", "Stock"])(
  "the word %s has one meaning at most",
  (word) => {
    const definition = new RegExp(`^(export )?(interface|type|class) ${word}\\b`, "m");
    expect(SOURCES.filter((path) => definition.test(readFileSync(path, "utf8"))).slice(1)).toEqual([]);
  },
);
