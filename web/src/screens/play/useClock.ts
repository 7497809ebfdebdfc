// The clock of a practice game.

import { useEffect, useState } from "preact/hooks";

const SECONDS = 100;
const CLOCK_STEP_MS = 200;

export function useClock() {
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
