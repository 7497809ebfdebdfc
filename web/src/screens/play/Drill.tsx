// The drill: as many cards as one can answer in 100 seconds.

import { useState } from "preact/hooks";

import { t } from "../../common/text";
import type { DrillData, Round } from "../data";
import { SharedArt } from "../Picture";
import { GrabTable } from "./GrabTable";
import { useEachInTurn } from "./order";
import { Opening, ScoreBar } from "./Timed";
import { useClock } from "./useClock";
import { type Explain, WhyGrab, WhyPlace } from "./Why";

export function Drill({ data, draw }: { data: DrillData; draw?: Explain }) {
  const [round, nextRound] = useEachInTurn(data.rounds);
  const [score, setScore] = useState(0);
  const [last, setLast] = useState<{ round: Round; grabbed: number; isRight: boolean }>();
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
    setLast({ round, grabbed: object, isRight });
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
        {clock.isRunning && (
          <WhyPlace>
            {last && !last.isRight && (
              <WhyGrab
                round={last.round}
                grabbed={last.grabbed}
                objects={data.objects}
                draw={draw}
                opening={t("missed")}
              />
            )}
          </WhyPlace>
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
