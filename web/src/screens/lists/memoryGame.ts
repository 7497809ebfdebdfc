// A game of memory. A card is its number, and a place is a position on the table.

import type { MemoryCard } from "../../engine/types";
import { shuffled } from "../play/order";
import { positions } from "./amounts";

type Card = Pick<MemoryCard, "number" | "partners">;

export interface MemoryOptions {
  pairs: number;
  teams: number;
}

export interface MemoryGame {
  options: MemoryOptions;
  cards: string[];
  /** For each place, the team that has won its card. */
  owners: (number | null)[];
  /** The places that were turned in this turn. Two stay until the next turn begins. */
  open: number[];
  turns: number;
  /** The team whose turn it is. */
  team: number;
}

export function newMemoryGame(pairs: Card[][], options: MemoryOptions): MemoryGame {
  const cards = shuffled(shuffled(pairs).slice(0, options.pairs).flat()).map((card) => card.number);
  return { options, cards, owners: cards.map(() => null), open: [], turns: 0, team: 0 };
}

/** Whether two cards that are no pair lie face up. */
export function showsMiss({ open, owners }: MemoryGame): boolean {
  return open.length === 2 && open.every((place) => owners[place] === null);
}

/** The game after a tap on the `card` at this place. */
export function tapped(game: MemoryGame, place: number, card: Card): MemoryGame {
  const { cards, owners, open, team, options } = game;
  if (owners[place] !== null || open.includes(place)) return showsMiss(game) ? { ...game, open: [] } : game;
  const [first] = open;
  if (first === undefined || open.length === 2) return { ...game, open: [place] };
  const turned = { ...game, open: [first, place], turns: game.turns + 1 };
  if (!card.partners.includes(cards[first] ?? "")) return { ...turned, team: (team + 1) % options.teams };
  return { ...turned, owners: owners.map((owner, at) => (turned.open.includes(at) ? team : owner)) };
}

/** The pairs that each team has won. */
export function pairsWon({ owners, options }: MemoryGame): number[] {
  return positions(options.teams).map((team) => owners.filter((owner) => owner === team).length / 2);
}

export function isOver({ owners }: MemoryGame): boolean {
  return !owners.includes(null);
}
