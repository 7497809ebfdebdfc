// All the cards, and one of them large with its back.

import { useState } from "preact/hooks";

import { amount, t } from "../../common/text";
import { useAnswer } from "../../engine/useAnswer";
import { shapeClass } from "../parts/Fan";
import { FaultNotice } from "../parts/FaultNotice";
import { SvgImage } from "../parts/SvgImage";
import type { Good } from "../work/checked";
import type { Deck } from "../work/useDeck";
import { CardInspector } from "./CardInspector";
import { MOST_CELLS, useWindow } from "./useWindow";

export function CardsView({ deck, work, summary }: { deck: Deck } & Good) {
  const [wanted, setWanted] = useState(0n);
  const total = BigInt(summary.cards);
  /** The position of the large card among the chosen ones. */
  const current = wanted < total ? wanted : 0n;
  const count = Math.min(Number(total), MOST_CELLS);
  const [width, height] = summary.cardSize;
  const grid = useWindow({
    count,
    // Wide cards need wider cells, to be read.
    leastWidth: (innerWidth < 640 ? 72 : 92) * Math.max(1, Math.min(1.6, width / height)),
    shape: width / height,
    caption: 0,
  });
  const { last, fault, isCurrent } = useAnswer(work, {
    ask: "faces",
    first: String(grid.first),
    count: grid.count,
  });
  const firstDrawn = Number(last?.question.first);

  function select(position: bigint) {
    setWanted(position);
    grid.reveal(Number(position));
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
    if (!step) return;
    event.preventDefault();
    select(BigInt(Math.max(0, Math.min(count - 1, Number(current) + step))));
  }

  const positions = Array.from({ length: grid.count }, (_, index) => grid.first + index);
  return (
    <div class={`cards-view ${shapeClass(summary)}`}>
      <div class="cards-column">
        {fault && <FaultNotice fault={fault} place="preview" />}
        <div
          id="cards"
          class="scroller"
          role="listbox"
          tabIndex={0}
          aria-label={t("all-the-cards")}
          aria-busy={!isCurrent}
          aria-activedescendant={positions.includes(Number(current)) ? `card-at-${current}` : undefined}
          onKeyDown={onKeyDown}
          {...grid.scroller}
        >
          <div style={{ height: grid.height }}>
            {positions.map((position) => {
              const face = last?.answer[position - firstDrawn];
              return (
                <div
                  key={position}
                  id={`card-at-${position}`}
                  class="card"
                  role="option"
                  aria-label={
                    face ? t("card-label", { number: face.number, shows: face.label }) : t("drawing")
                  }
                  aria-selected={position === Number(current)}
                  aria-posinset={position + 1}
                  aria-setsize={count}
                  style={grid.placeOf(position)}
                  onClick={() => setWanted(BigInt(position))}
                >
                  {face && <SvgImage svg={face.svg} alt="" />}
                </div>
              );
            })}
          </div>
        </div>
        {total > count && <p class="hint">{t("grid-is-cut", amount(count))}</p>}
      </div>
      <CardInspector deck={deck} work={work} summary={summary} position={current} onGoTo={select} />
    </div>
  );
}
