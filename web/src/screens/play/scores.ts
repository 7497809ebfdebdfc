// The teams of a whole game, and what they have won.

export const MOST_TEAMS = 6;

export interface Scores {
  teams: number;
  /** The cards that each team has won. A team that leaves finds its score when it comes back. */
  scores: number[];
  /** A pick that waits for its team: places on the table, an object, or a side and its symbol. */
  claim?: number[];
}

/** The score of each team that is playing. */
export function scoresOf({ teams, scores }: Scores): number[] {
  return Array.from({ length: teams }, (_, team) => scores[team] ?? 0);
}

/** The scores after a team has won or lost some points. None falls below 0. */
export function scored(game: Scores, team: number | undefined, points: number): number[] {
  const scores = scoresOf({ ...game, teams: Math.max(game.teams, game.scores.length) });
  return scores.map((score, each) => (each === team ? Math.max(0, score + points) : score));
}
