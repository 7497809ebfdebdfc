// A whole game, as the browser keeps it. The engine deals from this.

import type { Work } from "../../engine/requests";

export const MOST_TEAMS = 6;

export interface Game {
  version: 1;
  /** Says which deck the cards are from. */
  deck: string;
  seed: number;
  /** The cards on the table before it is filled again. A taken card leaves a null. */
  places: (string | null)[];
  /** The cards that have left the game, in turn. */
  taken: string[];
  /** The cards that each team has won. */
  scores: number[];
  isOver: boolean;
}

export interface GameProps {
  work: Work;
  game: Game;
  onChange: (game: Game) => void;
}

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function newGame(deck: string, teams: number): Game {
  const scores = Array<number>(teams).fill(0);
  return { version: 1, deck, seed: newSeed(), places: [], taken: [], scores, isOver: false };
}

/** The scores after one team has won or lost some cards. None falls below 0. */
export function scored(scores: number[], team: number | undefined, cards: number): number[] {
  return scores.map((score, index) => (index === team ? Math.max(0, score + cards) : score));
}
