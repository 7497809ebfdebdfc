// Every word that a page shows comes from a Fluent file in locales/.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

let bundle = new FluentBundle("en");

/** From now on the page is in this language. Each text in Fluent is laid over those before it. */
export function speak(code: string, layers: string[]): void {
  bundle = new FluentBundle(code, { useIsolating: false });
  for (const layer of layers) bundle.addResource(new FluentResource(layer), { allowOverrides: true });
  document.documentElement.lang = code;
}

/** The code of the page's language, such as `de`. */
export function language(): string {
  return bundle.locales[0] ?? "en";
}

/** The message with this id. The build checks that a literal id has one. */
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  // With a list for its errors, a slip in a user's own message shows in the text, and stops nothing.
  const errors: Error[] = [];
  // A line break in a locale file only keeps its lines short.
  return pattern ? bundle.formatPattern(pattern, values, errors).replaceAll("\n", " ") : id;
}

/** The message with this id if there is one, so that a new game or option needs none. */
export function wordingOr(id: string, otherwise: string, values?: Record<string, FluentVariable>): string {
  return bundle.hasMessage(id) ? t(id, values) : otherwise;
}

/** What the page calls a colour, a shape or another value. A name of the user's own stays as it is. */
export function named(name: string): string {
  return wordingOr(`named-${name}`, name);
}

/** A count of any size, for a message: `count` chooses the plural, and `digits` is exact. */
export function amount(count: string | number): { count: number; digits: string } {
  const exact = BigInt(count);
  // A float loses the last digits of a huge count, and those are what choose a Russian plural.
  const plural = exact > Number.MAX_SAFE_INTEGER ? 1000n + (exact % 1000n) : exact;
  return { count: Number(plural), digits: exact.toLocaleString(language()) };
}
