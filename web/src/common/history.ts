// A value with the steps that led to it, to undo and to redo. It is plain JSON, and small enough to store.

/** Puts a text in place of the characters from a start to an end. */
type Splice = [number, number, string];

/** A way from one version of the value to a neighbouring one. */
export interface Step {
  /** Where the user made the change. */
  place: string;
  /** What to change in the JSON of each field. */
  splices: Record<string, Splice>;
}

export interface History<T> {
  now: T;
  /** In both, the step nearest to `now` comes last. */
  past: Step[];
  future: Step[];
}

export function startedWith<T>(now: T): History<T> {
  return { now, past: [], future: [] };
}

/** The history after a change. One that changes nothing is no step. */
export function recorded<T extends object>(history: History<T>, next: T, place = ""): History<T> {
  const step = stepBetween(next, history.now, place);
  if (Object.keys(step.splices).length === 0) return history;
  return { now: next, past: [...history.past, step], future: [] };
}

export function undone<T extends object>(history: History<T>): History<T> {
  const step = history.past.at(-1);
  if (!step) return history;
  const now = after(history.now, step);
  const back = stepBetween(now, history.now, step.place);
  return { now, past: history.past.slice(0, -1), future: [...history.future, back] };
}

export function redone<T extends object>(history: History<T>): History<T> {
  return reversed(undone(reversed(history)));
}

function reversed<T>({ now, past, future }: History<T>): History<T> {
  return { now, past: future, future: past };
}

/** Without the oldest steps, so that the others take at most this many characters. */
export function shortened<T>(history: History<T>, characters: number): History<T> {
  let room = characters;
  const fitting = history.past.toReversed().findIndex((step) => (room -= JSON.stringify(step).length) < 0);
  return fitting < 0 ? history : { ...history, past: history.past.slice(history.past.length - fitting) };
}

function jsonOf(value: object, field: string): string {
  return JSON.stringify((value as Record<string, unknown>)[field] ?? null);
}

function stepBetween(from: object, to: object, place: string): Step {
  const splices: Step["splices"] = {};
  for (const field of Object.keys({ ...from, ...to })) {
    const [before, wanted] = [jsonOf(from, field), jsonOf(to, field)];
    if (before !== wanted) splices[field] = spliceBetween(before, wanted);
  }
  return { place, splices };
}

/** It cuts no word in two, so that a file's hash can be found in a stored step. */
function spliceBetween(from: string, to: string): Splice {
  const isInWord = (unit = "") => /[\w\uD800-\uDFFF-]/.test(unit);
  const shortest = Math.min(from.length, to.length);
  let start = 0;
  while (start < shortest && from[start] === to[start]) start++;
  while (isInWord(from[start - 1])) start--;
  let end = 0;
  while (start + end < shortest && from[from.length - 1 - end] === to[to.length - 1 - end]) end++;
  while (isInWord(from[from.length - end])) end--;
  return [start, from.length - end, to.slice(start, to.length - end)];
}

function after<T extends object>(value: T, step: Step): T {
  const changed = Object.entries(step.splices).map(([field, [start, end, text]]) => {
    const json = jsonOf(value, field);
    return [field, JSON.parse(json.slice(0, start) + text + json.slice(end)) ?? undefined] as const;
  });
  return { ...value, ...Object.fromEntries(changed) };
}
