// The built-in decks, the print options and the built-in shapes, as the engine listed them.

import { gzippedText } from "../common/gzipped";
import { wordingOr } from "../common/text";
import type { BuiltInDeck, Catalogue, Values } from "../engine/types";

export const catalogue = JSON.parse(gzippedText("catalogue")) as Catalogue;

export function builtInDeck(name: string): BuiltInDeck | undefined {
  return catalogue.decks.find((deck) => deck.name === name);
}

/** The decks that can be made from a list. Those of questions and answers come first. */
export const listDecks = catalogue.decks
  .filter((deck) => deck.hasSymbols)
  .sort((one, other) => Number(other.hasRows) - Number(one.hasRows));

/** The one among them whose game a spec has. */
export function listDeckOf({ game }: Values): BuiltInDeck | undefined {
  return listDecks.find((deck) => typeof game === "string" && deck.game === game.toLowerCase());
}

/** A deck's title on the page. That of a built-in deck is translated, unless the user has changed it. */
export function shownTitle({ name, title }: { name: string; title: string }): string {
  return builtInDeck(name)?.title === title ? wordingOr(`title-${name}`, title) : title;
}
