import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Rect } from "../../../draw/geometry.ts";
import sheetCss from "../../../web/print/print.css?inline";
import type { ShownSheet } from "../../view/sheet.ts";

const PIXELS_A_POINT = 96 / 72;

const fontRules = new Set<string>();

function loadFonts(css: string): void {
  const fresh = css.split("\n").filter((rule) => !fontRules.has(rule) && fontRules.add(rule));
  if (fresh.length > 0)
    document.head.append(Object.assign(document.createElement("style"), { textContent: fresh.join("\n") }));
}

/** A frame at the width that it is given. Its children lie over it. With no `label` it is decoration. */
export function Sheet({
  sheet,
  label,
  children,
}: {
  sheet: ShownSheet;
  label?: string;
  children?: ComponentChildren;
}): VNode {
  const [paper, host] = [useRef<HTMLSpanElement>(null), useRef<HTMLSpanElement>(null)];
  useLayoutEffect(() => {
    loadFonts(sheet.fonts);
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: "open" });
    // The server has escaped the user's words, as it does for the printed book.
    root.innerHTML = sheet.html;
    root.prepend(Object.assign(document.createElement("style"), { textContent: sheetCss + sheet.css }));
  }, [sheet.html, sheet.css, sheet.fonts]);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ target, contentRect }]) =>
      (target as HTMLElement).style.setProperty("--scale", String(contentRect.width / (sheet.width * PIXELS_A_POINT))),
    );
    watcher.observe(paper.current!);
    return () => watcher.disconnect();
  }, [sheet.width]);
  return (
    <span class="sheet" ref={paper} style={{ aspectRatio: `${sheet.width} / ${sheet.height}` }}>
      <span class="ink" role={label ? "img" : undefined} aria-label={label}>
        <span ref={host} lang={sheet.language} inert />
      </span>
      {children}
    </span>
  );
}

/** Where a rectangle in points lies on its sheet. */
export const placeOn = (sheet: ShownSheet, rect: Rect): Record<string, string> => ({
  left: `${(100 * rect.x) / sheet.width}%`,
  top: `${(100 * rect.y) / sheet.height}%`,
  width: `${(100 * rect.width) / sheet.width}%`,
  height: `${(100 * rect.height) / sheet.height}%`,
});
