// The few rows of a long table that are in view. Rows differ in height, so each is measured once it is drawn.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** In pixels: the height of a row that was never drawn, and how far past the view rows are drawn. */
const USUAL_HEIGHT = 33;
const SPARE = 200;
/** The table is never taller than this. */
const TALLEST_VIEW = 640;

/** The rows to draw of `count`, among which is always `kept`. Each element needs its `data-line`. */
export function useRows(count: number, kept: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const heights = useRef<number[]>([]).current;
  const [scrolled, setScrolled] = useState(0);
  useLayoutEffect(() => {
    for (const row of scroller.current?.querySelectorAll<HTMLElement>("[data-line]") ?? []) {
      heights[Number(row.dataset.line)] = row.getBoundingClientRect().height;
    }
  });

  let whole = 0;
  for (let line = 0; line < count; line++) whole += heights[line] ?? USUAL_HEIGHT;
  const start = Math.min(scrolled, Math.max(0, whole - TALLEST_VIEW / 2));
  /** Each has the room of the rows that are left out above it. */
  const shown: { line: number; gap: number }[] = [];
  let [top, gap] = [0, 0];
  for (let line = 0; line < count; line++) {
    const height = heights[line] ?? USUAL_HEIGHT;
    if (line === kept || (top + height > start - SPARE && top < start + TALLEST_VIEW + SPARE)) {
      shown.push({ line, gap });
      gap = 0;
    } else gap += height;
    top += height;
  }
  return {
    scroller: { ref: scroller, onScroll: () => setScrolled(scroller.current?.scrollTop ?? 0) },
    shown,
    /** The room of those under the last. */
    rest: gap,
  };
}
