// An entry of the spec's [shapes], which is a picture alone, or a table with a picture and its settings.

import type { Value, Values } from "../../engine/answers";
import { scaledDown } from "./photos";
import type { Deck } from "./useDeck";
import { isTable, type Key, valueAt } from "./values";

export function shapeKey(shape: string): Key {
  return { table: "shapes", key: shape };
}

/** A shape's entry as a table, however the spec writes it. */
export function shapeSettings(values: Values, shape: string): Values {
  const entry = valueAt(values, "shapes", shape);
  if (!isTable(entry)) return { picture: entry };
  const { key_colour, ...settings } = entry;
  return { key_color: key_colour, ...settings };
}

/** The shortest entry that holds these settings. Null if there are none. */
function entryOf(settings: Values): Value | null {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== "");
  if (given.some(([key]) => key !== "picture")) return Object.fromEntries(given);
  return given[0]?.[1] ?? null;
}

/** Changes some of a shape's settings. An empty text takes one out. */
export function changeShape(deck: Deck, shape: string, changed: Values): void {
  deck.revise(shapeKey(shape), ({ values, files }) => {
    const value = entryOf({ ...shapeSettings(values, shape), ...changed });
    return Promise.resolve({ changes: [{ ...shapeKey(shape), value }], files });
  });
}

/** Gives a shape a file. Its key colour was one of the last picture's, and so goes. */
export function setShapeFile(deck: Deck, shape: string, file: File): void {
  const settings = shapeSettings(deck.values, shape);
  deck.setFile(
    shapeKey(shape),
    () => scaledDown(file),
    (picture) => entryOf({ ...settings, picture, key_color: "" }) ?? picture,
  );
}
