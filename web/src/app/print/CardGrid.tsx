// The chosen cards in a grid that scrolls, with one of them current. One picture lies over the cells in view.

import { useState } from "preact/hooks";

import { amount, t } from "../../common/text";
import type { Fault } from "../../engine/fault";
import { useAnswer } from "../../engine/useAnswer";
import { FaultNotice } from "../parts/FaultNotice";
import { SvgImage } from "../parts/SvgImage";
import type { Good } from "../work/checked";
import { MOST_CELLS, useWindow } from "./useWindow";

/**
 * The cells that are in view, and their faces. `leastWidth` is that of an upright card, in pixels.
 * The view that holds the grid asks for them, so that what else it shows is drawn first.
 */
export function useCardGrid({ work, summary }: Good, leastWidth: number) {
  const [width, height] = summary.cardSize;
  const view = useWindow({
    count: Math.min(Number(summary.cards), MOST_CELLS),
    // Wide cards need wider cells, to be read.
    leastWidth: leastWidth * Math.max(1, Math.min(1.6, width / height)),
    shape: width / height,
    caption: 0,
  });
  const { first, count, cells } = view;
  const faces = useAnswer(work, { ask: "grid", first: String(first), count, cells });
  return { ...view, faces };
}

interface Props extends Pick<Good, "summary"> {
  grid: ReturnType<typeof useCardGrid>;
  /** Why the cards could not be drawn, if nothing else says so. */
  fault: Fault | undefined;
  label: string;
  /** The position of the card that the arrow keys move from. */
  current: bigint;
  onCurrent: (position: bigint) => void;
  /** Where several cards can be picked: their numbers, and what a click or the space bar does. */
  picks?: { numbers: string[]; onToggle: (number: string) => void };
}

export function CardGrid({ summary, grid, fault, label, current, onCurrent, picks }: Props) {
  const count = Math.min(Number(summary.cards), MOST_CELLS);
  const { last, isCurrent } = grid.faces;
  /** A card's number, and what it shows. */
  const cardAt = (position: number) => last?.answer.cards[position - Number(last.question.first)];
  // A picture stays until the next has loaded, so that the cards do not blink.
  const [loaded, setLoaded] = useState(last);

  function choose(position: number) {
    onCurrent(BigInt(position));
    const [number] = cardAt(position) ?? [];
    if (number) picks?.onToggle(number);
  }

  function onKeyDown(event: KeyboardEvent) {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -grid.columns,
      ArrowDown: grid.columns,
      PageUp: -grid.columns * grid.rowsInView,
      PageDown: grid.columns * grid.rowsInView,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (picks && (event.key === " " || event.key === "Enter")) {
      event.preventDefault();
      choose(Number(current));
    }
    if (!step) return;
    event.preventDefault();
    const position = Math.max(0, Math.min(count - 1, Number(current) + step));
    onCurrent(BigInt(position));
    grid.reveal(position);
  }

  /** Where the picture of so many cards from this position lies. */
  function areaOf(first: string, cards: number) {
    const { left, top, width, height } = grid.placeOf(Number(first));
    const { columns, gap } = grid.cells;
    return { left, top, width: columns * (width + gap), height: Math.ceil(cards / columns) * (height + gap) };
  }

  const positions = Array.from({ length: grid.count }, (_, index) => grid.first + index);
  return (
    <div class="cards-column">
      {fault && <FaultNotice fault={fault} place="preview" />}
      <div
        id="cards"
        class="scroller"
        role="listbox"
        tabIndex={0}
        aria-label={label}
        aria-busy={!isCurrent}
        aria-multiselectable={picks && true}
        aria-activedescendant={positions.includes(Number(current)) ? `card-at-${current}` : undefined}
        onKeyDown={onKeyDown}
        {...grid.scroller}
      >
        <div style={{ height: grid.height }}>
          {positions.map((position) => {
            const [number = "", shows = ""] = cardAt(position) ?? [];
            const isAtCurrent = position === Number(current);
            return (
              <div
                key={position}
                id={`card-at-${position}`}
                class={picks && isAtCurrent ? "card current" : "card"}
                role="option"
                aria-label={number ? t("card-label", { number, shows }) : t("drawing")}
                aria-selected={picks ? picks.numbers.includes(number) : isAtCurrent}
                aria-posinset={position + 1}
                aria-setsize={count}
                style={grid.placeOf(position)}
                onClick={() => choose(position)}
              />
            );
          })}
          {[...new Set([loaded, last])].map(
            (drawn) =>
              drawn && (
                <SvgImage
                  key={drawn}
                  svg={drawn.answer.svg}
                  alt=""
                  style={areaOf(drawn.question.first, drawn.answer.cards.length)}
                  onLoad={() => setLoaded(drawn)}
                />
              ),
          )}
        </div>
      </div>
      {BigInt(summary.cards) > count && <p class="hint">{t("grid-is-cut", amount(count))}</p>}
    </div>
  );
}
