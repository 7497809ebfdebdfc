// What every game against the clock shows: its score and time, and the screen that starts it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../../common/text";
import type { Run } from "./useDrill";

export interface Verdict {
  text: ComponentChildren;
  isRight: boolean;
}

/** A board's controls and message. `verdict` is what is said of the last answer. */
export function timedSide({ score, lastScore, secondsLeft, isOver }: Run, verdict: Verdict | undefined) {
  const controls = (
    <>
      <strong class="figure">
        {t("score")} <span id="score">{score}</span>
      </strong>
      {lastScore !== undefined && (
        <span class="hint">
          {t("last-score")} <b id="last-score">{lastScore}</b>
        </span>
      )}
      <strong>
        <span id="time">{secondsLeft}</span> {t("seconds")}
      </strong>
    </>
  );
  if (isOver) return { controls, message: t("time-up", { score }), tone: "over" } as const;
  return { controls, message: verdict?.text, tone: verdict?.isRight ? "is-right" : "is-wrong" } as const;
}

export function Opening({ run, onStart }: { run: Run; onStart: () => void }) {
  const startButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => startButton.current?.focus(), []);
  return (
    <div class="stack opening">
      <p>
        {run.isOver && t("score")}
        <strong>{run.isOver ? run.score : `${run.secondsLeft} ${t("seconds")}`}</strong>
      </p>
      <button
        id="start"
        class="button main"
        ref={startButton}
        aria-disabled={!run.canStart}
        onClick={() => run.canStart && onStart()}
      >
        {t("start")}
      </button>
    </div>
  );
}
