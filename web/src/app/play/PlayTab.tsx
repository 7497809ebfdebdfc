// Playing the deck on a screen: a whole game for teams, or practice.

import "./teams.css";

import { useMemo, useRef, useState } from "preact/hooks";

import { useStored } from "../../common/storage";
import { t } from "../../common/text";
import type { Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { Drill } from "../../screens/play/Drill";
import { FindSets } from "../../screens/play/FindSets";
import { MatchDrill } from "../../screens/play/MatchDrill";
import { WhereFields } from "../form/WhereFields";
import { Dialog } from "../parts/Dialog";
import { FaultNotice } from "../parts/FaultNotice";
import { Switcher } from "../parts/Switcher";
import type { Good } from "../work/standIn";
import type { Deck } from "../work/useDeck";
import { Explained, Workings } from "./Explained";
import { type Game, MOST_TEAMS, newGame, newSeed } from "./game";
import { GrabGame } from "./GrabGame";
import { MatchGame } from "./MatchGame";
import { SetGame } from "./SetGame";

export function PlayTab({ deck, work: chosen, summary }: { deck: Deck } & Good) {
  // A list of numbers or a sample is for printing, and a game under way must outlive it.
  const { path, spec, files, where } = chosen;
  const work = useMemo(() => ({ path, spec, files, where }), [path, spec, files, where]);
  const [isChoosing, setChoosing] = useState(false);
  const [mode, setMode] = useState<"game" | "practice">("game");
  // A game's cards mean nothing in a deck with other settings, or with other cards chosen.
  const settings = summary.settings.map(({ value }) => value);
  const cards = JSON.stringify([summary.game, summary.deckSize, settings, ...(work.where ?? [])]);
  const [stored, setGame] = useStored<Game>(`deckpress game ${deck.project.id}`, () => newGame(cards, 1));
  const game = useMemo(
    () => (stored.deck === cards ? stored : newGame(cards, stored.scores.length)),
    [stored, cards],
  );
  const screen = useRef<HTMLDivElement>(null);
  const teams = game.scores.length;

  function restart(count: number) {
    const isUnderWay = game.taken.length > 0 && !game.isOver;
    // A refusal draws the list of teams again, as it was.
    setGame(isUnderWay && !confirm(t("confirm-new-game")) ? { ...game } : newGame(cards, count));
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
        {(summary.features.length > 0 || deck.project.where) && (
          <button
            id="some-cards"
            class={work.where ? "button is-on" : "button"}
            onClick={() => setChoosing(true)}
          >
            {t("fold-cards")}
          </button>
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
      {isChoosing && (
        <Dialog title={t("fold-cards")} onClose={() => setChoosing(false)}>
          <WhereFields deck={deck} summary={summary} />
        </Dialog>
      )}
    </div>
  );
}

/** The same screens as the small play page has. */
function Practice({ work }: { work: Work }) {
  const [seed] = useState(newSeed);
  const { last, fault } = useAnswer(work, { ask: "rounds", seed });
  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!last) return null;
  const data = last.answer;
  // A screen keeps the rounds that it began with, so new rounds need a new screen.
  const key = JSON.stringify([last.work.where, last.spoken]);
  if (data.screen === "match") return <MatchDrill key={key} data={data} />;
  if (data.screen === "drill") {
    return <Drill key={key} data={data} draw={(cards) => <Workings work={work} cards={cards} />} />;
  }
  return <FindSets key={key} data={data} explain={(cards) => <Explained work={work} cards={cards} />} />;
}
