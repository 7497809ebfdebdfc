// Solitaire's three piles, each spread out from its top card. No card ever moves.

import { useArrowGrid } from "../../common/keys";
import { t } from "../../common/text";
import type { Face } from "../../engine/types";
import { Picture } from "../Picture";
import { CARD_SHAPE, FittedGrid } from "../play/FittedGrid";
import { tops } from "./solitaireGame";

interface Props {
  piles: Face[][];
  /** The sets that are gone. Their cards show their number. */
  taken: number[][];
  /** For each pile, the depth of the card that is picked, or that is pointed out. */
  picked: (number | undefined)[];
  marked: (number | undefined)[];
  isWrong: boolean;
  onPick?: (pile: number, depth: number) => void;
}

export function Piles({ piles, taken, picked, marked, isWrong, onPick }: Props) {
  const { grid, cell } = useArrowGrid();
  const from = tops(taken);
  return (
    <div id="piles" {...grid}>
      {piles.map((faces, pile) => (
        <FittedGrid
          key={pile}
          id={`pile-${pile + 1}`}
          label={t("solitaire-pile", { number: pile + 1 })}
          count={faces.length}
          shape={CARD_SHAPE}
        >
          {faces.map((face, depth) => {
            const set = taken.findIndex((each) => each[pile] === depth) + 1;
            const isGone = depth < (from[pile] ?? 0);
            const isPicked = picked[pile] === depth;
            const looks = {
              won: set > 0,
              thrown: set === 0 && depth < (picked[pile] ?? from[pile] ?? 0),
              right: marked[pile] === depth,
              wrong: isPicked && isWrong,
            };
            const classes = Object.entries(looks).flatMap(([look, applies]) => (applies ? [look] : []));
            return (
              <button
                key={face.number}
                class={["tile", ...classes].join(" ")}
                value={face.number}
                aria-label={face.label}
                aria-pressed={isPicked}
                aria-disabled={isGone || !onPick}
                onClick={() => isGone || onPick?.(pile, depth)}
                {...cell(pile * faces.length + depth)}
              >
                <Picture svg={face.picture} />
                {set > 0 && <span class="list-badge" data-number={set} />}
              </button>
            );
          })}
        </FittedGrid>
      ))}
    </div>
  );
}
