// The built-in decks, the print options and the built-in shapes, as the engine listed them.

import { embedded } from "../common/embedded";
import type { BuiltInDeck, Catalogue } from "../engine/answers";

export const catalogue = embedded<Catalogue>("catalogue");

export function builtInDeck(name: string): BuiltInDeck | undefined {
  return catalogue.decks.find((deck) => deck.name === name);
}
