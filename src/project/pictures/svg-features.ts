// What resvg is known to draw as a browser does. Anything that is not listed here goes to a browser.
import type { Element } from "@xmldom/xmldom";
import { elementsIn } from "./svg-markup.ts";

const oneOf = (...lines: string[]): RegExp => new RegExp(`^(${lines.join(" ").replaceAll(" ", "|")})$`);

const ELEMENTS = oneOf(
  "svg g a defs style use symbol path rect circle ellipse line polyline polygon image",
  "clipPath mask pattern linearGradient radialGradient stop",
);
const PROPERTIES = oneOf(
  "fill(-rule|-opacity)? stroke(-[a-z]+)? stop-(color|opacity) opacity color clip-(path|rule) mask paint-order",
  "display visibility overflow isolation enable-background [a-z]+-rendering",
  // Editors put these on shapes too, where they do nothing.
  "font.* text-.* (letter|word)-spacing line-height -inkscape-.*",
);
const ATTRIBUTES = oneOf(
  "id class type version baseProfile role aria-.* focusable space lang viewBox preserveAspectRatio",
  "d points [crf]?[xy][12]? r width height offset spreadMethod (gradientT|patternT|t)ransform [a-zA-Z]+Units",
);
const FUNCTIONS =
  /\b(url\(["']?#[^)]*|rgba?\(\s*\d+\s*,[\d\s,.]+|(matrix|translate|scale|rotate|skew[XY])\s*\([\d\s,.e+-]+)\)/g;
const RARE_VALUE = /[(\\!]|\d(r?em|v[wh]|ch)\b|context-|\b(initial|unset|revert)\b/;
/** What editors write to say that nothing special is meant. */
const IDLE = /^(none|normal|auto)$/;

const isRare = (key: string, value: string, known: RegExp): boolean =>
  !(known.test(key) || IDLE.test(value)) ||
  (!/^(id|class|font.*)$/.test(key) && RARE_VALUE.test(value.replace(FUNCTIONS, "")));

function inDeclarations(css: string): string | undefined {
  return css.split(";").find((declaration) => {
    const [key, ...value] = declaration.split(":").map((part) => part.trim());
    return key !== "" && isRare(key, value.join(":"), PROPERTIES);
  });
}

function inSheet(css: string): string | undefined {
  const rules = css
    .replace(/\/\*[^]*?\*\//g, "")
    .split("}")
    .filter((rule) => rule.trim());
  return rules
    .map((rule) => rule.split("{"))
    .map(([selector, body = "", nested]) =>
      // resvg sorts rules by their order alone, so all must select by one class.
      nested === undefined && /^(\s*\.[\w-]+\s*(,|$))+$/.test(selector) ? inDeclarations(body) : selector,
    )
    .find(Boolean);
}

function inElement(element: Element): string | undefined {
  if (!ELEMENTS.test(element.localName!)) return `<${element.localName}>`;
  if (element.localName === "style") return inSheet(element.textContent ?? "");
  return [...element.attributes]
    .map(({ localName, value }) => {
      if (localName === "style") return inDeclarations(value);
      if (localName === "href") return value.startsWith("data:image/svg") ? "another SVG" : undefined;
      return isRare(localName!, value, ATTRIBUTES.test(localName!) ? ATTRIBUTES : PROPERTIES)
        ? `${localName}="${value}"`
        : undefined;
    })
    .find(Boolean);
}

/** The first element, attribute or style that resvg may draw wrongly, as it was typed. */
export const beyondResvg = (root: Element): string | undefined =>
  elementsIn(root).map(inElement).find(Boolean)?.trim().slice(0, 60);
