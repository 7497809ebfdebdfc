// The drill: as many cards as one can answer in 100 seconds.

import { useState } from "preact/hooks";

import { t } from "../../common/text";
import type { Drawn, DrillData, Round } from "../data";
import { Picture, SharedArt } from "../Picture";
import { GrabTable } from "./GrabTable";
import { useEachInTurn } from "./order";
import { Opening, ScoreBar } from "./Timed";
import { useClock } from "./useClock";

export function Drill({ data }: { data: DrillData }) {
  const [round, nextRound] = useEachInTurn(data.rounds);
  const [score, setScore] = useState(0);
  const [last, setLast] = useState<{ round: Round; isRight: boolean }>();
  const clock = useClock();

  function start() {
    setScore(0);
    setLast(undefined);
    nextRound();
    clock.start();
  }

  function grab(object: number) {
    if (clock.hasRunOut()) return;
    const isRight = object === round.answer;
    setScore(Math.max(0, score + (isRight ? 1 : -1)));
    setLast({ round, isRight });
    nextRound();
  }

  const verdict = last && { text: last.isRight ? t("right") : t("wrong"), isRight: last.isRight };

  return (
    <div class="game">
      <SharedArt svg={data.art} />
      <ScoreBar score={score} secondsLeft={clock.left} verdict={verdict} />
      <GrabTable
        objects={data.objects}
        round={clock.isRunning ? round : undefined}
        isLocked={!clock.isRunning}
        onGrab={grab}
      >
        {clock.isRunning && last && !last.isRight && (
          <Missed round={last.round} answer={data.objects[last.round.answer]} />
        )}
        {!clock.isRunning && (
          <Opening finalScore={clock.left === 0 ? score : undefined} onStart={start}>
            {t("grab-help")} {t("drill-help")}
          </Opening>
        )}
      </GrabTable>
    </div>
  );
}

/** The card that was answered wrongly, with its right object. */
function Missed({ round, answer }: { round: Round; answer: Drawn | undefined }) {
  return (
    <figure id="missed" data-number={round.number}>
      <div class="tile">
        <Picture svg={round.picture} />
      </div>
      {answer && (
        <div class="tile right" role="img" aria-label={answer.label}>
          <Picture svg={answer.picture} />
        </div>
      )}
      <figcaption role="status">{t("missed", { reason: round.reason })}</figcaption>
    </figure>
  );
}
