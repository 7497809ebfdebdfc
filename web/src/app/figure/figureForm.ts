// A figure as it is kept beside the deck, and the changes to it.

import type { FigureForm } from "../../engine/types";
import type { Beside } from "../work/deckState";

/** The figure of a deck that has these `kinds`. An empty kind is the picked cards in rows. */
export function figureOf(beside: Beside, kinds: string[]): FigureForm {
  const typed = (key: string) => beside[`figure.${key}`] ?? "";
  const numbers = (key: string) => typed(key).split(",").filter(Boolean);
  return {
    kind: kinds.includes(typed("kind")) ? typed("kind") : "",
    cards: numbers("cards"),
    marked: numbers("marked"),
    across: typed("across"),
    labels: typed("labels"),
  };
}

/** What to keep beside the deck for these changes. */
export function besideOf(changes: Partial<FigureForm>): Beside {
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [`figure.${key}`, String(value)]));
}

export function toggled(cards: string[], card: string): string[] {
  return cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
}

/** Picks a card, or takes it out. Rings stay only on cards that the figure is sure to show. */
export function withPick({ kind, cards, marked }: FigureForm, card: string): Partial<FigureForm> {
  const picked = toggled(cards, card);
  const stays = (other: string) => kind === "grid" || (kind === "" && picked.includes(other));
  return { cards: picked, marked: marked.filter(stays) };
}

/** The cards, with one of them moved by some places. */
export function moved(cards: string[], card: string, by: number): string[] {
  const to = Math.max(0, cards.indexOf(card) + by);
  return cards.filter((other) => other !== card).toSpliced(to, 0, card);
}
