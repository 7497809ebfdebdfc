// A game of Solitaire at one moment. A set is its depth in each of the three piles.

import type { SolitaireDeal } from "../../engine/types";

export interface SolitaireGame {
  /** It is kept whole, so that a game goes on whatever deals its screen gets later. */
  deal: SolitaireDeal;
  /** The sets that were taken, in turn. */
  taken: number[][];
  /** Whether the player stopped while a set was left. */
  gaveUp?: boolean;
}

/** The depth of each pile's top card, once these sets are taken. */
export function tops(taken: number[][]): number[] {
  return taken.at(-1)?.map((depth) => depth + 1) ?? [0, 0, 0];
}

/** The sets that can still be taken, the nearest first. */
export function setsLeft({ deal, taken }: SolitaireGame): number[][] {
  const from = tops(taken);
  const thrown = (set: number[]) => set.reduce((sum, depth) => sum + depth);
  const left = deal.sets.filter((set) => set.every((depth, pile) => depth >= (from[pile] ?? 0)));
  return left.sort((one, other) => thrown(one) - thrown(other));
}

export function isOver(game: SolitaireGame): boolean {
  return Boolean(game.gaveUp) || setsLeft(game).length === 0;
}
