// CommonMark and GFM as passages. Whatever paper cannot show is named in a note.
import type * as md from "mdast";
import { giveNote } from "../../base/text/notes.ts";
import { UNSPACED } from "../../draw/breaks.ts";
import { plainWords, type Figure, type Inline, type ListEntry, type Passage, type Span } from "./passages.ts";
import { punctuatedInlines } from "./punctuation.ts";
import { FRONT_MATTER, markdownTree, nodesIn } from "./syntax.ts";
import type { Phrasebook } from "../../words/language/say.ts";

/** Finds the picture that a line of the text names. */
export type FigureReader = (path: string, line: number) => Figure;

type Target = md.Link | md.Image | md.Definition;

const WEB_ADDRESS = /^(https?:\/\/|mailto:)\S+$/i;
/** What is left as text when a picture, a link or a footnote was mistyped. */
const MISTYPED = /!\[[^\]]*\]|\[\^[^\]\s]+\]|\[[^\]]+\](\([^)]*\)?|\[[^\]]*\])/;
const ALIGNS = { left: "left", center: "centre", right: "right" } as const;

/** Lines that were only wrapped run on, with no space where the script has none. */
const unwrapped = (words: string): string =>
  words.replace(/(?<=(.?))[ \t]*\r?\n\s*(?=(.?))/gu, (_, before: string, after: string) =>
    UNSPACED.test(before) && UNSPACED.test(after) && !/\p{sc=Thai}/u.test(before) ? "" : " ",
  );

const shortened = (url: string): string => url.replace(/^(https?:\/\/|mailto:)|\/$/gi, "");

const withoutTabs = (line: string): string =>
  line.split("\t").reduce((done, cell) => done + " ".repeat(4 - (done.length % 4)) + cell);

class PageReader {
  readonly #source: string;
  readonly #language?: Phrasebook;
  readonly #figureAt: FigureReader;
  readonly #definitions: (md.Definition | md.FootnoteDefinition)[];
  /** In the order in which the text first refers to them. */
  readonly #used = new Set<md.Definition | md.FootnoteDefinition>();

  constructor(tree: md.Root, figureAt: FigureReader, source: string, language?: Phrasebook) {
    [this.#source, this.#figureAt, this.#language] = [source, figureAt, language];
    this.#definitions = nodesIn(tree).filter(
      (node) => node.type === "definition" || node.type === "footnoteDefinition",
    );
  }

  passages(nodes: readonly md.RootContent[]): Passage[] {
    return nodes.flatMap((node): Passage | Passage[] => {
      switch (node.type) {
        case "heading":
          return { kind: "heading", depth: node.depth, inlines: this.#inlines(node.children) };
        case "paragraph":
          return { kind: "paragraph", inlines: this.#inlines(node.children) };
        case "html": {
          const words = this.#html(node).trim();
          return words ? { kind: "paragraph", inlines: [{ words }] } : [];
        }
        case "code":
          return { kind: "code", lines: node.value.split(/\r?\n/).map(withoutTabs), where: this.#where(node) };
        case "blockquote":
          return { kind: "quotation", passages: this.passages(node.children) };
        case "thematicBreak":
          return { kind: "divider" };
        case "table":
          return {
            kind: "table",
            rows: node.children.map((row) => row.children.map((cell) => this.#inlines(cell.children))),
            aligns: (node.align ?? []).map((align) => ALIGNS[align ?? "left"]),
            where: this.#where(node),
          };
        case "list": {
          const entries = node.children.map(({ checked, children }, index): ListEntry => {
            const ticked = checked ?? undefined;
            const marker = node.ordered ? `${(node.start ?? 1) + index}.` : ticked === undefined ? "•" : undefined;
            return { marker, ticked, passages: this.passages(children) };
          });
          return { kind: "list", entries, loose: [node, ...node.children].some(({ spread }) => spread) };
        }
        default:
          // Definitions are set where they are used.
          return [];
      }
    });
  }

  /** Call this last. A footnote may refer to another, which then joins the list. */
  footnotes(): Passage[] {
    const entries: ListEntry[] = [];
    for (const node of this.#used)
      if (node.type === "footnoteDefinition")
        entries.push({ marker: `${entries.length + 1}.`, passages: this.passages(node.children) });
    for (const node of this.#definitions.filter((each) => !this.#used.has(each))) {
      const name = node.type === "definition" ? `"[${node.label}]: ${node.url}"` : `the footnote [^${node.label}]`;
      this.#note(node, `nothing refers to ${name}, so it is not printed`, "Refer to it, rename it or remove it.");
    }
    return entries.length > 0 ? [{ kind: "footnotes", entries }] : [];
  }

  #where(node: md.Nodes): string {
    return node.position ? `${this.#source}, line ${node.position.start.line}` : this.#source;
  }

  #note(node: md.Nodes, problem: string, remedy: string): void {
    giveNote(`${this.#where(node)}: ${problem}. ${remedy}`);
  }

  #defined<T extends md.Definition | md.FootnoteDefinition>(type: T["type"], { identifier }: md.Association): T {
    const found = this.#definitions.find((each) => each.type === type && each.identifier === identifier)!;
    this.#used.add(found);
    return found as T;
  }

  #html(node: md.Html): string {
    const words = node.value.replace(/<!--[^]*?-->/g, "").replace(/<br\s*\/?>/gi, "\n");
    const [tag] = /<[^/][^>\n]{0,40}>?/.exec(words) ?? [];
    if (tag) this.#note(node, `the HTML ${tag} is printed as it was typed`, "Use Markdown in its place.");
    return words;
  }

  #unprintedTitle(node: md.Nodes, { title }: Target): void {
    if (title) this.#note(node, `the title "${title}" is not printed`, "Move it into the text if readers need it.");
  }

  #figure(node: md.Image | md.ImageReference): Figure {
    const target = node.type === "image" ? node : this.#defined<md.Definition>("definition", node);
    const percent = Number(/^(\d{1,3}(?:\.\d+)?)\s*%$/.exec(target.title ?? "")?.[1]);
    if (!percent) this.#unprintedTitle(node, target);
    const share = percent ? Math.min(percent / 100, 1) : undefined;
    return { ...this.#figureAt(target.url, node.position!.start.line), description: node.alt || undefined, share };
  }

  #link(node: md.Link | md.LinkReference, look: Omit<Span, "words">): Inline[] {
    const target = node.type === "link" ? node : this.#defined<md.Definition>("definition", node);
    const url = WEB_ADDRESS.test(target.url) ? target.url : undefined;
    const named = node.children.flatMap((child) => this.#inline(child, { ...look, url }));
    this.#unprintedTitle(node, target);
    if (plainWords(named).includes(shortened(target.url))) return named.map((each) => ({ ...each, literal: true }));
    // Paper cannot be clicked.
    if (url) return [...named, { ...look, url, words: ` (${shortened(url)})`, literal: true }];
    this.#note(node, `the link to ${target.url} is printed as its words alone`, "A web address starts with https://.");
    return named;
  }

  #inlines(nodes: readonly md.PhrasingContent[]): Inline[] {
    return punctuatedInlines(
      nodes.flatMap((node) => this.#inline(node, {})),
      this.#language,
    );
  }

  #inline(node: md.PhrasingContent, look: Omit<Span, "words">): Inline[] {
    const within = ({ children }: { children: md.PhrasingContent[] }, added: typeof look): Inline[] =>
      children.flatMap((child) => this.#inline(child, { ...look, ...added }));
    switch (node.type) {
      case "text": {
        const [typed] = MISTYPED.exec(node.value) ?? [];
        if (typed)
          this.#note(node, `"${typed}" is printed as it was typed`, "Check its brackets, and what it refers to.");
        return [{ ...look, words: unwrapped(node.value) }];
      }
      case "inlineCode":
        return [{ ...look, words: unwrapped(node.value).replace(/ (?= )/g, "\u00a0"), code: true, literal: true }];
      case "html":
        return [{ ...look, words: this.#html(node), literal: true }];
      case "break":
        return [{ ...look, words: "\n" }];
      case "emphasis":
        return within(node, { italic: !look.italic });
      case "strong":
        return within(node, { bold: true });
      case "delete":
        return within(node, { struck: true });
      case "image":
      case "imageReference":
        return [this.#figure(node)];
      case "link":
      case "linkReference":
        return this.#link(node, look);
      case "footnoteReference": {
        const footnote = this.#defined<md.FootnoteDefinition>("footnoteDefinition", node);
        const number = [...this.#used].filter(({ type }) => type === footnote.type).indexOf(footnote) + 1;
        return [{ words: String(number), raised: true }];
      }
    }
  }
}

/** `source` names the text in notes. */
export function parseMarkdown(
  markdown: string,
  figureAt: FigureReader,
  source: string,
  language?: Phrasebook,
): Passage[] {
  if (FRONT_MATTER.test(markdown))
    giveNote(`${source}: the lines at its top, between "---" and "---", are taken for settings and are not printed.`);
  const tree = markdownTree(markdown);
  const reader = new PageReader(tree, figureAt, source, language);
  return [...reader.passages(tree.children), ...reader.footnotes()];
}
