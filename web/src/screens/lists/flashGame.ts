// Learning flash cards in rounds. A card is its position in the deck.

import { shuffled } from "../play/order";
import { positions } from "./amounts";

export interface FlashOptions {
  roundSize: number;
  isShuffled: boolean;
  isReversed: boolean;
}

export interface FlashGame {
  options: FlashOptions;
  /** The cards of later rounds. */
  later: number[];
  /** How many cards this round began with. */
  dealt: number;
  /** Those that are not yet known, from the top. */
  pile: number[];
  /** Those that had to come again. */
  missed: number[];
}

export function newFlashGame(count: number, options: FlashOptions): FlashGame {
  const later = options.isShuffled ? shuffled(positions(count)) : positions(count);
  return nextRound({ options, later, dealt: 0, pile: [], missed: [] });
}

export function nextRound(game: FlashGame): FlashGame {
  const { later, options } = game;
  return withRound({ ...game, later: later.slice(options.roundSize) }, later.slice(0, options.roundSize));
}

export function withRound(game: FlashGame, pile: number[]): FlashGame {
  return { ...game, dealt: pile.length, pile, missed: [] };
}

/** A known card leaves the pile, and any other goes under it. */
export function answered(game: FlashGame, isKnown: boolean): FlashGame {
  const [top, ...rest] = game.pile;
  if (top === undefined || isKnown) return { ...game, pile: rest };
  return { ...game, pile: [...rest, top], missed: [...new Set([...game.missed, top])] };
}
