// Playing the deck on a screen: a whole game for teams, or practice.

import "./teams.css";

import { useMemo, useRef, useState } from "preact/hooks";

import { useStored } from "../../common/storage";
import { t } from "../../common/text";
import type { Summary } from "../../engine/answers";
import type { Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { Drill } from "../../screens/play/Drill";
import { FindSets } from "../../screens/play/FindSets";
import { MatchDrill } from "../../screens/play/MatchDrill";
import { FaultNotice } from "../parts/FaultNotice";
import { Switcher } from "../parts/Switcher";
import { type Game, MOST_TEAMS, newGame, newSeed } from "./game";
import { GrabGame } from "./GrabGame";
import { MatchGame } from "./MatchGame";
import { SetGame } from "./SetGame";

export function PlayTab({ id, work, summary }: { id: string; work: Work; summary: Summary }) {
  const [mode, setMode] = useState<"game" | "practice">("game");
  // A game's cards mean nothing in a deck with other settings.
  const deck = JSON.stringify([summary.game, summary.deckSize, summary.settings.map(({ value }) => value)]);
  const [stored, setGame] = useStored<Game>(`deckpress game ${id}`, () => newGame(deck, 1));
  const game = useMemo(
    () => (stored.deck === deck ? stored : newGame(deck, stored.scores.length)),
    [stored, deck],
  );
  const screen = useRef<HTMLDivElement>(null);
  const teams = game.scores.length;

  function restart(count: number) {
    const isUnderWay = game.taken.length > 0 && !game.isOver;
    // A refusal draws the list of teams again, as it was.
    setGame(isUnderWay && !confirm(t("confirm-new-game")) ? { ...game } : newGame(deck, count));
  }

  function toggleFullScreen() {
    void (document.fullscreenElement ? document.exitFullscreen() : screen.current?.requestFullscreen());
  }

  const hasDrill = summary.hasObjects || summary.hasMatches;
  const Whole = summary.hasMatches ? MatchGame : summary.hasObjects ? GrabGame : SetGame;
  return (
    <div class="play-tab" ref={screen}>
      <div class="play-bar">
        <Switcher
          label={t("play-modes")}
          views={{ game: t("whole-game"), practice: hasDrill ? t("drill") : t("find-all") }}
          current={mode}
          onSwitch={setMode}
        />
        {mode === "game" && (
          <>
            <select
              aria-label={t("teams")}
              value={teams}
              onChange={(event) => restart(Number(event.currentTarget.value))}
            >
              {Array.from({ length: MOST_TEAMS }, (_, index) => (
                <option key={index} value={index + 1}>
                  {t("team-count", { count: index + 1 })}
                </option>
              ))}
            </select>
            <button class="button" onClick={() => restart(teams)}>
              {t("new-game")}
            </button>
          </>
        )}
        {document.fullscreenEnabled && (
          <button class="button full-screen" onClick={toggleFullScreen}>
            {t("full-screen")}
          </button>
        )}
      </div>
      {mode === "game" ? (
        <Whole key={game.seed} work={work} game={game} onChange={setGame} />
      ) : (
        <Practice work={work} />
      )}
    </div>
  );
}

/** The same screens as the small play page has. */
function Practice({ work }: { work: Work }) {
  const [seed] = useState(newSeed);
  const { answer, fault } = useAnswer(work, { ask: "rounds", seed });
  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!answer) return null;
  if (answer.screen === "match") return <MatchDrill data={answer} />;
  return answer.screen === "drill" ? <Drill data={answer} /> : <FindSets data={answer} />;
}
