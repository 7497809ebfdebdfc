// Which of a deck's files its spec uses.

import type { Summary, Values } from "../../engine/answers";
import type { Files } from "../../engine/requests";
import { namedPaths, pathsIn } from "./values";

/** The files that the spec names, and those that the library found in a folder or a list that it names. */
export function usedFiles(files: Files, values: Values, summary: Summary | undefined): string[] {
  const found = summary?.settings.flatMap(({ value }) => pathsIn(value)) ?? [];
  const named = new Set([...namedPaths(values).map(({ path }) => path), ...found]);
  return [...files.keys()].filter((path) => named.has(path));
}
