// The drill: as many cards as one can answer in 100 seconds.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { t } from "../../common/text";
import type { Drawn, DrillData, Round } from "../data";
import { Picture, SharedArt } from "../Picture";
import { GrabTable } from "./GrabTable";
import { useEachInTurn } from "./order";

const SECONDS = 100;
const CLOCK_STEP_MS = 200;

export function Drill({ data }: { data: DrillData }) {
  const [round, nextRound] = useEachInTurn(data.rounds);
  const [score, setScore] = useState(0);
  const [last, setLast] = useState<{ round: Round; isRight: boolean }>();
  const clock = useClock();
  const startButton = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    if (!clock.isRunning) startButton.current?.focus();
  }, [clock.isRunning]);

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

  let message = "";
  if (clock.left === 0) message = t("time-up", { score });
  else if (last) message = last.isRight ? t("right") : t("wrong");

  const tone = !clock.isRunning || !last ? "" : last.isRight ? "is-right" : "is-wrong";

  return (
    <div class="game">
      <SharedArt svg={data.art} />
      <div class="game-bar">
        <strong>
          {t("score")} <span id="score">{score}</span>
        </strong>
        <p id="message" class={`verdict ${tone}`} role="status">
          {message}
        </p>
        <strong>
          <span id="time">{clock.left}</span> {t("seconds")}
        </strong>
      </div>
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
          <div class="stack opening">
            {clock.left === 0 && (
              <strong class="final-score" aria-hidden="true">
                {score}
              </strong>
            )}
            <p>
              {t("grab-help")} {t("drill-help")}
            </p>
            <button id="start" class="button main" ref={startButton} onClick={start}>
              {t("start")}
            </button>
          </div>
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

function useClock() {
  const [deadline, setDeadline] = useState<number>();
  const [left, setLeft] = useState(SECONDS);
  const isRunning = deadline !== undefined && left > 0;

  useEffect(() => {
    if (!isRunning) return;
    const tick = () => setLeft(Math.max(0, Math.ceil((deadline - performance.now()) / 1000)));
    const timer = setInterval(tick, CLOCK_STEP_MS);
    return () => clearInterval(timer);
  }, [deadline, isRunning]);

  function start() {
    setDeadline(performance.now() + SECONDS * 1000);
    setLeft(SECONDS);
  }

  return { left, isRunning, start, hasRunOut: () => performance.now() >= (deadline ?? 0) };
}
