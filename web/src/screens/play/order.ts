// Going through rounds in a random order.

import { useState } from "preact/hooks";

export function shuffled<T>(values: T[]): T[] {
  const keyed = values.map((value) => ({ value, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ value }) => value);
}

/**
 * One of the values, and a function that moves on. Each comes once before any comes again, and
 * the first `favoured` come before the rest.
 */
export function useEachInTurn<T>(values: T[], favoured = 0): [T, () => void] {
  const all = () => [...shuffled(values.slice(0, favoured)), ...shuffled(values.slice(favoured))];
  const [waiting, setWaiting] = useState(all);
  const next = () => setWaiting(waiting.length > 1 ? waiting.slice(1) : all());
  // The library never sends a screen with no rounds.
  return [waiting[0] as T, next];
}
