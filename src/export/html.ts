import Mustache, { type TemplateSpans } from "mustache";
import { InputError } from "../base/errors.ts";
import { isolated } from "../base/text/direction.ts";
import { quoted } from "../base/text/issues.ts";
import { suggest } from "../base/suggest.ts";
import type { ExportFormat, Template, HtmlOptions } from "./format.ts";
import { handoutOf, type ListedItem, type Handout } from "./handout.ts";

const FRAGMENT: Template = {
  source: "the built-in template",
  text: `<section class="zebra-puzzle" lang="{{language}}">
<h2>{{title}}</h2>
<p>{{facts}}</p>
<p>{{intro}}</p>
{{#rules}}
<p class="rules"><small>{{rules}}</small></p>
{{/rules}}
{{categoryList}}
<h3>{{cluesHeading}}</h3>
{{clueList}}
<p><strong>{{question}}</strong></p>
{{#answer}}
<details>
<summary>{{answerHeading}}</summary>
{{answerTable}}
{{#reply}}
<p>{{reply}}</p>
{{/reply}}
</details>
{{/answer}}
</section>
`,
};

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" })[sign] ?? "&#39;");

/** What a template may name inside each list, besides the single values. */
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  categories: ["name", "line", "items"],
  items: [".", "name"],
  clues: ["number", "text"],
  head: ["."],
  rows: ["cells"],
  cells: ["."],
};
const LISTS = ["categories", "clues", "head", "rows"];

function viewOf(
  { answer, map, ...handout }: Handout,
  { br = false, pictures, drawing }: HtmlOptions,
): Record<string, unknown> {
  const list = (tag: string, entries: readonly string[]): string =>
    br
      ? `<p>${entries.join("<br>\n")}</p>`
      : `<${tag}>\n${entries.map((entry) => `<li>${entry}</li>\n`).join("")}</${tag}>`;
  const imageOf = ({ picture = "" }: ListedItem): string =>
    pictures?.has(picture) ? `<img src="${escapeHtml(pictures.get(picture)!)}" alt="" height="32"> ` : "";
  const categories = handout.categories.map(({ name, line, listed, detailed }) => {
    if (!detailed && !listed.some(imageOf)) return line;
    const items = listed.map((item) => imageOf(item) + item.line);
    return br ? [name, ...items].join("<br>\n") : `${name}\n${list("ul", items)}`;
  });
  const plan = !map
    ? ""
    : drawing
      ? `<p><img src="${escapeHtml(drawing.url)}" alt="${map.description}" width="${drawing.width}" style="max-width:100%"></p>`
      : `<pre>\n${map.lines}\n</pre>\n<p>${map.note}</p>\n${list("ul", map.key)}`;
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>\n`;
  const body = answer?.rows.map((cells) => row("td", cells)).join("");
  return {
    ...handout,
    intro: handout.intro.replaceAll("\n", "<br>\n"),
    plan,
    categoryList: list("ul", categories),
    clueList: list(
      "ol",
      handout.clues.map(({ number, text }) => (br ? `${number}. ${text}` : text)),
    ),
    answer: answer !== undefined,
    answerTable: answer
      ? `<table>\n<thead>\n${row("th", answer.head)}</thead>\n<tbody>\n${body}</tbody>\n</table>`
      : "",
    reply: answer?.reply ?? "",
    head: answer?.head ?? [],
    rows: answer?.rows.map((cells) => ({ cells })) ?? [],
  };
}

const DEEPEST = 10;

/** Keeps a header, a template and a footer apart. It is a noncharacter, so none of them has one. */
const SEAM = "\uFDD0";

/** Mustache prints nothing for a name that it does not know, which would hide a typing mistake. */
function checkNames({ text, source }: Template, singles: readonly string[]): void {
  const refuse = (offset: number, problem: string, remedy: string): never => {
    throw new InputError(`${source}, line ${text.slice(0, offset).split("\n").length}: ${problem}.`, remedy);
  };
  function check(spans: TemplateSpans, local: readonly string[], depth: number): void {
    for (const [type, name, offset, , inner] of spans) {
      if (type === "text" || type === "!" || type === "=") continue;
      if (type === ">")
        refuse(offset, "a template cannot include another", "Paste it in, or use --header and --footer.");
      if (depth > DEEPEST) refuse(offset, "the sections nest too deep", `The limit is ${DEEPEST} levels.`);
      const [known, isList] = [[...local, ...singles], Object.hasOwn(FIELDS, name)];
      if (!known.includes(name)) refuse(offset, `there is no ${quoted(name)} here`, suggest(name, known));
      if (Array.isArray(inner)) check(inner, isList && type === "#" ? FIELDS[name] : local, depth + 1);
      else if (isList)
        refuse(offset, `"${name}" is a list`, `Put what each entry shows between {{#${name}}} and {{/${name}}}.`);
    }
  }
  let spans: TemplateSpans = [];
  try {
    spans = Mustache.parse(text);
  } catch (error) {
    const [, problem, offset = "0"] = /^([^]*?)(?: at (\d+))?$/.exec((error as Error).message) ?? [];
    refuse(Number(offset), problem.slice(0, 120), "Close each {{ with }}, and each {{#name}} with {{/name}}.");
  }
  check(spans, LISTS, 0);
}

/** Matches a tag of one of these names, unless it is within an attribute. */
const tag = (names: string): RegExp => new RegExp(String.raw`(?<!<[^>]*)\{{2,3}[#&]?\s*(?:${names})\s*\}{2,3}`);

/** A template with no place for the rules gets them after its story, or else before its clues. */
function withRules(text: string): string {
  if (tag("rules").test(text)) return text;
  if (tag("intro").test(text)) return text.replace(tag("intro"), "$&{{#rules}}<br><small>{{rules}}</small>{{/rules}}");
  return text.replace(tag("clueList|clues"), "{{#rules}}<p><small>{{rules}}</small></p>{{/rules}}$&");
}

/** A template with no place for a floor plan gets it before its lists, or else before its clues. */
const withPlan = (text: string): string =>
  tag("plan").test(text) ? text : text.replace(tag("categoryList|categories|clueList|clues"), "{{plan}}$&");

/** The handout is escaped already, so `{{title}}` and `{{{title}}}` are equally safe. */
function asHtml(handout: Handout, options: HtmlOptions): string {
  const { template = FRAGMENT, header, footer } = options;
  const view = viewOf(handout, options);
  const singles = Object.keys(view).filter((name) => !LISTS.includes(name));
  const parts = [header, template, footer].filter((part) => part !== undefined);
  for (const part of parts) checkNames(part, singles);
  const whole = withPlan(withRules(parts.map(({ text }) => text).join(SEAM)));
  const rendered = whole.split(SEAM).map((text) => Mustache.render(text, view, {}, { escape: String }).trimEnd());
  return `${rendered.join("\n")}\n`;
}

/** Templates that have less text of their own than this could have written any file. */
const TELLING = 12;

/** Whether the text has all of the templates' own, in order, and nothing before or after it. */
function isFrom(text: string, { template = FRAGMENT, header, footer }: HtmlOptions): boolean {
  const spans = Mustache.parse(
    [header, template, footer]
      .map((part) => part?.text.trimEnd() ?? "")
      .join("\n")
      .trim(),
  );
  const own = spans.map(([type, words]) => (type === "text" ? words.trim() : ""));
  let at = 0;
  for (const words of own) {
    const found = text.indexOf(words, at);
    if (found < 0) return false;
    at = found + words.length;
  }
  // A page of several puzzles is somebody's own work.
  const single = text.split('class="zebra-puzzle"').length <= 2;
  return single && own.join("").length >= TELLING && text.startsWith(own[0]) && text.endsWith(own.at(-1)!);
}

export const html: ExportFormat = {
  write: (puzzle, options) =>
    asHtml(
      handoutOf(puzzle, options.answer, (text) => escapeHtml(isolated(text))),
      options,
    ),
  recognises: (earlier, options) => isFrom(earlier.trim(), options) || isFrom(earlier.trim(), {}),
};
