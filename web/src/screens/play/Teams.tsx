// A whole game's scores and buttons. When cards are won or lost, the teams become buttons that say whose they are.

import "./teams.css";

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import { MOST_TEAMS, type Scores, scoresOf } from "./scores";

interface Props {
  game: Scores;
  /** How many cards are still to be dealt. */
  left: number;
  /** Hears whose the game's claim is: a team, or no one. */
  onTeam: (team: number | undefined) => void;
  onHint: () => void;
  /** More buttons, for while nothing is claimed. */
  children?: ComponentChildren;
}

export function Teams({ game, left, onTeam, onHint, children }: Props) {
  const nextButton = useRef<HTMLButtonElement>(null);
  const isClaimed = game.claim !== undefined;
  const isAlone = game.teams === 1;
  const isAsking = isClaimed && !isAlone;

  useLayoutEffect(() => nextButton.current?.focus(), [isClaimed]);
  useKeys((key) => {
    if (key === "?" && !isClaimed) onHint();
    if (!isAsking || !/^\d$/.test(key)) return;
    if (key === "0") onTeam(undefined);
    else if (Number(key) <= game.teams) onTeam(Number(key) - 1);
  });

  return (
    <>
      <div id="teams" class={isAsking ? "teams asking" : "teams"} role="group" aria-label={t("scores")}>
        {scoresOf(game).map((score, team) => (
          <button key={team} aria-disabled={!isAsking} onClick={() => isAsking && onTeam(team)}>
            <span class="name">{isAlone ? t("cards-won") : t("team", { number: team + 1 })}</span>
            <span class="number" aria-hidden="true">
              {team + 1}
            </span>{" "}
            <strong>{score}</strong>
          </button>
        ))}
      </div>
      {isAsking && (
        <button id="nobody" class="button" onClick={() => onTeam(undefined)}>
          {t("nobody")} <kbd>0</kbd>
        </button>
      )}
      {isClaimed && isAlone && (
        <button id="next" class="button is-on" ref={nextButton} onClick={() => onTeam(0)}>
          {t("next-card")} <kbd>↵</kbd>
        </button>
      )}
      {!isClaimed && (
        <>
          <button id="hint" class="button" onClick={onHint}>
            {t("hint")} <kbd>?</kbd>
          </button>
          {children}
        </>
      )}
      <span id="left">{t("cards-left", { count: left })}</span>
    </>
  );
}

export function TeamCount({ teams, onTeams }: { teams: number; onTeams: (teams: number) => void }) {
  const usesKeys = useRef(false);

  function choose(list: HTMLSelectElement) {
    // After a click, the arrow keys belong to the game.
    if (!usesKeys.current) list.blur();
    onTeams(Number(list.value));
  }

  return (
    <select
      aria-label={t("teams")}
      value={teams}
      onKeyDown={() => (usesKeys.current = true)}
      onPointerDown={() => (usesKeys.current = false)}
      onChange={(event) => choose(event.currentTarget)}
    >
      {Array.from({ length: MOST_TEAMS }, (_, index) => (
        <option key={index} value={index + 1}>
          {t("team-count", { count: index + 1 })}
        </option>
      ))}
    </select>
  );
}

/** Who has won, in words. */
export function result(game: Scores): string {
  const scores = scoresOf(game);
  const best = Math.max(...scores);
  const winners = scores.flatMap((score, team) => (score === best ? [team + 1] : []));
  if (scores.length === 1) return t("over-alone", { count: best });
  return t("over-teams", { winners: winners.length, teams: winners.join(", "), count: best });
}
