// Every word that a page shows comes from a Fluent file in locales/.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

const LANGUAGE = "en";
const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });

export function addMessages(source: string): void {
  bundle.addResource(new FluentResource(source));
}

/** The message with this id. The build checks that a literal id has one. */
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  // A line break in a locale file only keeps its lines short.
  return pattern ? bundle.formatPattern(pattern, values).replaceAll("\n", " ") : id;
}

/** The message with this id if there is one, so that a new game or option needs none. */
export function wordingOr(id: string, otherwise: string): string {
  return bundle.hasMessage(id) ? t(id) : otherwise;
}

/** A count of any size, for a message: `count` chooses the plural, and `digits` is exact. */
export function amount(count: string | number): { count: number; digits: string } {
  return { count: Number(count), digits: BigInt(count).toLocaleString(LANGUAGE) };
}
