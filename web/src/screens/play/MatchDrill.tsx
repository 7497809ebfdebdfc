// As many matches as one can find in 100 seconds.

import { useState } from "preact/hooks";

import { t } from "../../common/text";
import type { MatchData } from "../data";
import { SharedArt } from "../Picture";
import { isMatch, matchReason, MatchTable, missReason, type Pick } from "./MatchTable";
import { useEachInTurn } from "./order";
import { Opening, ScoreBar } from "./Timed";
import { useClock } from "./useClock";

export function MatchDrill({ data }: { data: MatchData }) {
  const [round, nextRound] = useEachInTurn(data.rounds);
  const [score, setScore] = useState(0);
  /** The wrong pick for the cards that are still shown. */
  const [miss, setMiss] = useState<Pick>();
  const [verdict, setVerdict] = useState<{ text: string; isRight: boolean }>();
  const clock = useClock();

  function deal() {
    setMiss(undefined);
    setVerdict(undefined);
    nextRound();
  }

  function start() {
    setScore(0);
    deal();
    clock.start();
  }

  function pick(picked: Pick) {
    if (clock.hasRunOut()) return;
    if (isMatch(round, picked)) {
      deal();
      // A match that was pointed out wins nothing.
      if (miss) return;
      setScore(score + 1);
      setVerdict({ text: `${t("right")} ${matchReason(data, round)}`, isRight: true });
    } else if (!miss) {
      setScore(Math.max(0, score - 1));
      setMiss(picked);
      setVerdict({ text: `${missReason(data, round, picked)} ${t("pick-to-go-on")}`, isRight: false });
    }
  }

  return (
    <div class="game matching">
      <SharedArt svg={data.art} />
      <ScoreBar score={score} secondsLeft={clock.left} verdict={verdict} />
      {clock.isRunning ? (
        <MatchTable data={data} round={round} showsAnswer={miss !== undefined} miss={miss} onPick={pick} />
      ) : (
        <div class="stage">
          <Opening finalScore={clock.left === 0 ? score : undefined} onStart={start}>
            {t("match-help")} {t("match-drill-help")}
          </Opening>
        </div>
      )}
    </div>
  );
}
