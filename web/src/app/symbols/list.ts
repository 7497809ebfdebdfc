// A deck's own symbols, as the spec holds them and as a person types them.

import type { Summary, Value, Values } from "../../engine/answers";
import type { Change } from "../../engine/requests";
import { asText, valueAt } from "../work/values";

/** One symbol: its words and pictures, as the spec writes them. */
export type Forms = string[];

/** The keys of the game's table that say where its symbols come from. A spec has one at most. */
export const SOURCES = ["symbols", "folder", "list"] as const;

/** Between the forms on a line. A spreadsheet puts a tab there, which cannot be typed in a browser. */
const BETWEEN_FORMS = " | ";

export function hasSymbols(summary: Summary): boolean {
  return summary.settings.some(({ kind }) => kind === "symbols");
}

/** The user's symbols; none if the built-in ones are used. Only the library can read a folder or a list. */
export function ownSymbols(values: Values, summary: Summary): Forms[] {
  const [written, folder, list] = SOURCES.map((key) => valueAt(values, summary.game, key));
  const read = summary.settings.find(({ kind }) => kind === "symbols")?.value;
  const symbols = written ?? ((folder ?? list) === undefined ? [] : read);
  if (!Array.isArray(symbols)) return [];
  return symbols.map((symbol) => (Array.isArray(symbol) ? symbol : [symbol]).map(asText));
}

/** The changes that make `source` the only one. */
export function sourceChanges(game: string, source: (typeof SOURCES)[number], value: Value | null): Change[] {
  return SOURCES.map((key) => ({ table: game, key, value: key === source ? value : null }));
}

/** The changes that write these symbols into the spec. With none, the built-in ones come back. */
export function symbolChanges(game: string, symbols: Forms[]): Change[] {
  const written = symbols.map((forms) => (forms.length === 1 ? forms.join() : forms));
  return sourceChanges(game, "symbols", written.length > 0 ? written : null);
}

export function fromLines(text: string): Forms[] {
  const rows = text.split(/[\r\n]+/).map((line) => line.replaceAll(BETWEEN_FORMS, "\t").split("\t"));
  const symbols = rows.map((cells) => cells.map((cell) => cell.trim()).filter(Boolean));
  return symbols.filter((forms) => forms.length > 0);
}

export function toLine(forms: Forms): string {
  return forms.join(BETWEEN_FORMS);
}
