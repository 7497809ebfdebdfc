// Judging a claim in bingo.

import type { BingoCall, BingoData } from "../../engine/types";

export interface Claim {
  /** The card's squares, row by row. */
  squares: { square: number; isCalled: boolean }[];
  /** Its full lines. */
  lines: number[][];
  /** The fewest squares that any line lacks. */
  lacks: number;
}

/** What these calls have done to the card whose number was typed. Undefined if there is no such card. */
export function judged(
  data: Pick<BingoData, "cards" | "lines">,
  calls: BingoCall[],
  typed: string,
): Claim | undefined {
  const card = /^\d+$/.test(typed) ? data.cards[Number(typed) - 1] : undefined;
  if (!card) return undefined;
  const called = new Set(calls.map((call) => call.square));
  const squares = card.map((square) => ({ square, isCalled: called.has(square) }));
  const lacking = (line: number[]) => line.filter((place) => !squares[place]?.isCalled).length;
  return {
    squares,
    lines: data.lines.filter((line) => lacking(line) === 0),
    lacks: Math.min(...data.lines.map(lacking)),
  };
}
