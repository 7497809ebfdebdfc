// All the cards, and one of them large with its back.

import { useState } from "preact/hooks";

import { t } from "../../common/text";
import { shapeClass } from "../parts/Fan";
import type { Good } from "../work/checked";
import type { Deck } from "../work/useDeck";
import { CardGrid, useCardGrid } from "./CardGrid";
import { CardInspector } from "./CardInspector";

export function CardsView({ deck, ...good }: { deck: Deck } & Good) {
  const [wanted, setWanted] = useState(0n);
  /** The position of the large card among the chosen ones. */
  const current = wanted < BigInt(good.summary.cards) ? wanted : 0n;
  // The cards need not wait until the deck is checked. With files, that would only hold up a download.
  const work = deck.fault || deck.work.files.size > 0 ? good.work : deck.work;
  const grid = useCardGrid({ ...good, work }, innerWidth < 640 ? 72 : 92);

  function goTo(position: bigint) {
    setWanted(position);
    grid.reveal(Number(position));
  }

  return (
    <div class={`cards-view ${shapeClass(good.summary)}`}>
      <CardGrid
        summary={good.summary}
        grid={grid}
        fault={deck.fault || work !== good.work ? undefined : grid.faces.fault}
        label={t("all-the-cards")}
        current={current}
        onCurrent={setWanted}
      />
      <CardInspector deck={deck} work={work} summary={good.summary} position={current} onGoTo={goTo} />
    </div>
  );
}
