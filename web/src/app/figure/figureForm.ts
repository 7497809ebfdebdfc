// A figure as it is kept beside the deck, and the changes to it.

import type { FigureForm, Summary } from "../../engine/types";
import type { Beside } from "../work/deckState";

/** These kinds are found among many cards, so they have picks of their own. The others share theirs. */
const AMONG_MANY = ["cap", "table"];

function keyOf(field: string, kind: string): string {
  return field === "cards" && AMONG_MANY.includes(kind) ? "figure.among" : `figure.${field}`;
}

/** The figure of this deck. An empty kind is the picked cards in rows. */
export function figureOf(beside: Beside, { figureKinds, deckSize }: Summary): FigureForm {
  const kind = figureKinds.find((word) => word === beside["figure.kind"]) ?? "";
  const typed = (field: string) => beside[keyOf(field, kind)] ?? "";
  // In a deck of another size, the same numbers are other cards.
  const numbers = (field: string) =>
    typed("deckSize") === deckSize ? typed(field).split(",").filter(Boolean) : [];
  return {
    kind,
    cards: numbers("cards"),
    marked: numbers("marked"),
    across: typed("across"),
    labels: typed("labels"),
  };
}

/** What to keep beside the deck for these changes to its figure. */
export function besideOf(beside: Beside, summary: Summary, changes: Partial<FigureForm>): Beside {
  const { kind } = figureOf(beside, summary);
  const isOfDeck = beside["figure.deckSize"] === summary.deckSize;
  const forgotten = isOfDeck ? {} : { "figure.cards": "", "figure.among": "", "figure.marked": "" };
  const changed = Object.entries(changes).map(
    ([field, value]) => [keyOf(field, kind), String(value)] as const,
  );
  return { ...forgotten, "figure.deckSize": summary.deckSize, ...Object.fromEntries(changed) };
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
