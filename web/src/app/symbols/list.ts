// A deck's list as rows that can be changed, and the keys of the spec that hold them.

import type { Change, ListCell, ListTable, Summary, Value, Values } from "../../engine/types";
import { plainPath, READ_BY_LIBRARY, stem, valueAt } from "../work/values";

export interface Row {
  cells: ListCell[];
  isChosen: boolean;
}

/** A list as the key `symbols` can hold it. Rows and columns count from 0. */
export interface Grid {
  heading?: ListCell[];
  rows: Row[];
  /** The columns that are on the cards, the question first. */
  chosen: number[];
}

/** Where a cell is. */
export interface Spot {
  row: number;
  column: number;
}

/** The row of a spot in the heading. */
export const HEADING = -1;
export const NO_ROWS: Grid = { rows: [], chosen: [] };

/** The keys of the game's table that say where its list is. A spec has one at most. */
export const SOURCES = ["symbols", "folder", "list"] as const;
/** Those, and the keys that say how it is read. */
export const LIST_KEYS = [...SOURCES, "sheet", "separator", "heading", "columns", "rows"] as const;

export type ListKeys = Partial<Record<(typeof LIST_KEYS)[number], Value | null>>;

export function hasSymbols(summary: Summary): boolean {
  return summary.settings.some(({ control }) => control.kind === "symbols");
}

export function hasList(values: Values, game: string): boolean {
  return SOURCES.some((key) => valueAt(values, game, key) !== undefined);
}

/** A word, an emoji or a picture's path. */
export function textOf(cell: ListCell = ""): string {
  return typeof cell === "string" ? cell : cell.picture;
}

export function isFile(cell: ListCell): boolean {
  return READ_BY_LIBRARY.test(textOf(cell));
}

/** What a cell is called. */
export function nameOf(cell: ListCell): string {
  if (typeof cell !== "string" && cell.name) return cell.name;
  return isFile(cell) ? stem(plainPath(textOf(cell))) : textOf(cell);
}

/** What a new picture may not be called. Its file names the row, so a second `cat` becomes `cat 2`. */
export function pictureNames(cells: ListCell[]): string[] {
  return cells.filter(isFile).flatMap((cell) => [nameOf(cell), nameOf(textOf(cell))]);
}

/** A table without its titles. A row whose file lacks what it should show is not chosen. */
export function gridOf(table: ListTable | null): Grid {
  if (!table) return NO_ROWS;
  const rows = table.lines.filter(({ role }) => role === "row");
  return {
    heading: table.lines.find(({ role }) => role === "heading")?.cells,
    rows: rows.map(({ cells, isChosen, remark }) => ({
      cells,
      isChosen: isChosen && remark?.kind !== "unread",
    })),
    chosen: table.chosen.map((number) => table.columns.indexOf(number)),
  };
}

/** The columns in which any row has something. */
function usedColumns({ rows }: Grid): number[] {
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => textOf(cell) && used.add(column));
  return [...used].sort((a, b) => a - b);
}

/** The first `count` columns as the table shows them: chosen ones take each other's places, in their order. */
export function shownOrder(chosen: number[], count: number): number[] {
  const rest = [...chosen];
  return Array.from({ length: count }, (_, column) => (chosen.includes(column) ? rest.shift() : column) ?? 0);
}

/** The grid with one cell changed. A row or a column that had nothing in it is then chosen. */
export function withCell(grid: Grid, { row, column }: Spot, change: (cell: ListCell) => ListCell): Grid {
  const changed = (cells: ListCell[]) => {
    const padded = Array.from({ length: Math.max(cells.length, column + 1) }, (_, at) => cells[at] ?? "");
    return padded.with(column, change(padded[column] ?? ""));
  };
  if (row === HEADING) return { ...grid, heading: changed(grid.heading ?? []) };
  const rows = [...grid.rows];
  while (rows.length <= row) rows.push({ cells: [], isChosen: true });
  const { cells = [], isChosen = true } = rows[row] ?? {};
  rows[row] = { cells: changed(cells), isChosen };
  const isKnown = grid.chosen.includes(column) || usedColumns(grid).includes(column);
  return { ...grid, rows, chosen: isKnown ? grid.chosen : [...grid.chosen, column] };
}

/** The grid with `block` laid over it from `spot`. With no spot it goes under the last row, in the chosen columns. */
export function withBlock(grid: Grid, block: ListCell[][], spot?: Spot): Grid {
  const used = usedColumns(grid);
  const width = Math.max(0, ...block.map((cells) => cells.length));
  const known = Math.max(-1, ...used, ...grid.chosen, spot?.column ?? -1) + 1;
  const order = shownOrder(grid.chosen, known + width);
  const within = spot ? order.slice(order.indexOf(spot.column)) : [...grid.chosen, ...order.slice(known)];
  const columns = within.slice(0, width);
  const rows = [...grid.rows];
  block.forEach((given, index) => {
    const row = (spot?.row ?? grid.rows.length) + index;
    while (rows.length <= row) rows.push({ cells: [], isChosen: true });
    const { cells = [], isChosen = true } = rows[row] ?? {};
    const cellAt = (column: number) =>
      columns.includes(column) ? given[columns.indexOf(column)] : cells[column];
    rows[row] = { cells: order.map((_, column) => cellAt(column) ?? ""), isChosen };
  });
  const added = columns.filter((column) => !used.includes(column) && !grid.chosen.includes(column));
  return { ...grid, rows, chosen: [...grid.chosen, ...added] };
}

/** The chosen columns of each row. */
export function blockOf({ rows, chosen }: Grid): ListCell[][] {
  return rows.map(({ cells }) => chosen.map((column) => cells[column] ?? ""));
}

/** The grid without the empty rows at its end. */
export function trimmed(grid: Grid): Grid {
  const count = grid.rows.findLastIndex(({ cells }) => cells.some((cell) => textOf(cell))) + 1;
  return { ...grid, rows: grid.rows.slice(0, count) };
}

/** The key `rows` for rows that are chosen or not, such as `1-9,14`. Null if all are. */
export function rowsKey(areChosen: boolean[]): string | null {
  if (areChosen.every(Boolean)) return null;
  const ranges: string[] = [];
  let first = 0;
  areChosen.forEach((isChosen, row) => {
    if (!isChosen) first = row + 1;
    else if (!areChosen[row + 1]) ranges.push(first === row ? `${row + 1}` : `${first + 1}-${row + 1}`);
  });
  return ranges.join(",");
}

/** The keys that hold a grid. With no rows there are none, and the built-in list comes back. */
export function keysOf(grid: Grid): ListKeys {
  const { heading, rows, chosen } = grid;
  if (rows.length === 0) return {};
  const cell = (one: ListCell): Value => (typeof one !== "string" && one.name ? one : textOf(one));
  function written(cells: ListCell[]): Value {
    const within = cells.slice(0, cells.findLastIndex((one) => textOf(one)) + 1).map(cell);
    return within.length === 1 ? (within[0] ?? "") : within;
  }
  const used = usedColumns(grid);
  const isUsual = chosen.filter((column) => used.includes(column)).join() === used.join();
  return {
    symbols: [...(heading ? [heading] : []), ...rows.map(({ cells }) => cells)].map(written),
    heading: heading ? true : null,
    columns: isUsual ? null : chosen.map((column) => column + 1),
    rows: rowsKey(rows.map(({ isChosen }) => isChosen)),
  };
}

/** The changes that give a game's table these keys. Those that it has already are left out. */
export function keyChanges(values: Values, game: string, keys: ListKeys): Change[] {
  const changes = Object.entries(keys).map(([key, value]) => ({ table: game, key, value }));
  return changes.filter(({ key, value }) => value !== (valueAt(values, game, key) ?? null));
}

/** The same, and its other keys of a list go. */
export function listChanges(values: Values, game: string, keys: ListKeys): Change[] {
  return keyChanges(values, game, { ...Object.fromEntries(LIST_KEYS.map((key) => [key, null])), ...keys });
}
