// Files that a spec names and that did not come with it, as after a shared link.

import type { Deck } from "./useDeck";
import { type NamedPath, namedPaths, valueAt, withPaths } from "./values";

/** Every text of the spec that could be the path of such a file. */
export function lackingFiles(deck: Deck): NamedPath[] {
  return namedPaths(deck.values).filter(({ path }) => !deck.project.files.has(path));
}

/** Puts `file` in the place of the one that is lacking, and keeps the rest of its key's value. */
export function supply(deck: Deck, lacking: NamedPath, file: File): void {
  const value = valueAt(deck.values, lacking.table, lacking.key) ?? lacking.path;
  deck.setFile(lacking, file, (supplied) =>
    withPaths(value, (path) => (path === lacking.path ? supplied : path)),
  );
}
