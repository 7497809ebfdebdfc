// What a deck keeps when its list makes another game.

import type { BuiltInDeck, Change, Values } from "../../engine/types";
import { LIST_KEYS } from "../symbols/list";
import { isTable, valueAt } from "../work/values";

type Game = Pick<BuiltInDeck, "name" | "game" | "usual">;

/** A size, and a shop with its sizes, were chosen for one game's cards. */
const OF_THE_CARDS = ["card_size", "preset", "tts_folder"];
/** The same goes for these, which are kept beside a deck. */
export const BESIDE_THE_GAME = ["preset", "tts_folder", "lesson.decks", "worksheet.count"];

/** The changes that give the built-in spec of `to` all that it can use of these values of `from`. */
export function carried(values: Values, from: Game, to: Game): Change[] {
  function stays(table: string, key: string): boolean {
    if (table === from.game) return LIST_KEYS.some((listKey) => listKey === key);
    if (table !== "print") return table !== "choose";
    const value = valueAt(values, table, key);
    // Flash cards with no backs would have no answers.
    const turnsOff = key in to.usual && value === "none";
    return !OF_THE_CARDS.includes(key) && value !== from.usual[key] && !turnsOff;
  }

  const name = values.name === from.name ? to.name : values.name;
  return Object.entries({ ...values, name, game: to.game }).flatMap(([outer, held]): Change[] => {
    if (!isTable(held)) return [{ table: null, key: outer, value: held ?? null }];
    const table = outer === from.game ? to.game : outer;
    const kept = Object.entries(held).filter(([key]) => stays(outer, key));
    return kept.map(([key, value]) => ({ table, key, value: value ?? null }));
  });
}
