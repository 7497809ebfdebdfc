// A game of Planet at one moment. A card is its position in the deck.

import { shuffled } from "../play/order";
import { scored, type Scores } from "../play/scores";
import { TABLE_SIZE } from "./planetRules";

export interface PlanetGame extends Scores {
  table: number[];
  /** The cards that lie face down. The first is dealt next. */
  stock: number[];
  /** The cards that were taken last. */
  last?: number[];
}

export function newPlanetGame(cards: number, teams: number): PlanetGame {
  const deck = shuffled(Array.from({ length: cards }, (_, card) => card));
  return { table: deck.slice(0, TABLE_SIZE), stock: deck.slice(TABLE_SIZE), teams, scores: [] };
}

/** The game after these cards of the table have gone to a team, or to nobody. New cards take their places. */
export function afterTaking(game: PlanetGame, cards: number[], team: number | undefined): PlanetGame {
  const stock = [...game.stock];
  const table = game.table.flatMap((card) => (cards.includes(card) ? (stock.shift() ?? []) : card));
  return { teams: game.teams, table, stock, last: cards, scores: scored(game, team, cards.length) };
}
