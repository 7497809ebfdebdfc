// Two cards whose symbols can be picked, by mouse, by touch, or with the arrows and Enter.

import "./match.css";

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import type { MatchData, MatchRound, SymbolFace } from "../../engine/types";
import { withLabels } from "../Label";
import { Picture } from "../Picture";
import { FittedGrid } from "./FittedGrid";
import { moveFocus } from "./moveFocus";

/** One symbol: its card's side, from the left, and its position on that card. */
export interface Pick {
  side: number;
  symbol: number;
}

export function isMatch(round: MatchRound, { side, symbol }: Pick): boolean {
  return round.answers[side] === symbol;
}

function facesOf(data: MatchData, round: MatchRound): SymbolFace[] {
  return round.cards.flatMap((number) => data.faces.filter((face) => face.number === number));
}

/** What the two cards share, as a sentence. */
export function matchReason(data: MatchData, round: MatchRound): ComponentChildren {
  const labels = facesOf(data, round).map((face, side) => face.symbols[round.answers[side] ?? 0]?.label);
  const [left = "", right = ""] = labels;
  return left === right
    ? withLabels(data, { label: left }, (labels) => t("both-show", labels))
    : withLabels(data, { left, right }, (labels) => t("goes-with", labels));
}

/** Why this symbol is not the match, and what is. */
export function missReason(data: MatchData, round: MatchRound, { side, symbol }: Pick): ComponentChildren {
  const label = facesOf(data, round)[side]?.symbols[symbol]?.label ?? "";
  return [withLabels(data, { label }, (labels) => t("no-partner", labels)), " ", matchReason(data, round)];
}

interface Props {
  data: MatchData;
  round: MatchRound;
  /** Whether the match is pointed out. */
  showsAnswer: boolean;
  /** A pick to point out as wrong. */
  miss: Pick | undefined;
  onPick: (pick: Pick) => void;
}

export function MatchTable({ data, round, showsAnswer, miss, onPick }: Props) {
  const table = useRef<HTMLDivElement>(null);
  const [width, height] = data.cardSize;

  // The symbol that had the focus left with its card.
  useLayoutEffect(() => table.current?.focus({ preventScroll: true }), [round]);

  function mark(pick: Pick): string {
    if (showsAnswer && isMatch(round, pick)) return "right";
    return miss?.side === pick.side && miss.symbol === pick.symbol ? "wrong" : "";
  }

  function onKeyDown(event: KeyboardEvent, pick: Pick) {
    if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    onPick(pick);
  }

  useKeys((key, event) => {
    if (table.current && moveFocus(table.current, key)) event.preventDefault();
  });

  return (
    <FittedGrid id="pair" label={t("pair-label")} count={2} shape={width / height} element={table}>
      {facesOf(data, round).map((face, side) => (
        <div
          key={`${side} ${face.number}`}
          class={data.isRound ? "tile dealt round" : "tile dealt"}
          data-number={face.number}
        >
          <Picture svg={face.picture} />
          <svg
            class="symbols"
            viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
            role="group"
            aria-label={t("card-label", { number: face.number, shows: face.label })}
          >
            {face.symbols.map(({ label, outline }, symbol) => (
              <polygon
                key={symbol}
                class={mark({ side, symbol })}
                points={outline}
                role="button"
                tabindex={0}
                aria-label={label}
                onClick={() => onPick({ side, symbol })}
                onKeyDown={(event) => onKeyDown(event, { side, symbol })}
              />
            ))}
          </svg>
        </div>
      ))}
    </FittedGrid>
  );
}
