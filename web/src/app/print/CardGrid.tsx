// The chosen cards in a grid that scrolls, with one of them current.

import { amount, t } from "../../common/text";
import type { PrintedFace } from "../../engine/types";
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
  const cells = useWindow({
    count: Math.min(Number(summary.cards), MOST_CELLS),
    // Wide cards need wider cells, to be read.
    leastWidth: leastWidth * Math.max(1, Math.min(1.6, width / height)),
    shape: width / height,
    caption: 0,
  });
  const faces = useAnswer(work, { ask: "faces", first: String(cells.first), count: cells.count });
  return { ...cells, faces };
}

interface Props extends Pick<Good, "summary"> {
  grid: ReturnType<typeof useCardGrid>;
  label: string;
  /** The position of the card that the arrow keys move from. */
  current: bigint;
  onCurrent: (position: bigint) => void;
  /** Where several cards can be picked: their numbers, and what a click or the space bar does. */
  picks?: { numbers: string[]; onToggle: (number: string) => void };
}

export function CardGrid({ summary, grid, label, current, onCurrent, picks }: Props) {
  const count = Math.min(Number(summary.cards), MOST_CELLS);
  const { last, fault, isCurrent } = grid.faces;
  const faceAt = (position: number): PrintedFace | undefined =>
    last?.answer[position - Number(last.question.first)];

  function choose(position: number) {
    onCurrent(BigInt(position));
    const face = faceAt(position);
    if (face) picks?.onToggle(face.number);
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
            const face = faceAt(position);
            const isAtCurrent = position === Number(current);
            return (
              <div
                key={position}
                id={`card-at-${position}`}
                class={picks && isAtCurrent ? "card current" : "card"}
                role="option"
                aria-label={face ? t("card-label", { number: face.number, shows: face.label }) : t("drawing")}
                aria-selected={picks ? picks.numbers.includes(face?.number ?? "") : isAtCurrent}
                aria-posinset={position + 1}
                aria-setsize={count}
                style={grid.placeOf(position)}
                onClick={() => choose(position)}
              >
                {face && <SvgImage svg={face.svg} alt="" />}
              </div>
            );
          })}
        </div>
      </div>
      {BigInt(summary.cards) > count && <p class="hint">{t("grid-is-cut", amount(count))}</p>}
    </div>
  );
}
