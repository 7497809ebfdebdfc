// Looking things up in a spec's values.

import type { Value, Values } from "../../engine/types";

/** The endings of the pictures that the library reads. */
export const READ_BY_LIBRARY = /\.(svg|png|jpe?g|jfif|webp|gif|bmp)$/i;

/** A key of the spec, in a table or at the top. */
export interface Key {
  table: string | null;
  key: string;
}

export function isTable(value: Value | undefined): value is Values {
  return typeof value === "object" && !Array.isArray(value);
}

export function valueAt(values: Values, table: string | null, key: string): Value | undefined {
  const within = table === null ? values : values[table];
  return isTable(within) && Object.hasOwn(within, key) ? within[key] : undefined;
}

/** A value as a field shows it. */
export function asText(value: Value | null | undefined): string {
  if (value === undefined || value === null) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** A key as a fault names it, such as `print.paper`. */
export function dotted({ table, key }: Key): string {
  return table === null ? key : `${table}.${key}`;
}

/** The key that a fault names. */
export function undotted(name: string): Key {
  const dot = name.indexOf(".");
  return dot < 0 ? { table: null, key: name } : { table: name.slice(0, dot), key: name.slice(dot + 1) };
}

/** `value` with each path in it as `rename` gives it. Other text stays as it is written. */
export function withPaths(value: Value, rename: (path: string) => string): Value {
  if (typeof value === "string") {
    const path = plainPath(value);
    return rename(path) === path ? value : rename(path);
  }
  if (Array.isArray(value)) return value.map((inner) => withPaths(inner, rename));
  if (!isTable(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, inner && withPaths(inner, rename)]),
  );
}

/** `value` without this path, and without a list or a picture's table that is then of no use. */
export function withoutPath(value: Value, path: string): Value | null {
  if (Array.isArray(value)) {
    const rest = value.map((inner) => withoutPath(inner, path)).filter((inner) => inner !== null);
    return rest.length > 0 ? rest : null;
  }
  if (isTable(value) && Object.values(value).every(Array.isArray)) {
    // In a table of lists each entry has its place, which stays empty.
    const emptied = (list: Value | undefined) =>
      [list ?? []].flat().map((entry) => withoutPath(entry, path) ?? "");
    return Object.fromEntries(Object.entries(value).map(([key, list]) => [key, emptied(list)]));
  }
  const texts = isTable(value) ? Object.values(value) : [value];
  return texts.some((text) => typeof text === "string" && plainPath(text) === path) ? null : value;
}

/** A path as the library reads it: with forward slashes, and no `./` at its start. */
export function plainPath(text: string): string {
  return text.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A file's name with no folder and no ending. */
export function stem(path: string): string {
  return baseName(path).replace(/\.[^.]*$/, "");
}
