// The games in progress, which the browser keeps. They hold positions, and none of a list's words.

import { load, store, useStorage } from "../../common/storage";

const KEY = "deckpress list games";
const MOST_GAMES = 20;

interface Kept {
  version: 1;
  /** Each after its deck's fingerprint. The latest comes first. */
  games: [string, unknown][];
}

/** A short name for any JSON value: its FNV-1a hash. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A deck's game. `shape` is all that its positions rely on, so a deck of another shape starts afresh. */
export function useKept<T>(deck: string, shape: unknown): [T | undefined, (game: T) => void] {
  useStorage();
  const id = fingerprint([deck, shape]);
  const games = () => load<Kept>(KEY)?.games ?? [];

  function keep(game: T) {
    const others = games().filter(([other]) => other !== id);
    store(KEY, { version: 1, games: [[id, game], ...others.slice(0, MOST_GAMES - 1)] } satisfies Kept);
  }

  return [games().find(([other]) => other === id)?.[1] as T | undefined, keep];
}
