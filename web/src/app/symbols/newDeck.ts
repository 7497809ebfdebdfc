// Pictures or words that come while no deck can take them start a deck of their own.

import { catalogue } from "../catalogue";
import type { Incoming } from "../work/incoming";
import { openDeck } from "../work/openDeck";
import { addDeck, freshState } from "../work/projects";
import { takeSymbols } from "./taking";

/** Starts a deck for these symbols, and gives its id. */
export async function startDeck(incoming: Incoming): Promise<string> {
  const { name = "", game = "" } = catalogue.decks.find((deck) => deck.hasSymbols) ?? {};
  const { path, spec, files } = await freshState(name);
  const deck = await openDeck(addDeck({ path, spec, files }));
  takeSymbols(deck, game, incoming);
  return deck.id;
}
