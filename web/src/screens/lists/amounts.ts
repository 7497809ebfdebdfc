// How much of a list to play at once.

/** The `usual` amounts that are less than `all`, and `all` itself unless that is over `most`. */
export function amounts(usual: number[], all: number, most: number): number[] {
  return [...usual.filter((amount) => amount < all), ...(all <= most ? [all] : [])];
}

/** The numbers from 0 to just under `count`. */
export function positions(count: number): number[] {
  return Array.from({ length: count }, (_, position) => position);
}
