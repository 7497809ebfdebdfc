// Looking things up in a spec's values.

import type { Value, Values } from "../../engine/answers";

/** A key of the spec, in a table or at the top. */
export interface Key {
  table: string | null;
  key: string;
}

function isTable(value: Value | undefined): value is Values {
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

/** Every text in the spec that could be the path of a file, with its key. */
export function namedPaths(values: Values): (Key & { path: string })[] {
  const paths: (Key & { path: string })[] = [];
  for (const [name, value] of Object.entries(values)) {
    const table = isTable(value) ? name : null;
    for (const [key, text] of Object.entries(isTable(value) ? value : { [name]: value })) {
      if (typeof text === "string") paths.push({ table, key, path: plainPath(text) });
    }
  }
  return paths;
}

/** A path as the library reads it: with forward slashes, and no `./` at its start. */
function plainPath(text: string): string {
  return text.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
