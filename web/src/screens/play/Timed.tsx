// What every game against the clock shows: its score and time, and the screen that starts it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../../common/text";

interface BarProps {
  score: number;
  secondsLeft: number;
  /** What is said of the last answer, if there is one. */
  verdict: { text: string; isRight: boolean } | undefined;
}

export function ScoreBar({ score, secondsLeft, verdict }: BarProps) {
  const isOver = secondsLeft === 0;
  const tone = isOver || !verdict ? "" : verdict.isRight ? "is-right" : "is-wrong";
  return (
    <div class="game-bar">
      <strong>
        {t("score")} <span id="score">{score}</span>
      </strong>
      <p id="message" class={`verdict ${tone}`} role="status">
        {isOver ? t("time-up", { score }) : verdict?.text}
      </p>
      <strong>
        <span id="time">{secondsLeft}</span> {t("seconds")}
      </strong>
    </div>
  );
}

interface OpeningProps {
  /** The score of the game that has just ended, if one has. */
  finalScore: number | undefined;
  onStart: () => void;
  /** How to play. */
  children: ComponentChildren;
}

export function Opening({ finalScore, onStart, children }: OpeningProps) {
  const startButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => startButton.current?.focus(), []);
  return (
    <div class="stack opening">
      {finalScore !== undefined && (
        <strong class="final-score" aria-hidden="true">
          {finalScore}
        </strong>
      )}
      <p>{children}</p>
      <button id="start" class="button main" ref={startButton} onClick={onStart}>
        {t("start")}
      </button>
    </div>
  );
}
