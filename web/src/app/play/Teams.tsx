// The teams' scores. When cards are won or lost, the teams become buttons that say whose they are.

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";

interface Props {
  scores: number[];
  /** The cards that wait for a team: more than 0 if won, and less if lost. */
  stake: number | undefined;
  /** Hears the team, or nothing if the cards go to no one. */
  onTeam: (team: number | undefined) => void;
}

export function Teams({ scores, stake, onTeam }: Props) {
  const isAsking = stake !== undefined;

  useKeys((key) => {
    if (!isAsking || !/^\d$/.test(key)) return;
    if (key === "0") onTeam(undefined);
    else if (Number(key) <= scores.length) onTeam(Number(key) - 1);
  });

  return (
    <div id="teams" class={isAsking ? "teams asking" : "teams"} role="group" aria-label={t("scores")}>
      {scores.map((score, team) => (
        <button key={team} aria-disabled={!isAsking} onClick={() => isAsking && onTeam(team)}>
          <span>{scores.length > 1 ? t("team", { number: team + 1 }) : t("cards-won")}</span>{" "}
          <strong>{score}</strong>
        </button>
      ))}
      {scores.length > 1 && (
        <button class="nobody" disabled={!isAsking} onClick={() => onTeam(undefined)}>
          {t("nobody")}
        </button>
      )}
    </div>
  );
}

/** Who has won, in words. */
export function result(scores: number[]): string {
  const best = Math.max(...scores);
  const winners = scores.flatMap((score, team) => (score === best ? [team + 1] : []));
  if (scores.length === 1) return t("over-alone", { count: best });
  return t("over-teams", { winners: winners.length, teams: winners.join(", "), count: best });
}
