// Sets, planets and comets, from the cards' values. A card is its position in the deck.

/** Each card's value of each feature, from 0 to 2. */
export type Values = number[][];

export type Kind = "set" | "planet" | "comet";

export const TABLE_SIZE = 9;

/** The card that makes a set with these two. */
export function third(values: Values, [first = 0, second = 0]: number[]): number {
  const wanted = values[first]?.map((value, at) => (6 - value - (values[second]?.[at] ?? 0)) % 3);
  return values.findIndex((card) => card.every((value, at) => value === wanted?.[at]));
}

/** How many of these cards have each value of a feature. */
export function counts(values: Values, cards: number[], feature: number): number[] {
  return [0, 1, 2].map((value) => cards.filter((card) => values[card]?.[feature] === value).length);
}

/** Whether a feature with these counts passes, in a set or in a comet. */
export function passes([first = 0, ...others]: number[]): boolean {
  return others.every((count) => count % 3 === first % 3);
}

/** Four cards as two pairs, in each of the three ways. */
export function pairings([a = 0, b = 0, c = 0, d = 0]: number[]): number[][][] {
  return [
    [
      [a, b],
      [c, d],
    ],
    [
      [a, c],
      [b, d],
    ],
    [
      [a, d],
      [b, c],
    ],
  ];
}

function hands(cards: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return cards.flatMap((first, at) => hands(cards.slice(at + 1), size - 1).map((rest) => [first, ...rest]));
}

export function setAmong(values: Values, cards: number[]): number[] | undefined {
  return hands(cards, 3).find((hand) => third(values, hand) === hand[2]);
}

/** Two pairs among these cards that need the same card, one pair after the other. */
export function pairsAmong(values: Values, cards: number[]): number[] | undefined {
  const needOneCard = ([one = [], other = []]: number[][]) => third(values, one) === third(values, other);
  return hands(cards, 4).flatMap(pairings).find(needOneCard)?.flat();
}

export function isComet(values: Values, cards: number[]): boolean {
  const features = values[0] ?? [];
  return cards.length === TABLE_SIZE && features.every((_, at) => passes(counts(values, cards, at)));
}

/** Something that can be taken from the table: a set if there is one, or else a planet, or else the comet. */
export function takeable(values: Values, table: number[]): number[] | undefined {
  return setAmong(values, table) ?? pairsAmong(values, table) ?? (isComet(values, table) ? table : undefined);
}

/** What so many cards would be. */
export function kindOf(cards: unknown[]): Kind {
  if (cards.length === TABLE_SIZE) return "comet";
  return cards.length === 3 ? "set" : "planet";
}
