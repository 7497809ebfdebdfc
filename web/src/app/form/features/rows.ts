// A deck's own features as rows of cells, and the keys of the spec that hold them.

import type { Change, Control, ListCell, Summary, Value, Values } from "../../../engine/types";
import { nameOf } from "../../symbols/list";
import { asText, dotted, isTable, type Key, stem, valueAt } from "../../work/values";

export type FeaturesControl = Extract<Control, { kind: "features" }>;

export interface Feature {
  name: string;
  cells: ListCell[];
}

/** All that the grid shows. */
export interface Features {
  rows: Feature[];
  base: ListCell;
}

/** A cell of a row, or the base. */
export type Spot = { row: number; column: number } | "base";

/** The game's table, and what it allows. */
export interface Target {
  key: Key;
  control: FeaturesControl;
}

/** What a new row starts as, so that there is always a deck to see. Each has a name in fields.ftl. */
const EXAMPLES = {
  animal: ["🐱", "🐘", "🐢", "🦋"],
  fruit: ["🍐", "🍌", "🍓", "🍇"],
  vehicle: ["🚗", "🚀", "🚲", "⛵"],
  toy: ["⚽", "🎈", "🎲", "🧸"],
  plant: ["🌳", "🌵", "🌻", "🍄"],
  clothes: ["👕", "👒", "🧦", "👟"],
};

/** The key that takes features, if the game has one. */
export function targetOf({ game, settings }: Summary): Target | undefined {
  for (const { key, control } of settings) {
    if (control.kind === "features") return { key: { table: game, key }, control };
  }
  return undefined;
}

export function isInUse(values: Values, { key }: Target): boolean {
  return valueAt(values, key.table, key.key) !== undefined;
}

export function baseKey({ key }: Target): Key {
  return { table: key.table, key: "base" };
}

export function layoutKey({ key }: Target): Key {
  return { table: key.table, key: "layout" };
}

function asCell(value: Value | undefined): ListCell {
  return isTable(value) ? { picture: asText(value.picture), name: asText(value.name) } : asText(value);
}

/** The features of a spec. `orders` has the names in each of its tables as they are written. */
export function featuresOf(
  { values, orders }: { values: Values; orders: Record<string, string[] | undefined> },
  target: Target,
): Features {
  const { key, control } = target;
  const table = valueAt(values, key.table, key.key);
  const row = (name: string) => {
    const written = [(isTable(table) ? table[name] : undefined) ?? []].flat();
    const length = Math.max(control.size, written.length);
    return { name: name.trim(), cells: Array.from({ length }, (_, column) => asCell(written[column])) };
  };
  return {
    rows: (orders[dotted(key)] ?? []).map(row),
    base: asCell(valueAt(values, key.table, baseKey(target).key)),
  };
}

function written(cell: ListCell): Value {
  return typeof cell === "string" || cell.name ? cell : cell.picture;
}

/** The changes that give a spec these features. */
export function changesFor({ rows, base }: Features, target: Target): Change[] {
  const order: string[] = [];
  const entries = rows.map(({ name, cells }): [string, Value] => {
    // A table cannot have one key twice. With a space more it can, and the library says what is wrong.
    let key = name;
    while (order.includes(key)) key += " ";
    order.push(key);
    return [key, cells.filter((cell, column) => cell !== "" || column < target.control.size).map(written)];
  });
  return [
    { ...target.key, value: Object.fromEntries(entries), order },
    { ...baseKey(target), value: written(base) || null },
  ];
}

export function cellAt({ rows, base }: Features, spot: Spot): ListCell {
  return spot === "base" ? base : (rows[spot.row]?.cells[spot.column] ?? "");
}

export function withRow(features: Features, at: number, change: (row: Feature) => Feature): Features {
  return { ...features, rows: features.rows.map((row, index) => (index === at ? change(row) : row)) };
}

export function withCell(features: Features, spot: Spot, cell: ListCell): Features {
  if (spot === "base") return { ...features, base: cell };
  return withRow(features, spot.row, (row) => ({ ...row, cells: row.cells.with(spot.column, cell) }));
}

/** A picture in a cell. If its `path` had to differ from its file's name, it is still called by that. */
export function withPicture(features: Features, spot: Spot, path: string, fileName: string): Features {
  const name = stem(fileName);
  const others = spot === "base" ? [] : (withCell(features, spot, "").rows[spot.row]?.cells ?? []);
  const needsName = stem(path) !== name && !others.some((cell) => nameOf(cell) === name);
  return withCell(features, spot, needsName ? { picture: path, name } : path);
}

/** With one more row, of an example that is not there yet. `called` gives an example's name. */
export function withExample(features: Features, size: number, called: (id: string) => string): Features {
  const examples = Object.entries(EXAMPLES).map(([id, all]) => ({
    name: called(id),
    cells: all.slice(0, size),
  }));
  const isNew = ({ name, cells }: (typeof examples)[number]) =>
    features.rows.every((row) => row.name !== name && !cells.some((cell) => row.cells.includes(cell)));
  const row = examples.find(isNew) ?? { name: "", cells: Array<string>(size).fill("") };
  return { ...features, rows: [...features.rows, row] };
}

/** With this row before the one above it. */
export function withRowRaised(features: Features, at: number): Features {
  const pair = features.rows.slice(at - 1, at + 1).reverse();
  return { ...features, rows: features.rows.toSpliced(at - 1, 2, ...pair) };
}

export function cellsOf({ rows, base }: Features): ListCell[] {
  return [base, ...rows.flatMap(({ cells }) => cells)];
}
