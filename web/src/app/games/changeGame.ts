// A deck as another game from the same list.

import { edited } from "../../engine/editor";
import type { Work } from "../../engine/requests";
import type { BuiltInDeck } from "../../engine/types";
import { builtInDeck, listDeckOf } from "../catalogue";
import { type Loaded, type OpenDeck, openDeck } from "../work/openDeck";
import { copyDeck } from "../work/projects";
import { stem } from "../work/values";
import { BESIDE_THE_GAME, carried } from "./carried";

/** The deck's work as the game of this built-in deck. */
export async function asGame({ work, values }: Loaded, to: BuiltInDeck): Promise<Work> {
  const from = listDeckOf(values);
  if (!from || from === to) return work;
  const { spec } = await edited(to.spec, carried(values, from, to));
  return { ...work, spec, path: stem(work.path) === from.name ? `${to.name}.toml` : work.path };
}

/** Changes the game in one step, and gives the deck that has it. A built-in deck keeps its own, so that is a copy. */
export async function changeGame(open: OpenDeck, to: BuiltInDeck): Promise<OpenDeck> {
  await open.settled();
  if (listDeckOf(open.loaded.values) === to) return open;
  const deck = builtInDeck(open.id) ? await openDeck(copyDeck(open.history)) : open;
  const beside = Object.fromEntries(BESIDE_THE_GAME.map((key) => [key, ""]));
  await deck.revise(undefined, async (now) => ({ text: await asGame(now, to), changes: [], beside }));
  return deck;
}
