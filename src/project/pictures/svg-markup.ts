// A user's SVG as a tree that holds its drawing and nothing else: no script, and none of its editor's notes.
import { DOMParser, type Element, type Node } from "@xmldom/xmldom";
import { InputError } from "../../base/errors.ts";
import { damaged } from "./own.ts";

export const SVG = "http://www.w3.org/2000/svg";
const XHTML = "http://www.w3.org/1999/xhtml";
const XLINK = "http://www.w3.org/1999/xlink";
const MATHML = "http://www.w3.org/1998/Math/MathML";

const NOT_DRAWN = /^(script|handler|listener|metadata|title|desc|meta)$/i;
/** The HTML that a label is made of. */
const LABEL_HTML =
  /^(a|b|big|blockquote|body|br|center|code|del|div|em|font|h[1-6]|hr|i|img|li|mark|ol|p|pre|s|small|span|strike|strong|style|su[bp]|t(able|body|head|foot|[rdh])|u|ul)$/;

/** Editors write these, but no browser draws them. */
const EDITORS_OWN: Readonly<Partial<Record<string, readonly [feature: string, remedy: string]>>> = {
  flowRoot: ["flowed text (flowRoot)", "In Inkscape, select it and choose Text, Convert to Text."],
  meshgradient: ["a mesh gradient", "Export it as a PNG."],
  hatch: ["a hatch fill", "Export it as a PNG."],
};

export const elementsIn = (root: Element): Element[] => [root, ...root.getElementsByTagName("*")];

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;

/** Illustrator names its namespaces by entities, which the parser does not read. */
function withoutEntities(text: string, name: string): string {
  const declared = [...text.matchAll(/<!ENTITY\s+([\w.-]+)\s+(?:"([^"<&]{0,2000})"|'([^'<&]{0,2000})')\s*>/g)];
  if (declared.length < text.split("<!ENTITY").length - 1)
    throw new InputError(`The picture ${name} defines XML entities, which are not read.`, "Save it as a plain SVG.");
  const values = new Map(declared.map(([, entity, double, single]) => [entity, double ?? single]));
  return text.replace(/&([\w.-]+);/g, (typed, entity: string) => values.get(entity) ?? typed);
}

function isDrawn(node: Node, name: string): boolean {
  if (!isElement(node)) return node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE;
  const [tag, space] = [node.localName!, node.namespaceURI];
  // An animation could put back a link or a handler that was removed.
  if (NOT_DRAWN.test(tag) || /href|src|^\s*on/i.test(node.getAttribute("attributeName") ?? "")) return false;
  // Illustrator keeps its own copy of the drawing in one that only it reads.
  if (/adobe/i.test(node.getAttribute("requiredExtensions") ?? "")) return false;
  if (tag === "flowRoot" && !node.textContent?.trim()) return false;
  const unknown = (space === XHTML && !LABEL_HTML.test(tag)) || space === MATHML;
  const [feature, remedy] = (space === SVG && EDITORS_OWN[tag]) || [
    unknown && `<${tag}> in a label`,
    "Export it as a PNG.",
  ];
  if (feature) throw new InputError(`The picture ${name} has ${feature}, which cannot be drawn.`, remedy);
  return space === SVG || space === XHTML;
}

function prune(element: Element, name: string, styles: string): void {
  for (const attribute of [...element.attributes]) {
    const { name: key, localName, namespaceURI } = attribute;
    // draw.io keeps its whole document in `content`.
    const unused = /^(on|content$|srcset$|ping$)/i.test(key) || (key.startsWith("data-") && !styles.includes(key));
    const known = !namespaceURI || /^xml:(space|lang)$/.test(key) || (namespaceURI === XLINK && localName === "href");
    if (unused || !known) element.removeAttributeNode(attribute);
  }
  for (const child of [...element.childNodes])
    if (!isDrawn(child, name)) element.removeChild(child);
    else if (isElement(child)) prune(child, name, styles);
}

export function drawingIn(text: string, name: string): Element {
  let fault: string | undefined;
  const onError = (level: string, message: string): void => {
    if (level !== "warning") fault ??= message.split("\n")[0].slice(0, 100);
  };
  const plain = withoutEntities(text, name).trimStart();
  let root: Element | null = null;
  try {
    root = new DOMParser({ onError, xmlns: { xlink: XLINK } }).parseFromString(plain, "image/svg+xml").documentElement;
  } catch {
    // It has been reported to `onError`.
  }
  if (fault || root?.localName !== "svg" || root.namespaceURI !== SVG) throw damaged(name, fault && ` (${fault})`);
  const styles = elementsIn(root).flatMap((each) => (each.localName === "style" ? each.textContent : []));
  prune(root, name, styles.join());
  return root;
}
