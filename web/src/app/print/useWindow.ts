// The few cells of a long grid that are in view. Only those are drawn, whatever the grid's length.

import { useRef, useState } from "preact/hooks";

import { useSize } from "../../common/size";

/** In pixels, between cells and around them. */
const GAP = 12;
/** Browsers cannot make an element much taller. A longer grid scrolls faster instead. */
const TALLEST = 8_000_000;
/** Past this, a pixel of the scroll bar would skip too many rows. */
export const MOST_CELLS = 10_000_000;
/** Rows that are drawn above and below the view. */
const SPARE_ROWS = 1;

interface Cells {
  count: number;
  leastWidth: number;
  /** A picture's width over its height. */
  shape: number;
  /** Pixels under each picture. */
  caption: number;
}

export function useWindow({ count: all, leastWidth, shape, caption }: Cells) {
  const scroller = useRef<HTMLDivElement>(null);
  const view = useSize(scroller);
  const [scrolled, setScrolled] = useState(0);

  const count = Math.min(all, MOST_CELLS);
  const columns = Math.max(1, Math.floor((view.width - GAP) / (leastWidth + GAP)));
  const width = Math.max(1, Math.floor((view.width - GAP) / columns - GAP));
  const height = Math.round(width / shape) + caption;
  const pitch = height + GAP;
  const fullHeight = Math.ceil(count / columns) * pitch + GAP;
  const shownHeight = Math.min(fullHeight, TALLEST);
  const speed = fullHeight > TALLEST ? (fullHeight - view.height) / (TALLEST - view.height) : 1;
  const scrollTop = Math.min(scrolled, Math.max(0, shownHeight - view.height));
  /** How far down the whole grid the view starts. */
  const top = scrollTop * speed;
  const first = Math.max(0, Math.floor(top / pitch) - SPARE_ROWS) * columns;
  const end = Math.min(count, (Math.ceil((top + view.height) / pitch) + SPARE_ROWS) * columns);
  const topOf = (index: number) => GAP + Math.floor(index / columns) * pitch;

  /** Scrolls as little as brings a cell into view. */
  function reveal(index: number) {
    const wanted = Math.min(topOf(index) - GAP, Math.max(top, topOf(index) + pitch - view.height));
    if (index < count) scroller.current?.scrollTo({ top: wanted / speed });
  }

  return {
    /** For the element that scrolls. */
    scroller: { ref: scroller, onScroll: () => setScrolled(scroller.current?.scrollTop ?? 0) },
    /** The height of its one child, which holds the cells. */
    height: shownHeight,
    first,
    count: view.width > 0 ? Math.max(0, end - first) : 0,
    columns,
    cells: { columns, width, height, gap: GAP },
    rowsInView: Math.max(1, Math.floor(view.height / pitch)),
    placeOf: (index: number) => ({
      left: GAP + (index % columns) * (width + GAP),
      top: topOf(index) - top + scrollTop,
      width,
      height,
    }),
    reveal,
  };
}
