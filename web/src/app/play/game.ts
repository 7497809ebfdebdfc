// A whole game at one moment. The engine deals from this.

import { t } from "../../common/text";
import type { Kind } from "../../screens/play/Board";
import { scored, type Scores } from "../../screens/play/scores";
import type { Hashes } from "../work/keptFiles";

/** All that a game is dealt from. */
export interface Source {
  kind: Kind;
  path: string;
  spec: string;
  files: Hashes;
  where: string[];
}

export interface Game extends Scores {
  /** Set by the first move. Until then the game follows the deck and `where`. */
  source?: Source;
  /** What the cards of a new game must show. */
  where: string[];
  seed: number;
  /** The cards on the table before it is filled again. A taken card leaves a null. */
  places: (string | null)[];
  /** The cards that have left the game, in turn. */
  taken: string[];
}

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function newGame({ teams, where }: Pick<Game, "teams" | "where">): Game {
  return { where, seed: newSeed(), places: [], taken: [], teams, scores: [] };
}

/** The game after `cards` have left it, and a team has won or lost some points. No score falls below 0. */
export function settled(game: Game, cards: string[], team: number | undefined, points: number): Game {
  return { ...game, claim: undefined, taken: [...game.taken, ...cards], scores: scored(game, team, points) };
}

/** The set that was last taken from the table. */
export function lastSet({ places, taken }: Game): string[] | undefined {
  const size = places.filter((place) => place === null).length;
  return size > 0 ? taken.slice(-size) : undefined;
}

/** Whether two games are dealt from the same spec and files. */
export function isSameDeck(first: Source, second: Source): boolean {
  const identity = ({ path, spec, files }: Source) =>
    JSON.stringify([path, spec, Object.entries(files).sort()]);
  return identity(first) === identity(second);
}

/** What is said of a claim to one card. */
export function claimText(game: Game, isRight: boolean): string {
  if (game.teams === 1) return isRight ? t("right") : t("wrong");
  return isRight ? t("whose-card") : t("whose-slip");
}
