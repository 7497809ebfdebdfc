// Pictures or words that come while no deck can take them start a deck of their own.

import { listDecks } from "../catalogue";
import type { Incoming } from "../work/incoming";
import { openDeck } from "../work/openDeck";
import { addDeck, freshState } from "../work/projects";
import { takeSymbols } from "./taking";

/** Starts a deck for a list, and gives its id. */
export async function startDeck(incoming?: Incoming): Promise<string> {
  const { name = "", game = "" } = listDecks[0] ?? {};
  const { path, spec, files } = await freshState(name);
  const deck = await openDeck(addDeck({ path, spec, files }));
  if (incoming) takeSymbols(deck, game, incoming);
  return deck.id;
}
