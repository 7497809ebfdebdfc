// The changes that a person makes to a deck's list, with the files that come and go with them.

import { language } from "../../common/text";
import { engine, NO_WORK } from "../../engine/client";
import { edited, unusedName } from "../../engine/editor";
import type { Files, Work } from "../../engine/requests";
import type { ListTable } from "../../engine/types";
import type { Loaded, OpenDeck, Revision } from "../work/openDeck";
import { bytesOf } from "../work/opening";
import { type Key, plainPath, valueAt } from "../work/values";
import { askDoubt } from "./Doubt";
import {
  blockOf,
  type Grid,
  gridOf,
  hasList,
  isFile,
  keyChanges,
  keysOf,
  listChanges,
  type ListKeys,
  SOURCES,
  type Spot,
  textOf,
  trimmed,
  withBlock,
} from "./list";

/** The grid of the spec that was last shown or written, so that the next key need not wait for the engine. */
let known: { work: Work; spoken: string; grid: Grid } | undefined;

export function symbolsKey(game: string): Key {
  return { table: game, key: "symbols" };
}

export function noteGrid(work: Work, grid: Grid): void {
  known = { work, spoken: language(), grid };
}

async function tableOf(work: Work): Promise<ListTable | null> {
  return (await engine.ask(work, { ask: "list" })).answer;
}

/** The list of some work. The user is asked about each doubt. */
async function settledGrid(work: Work, game: string): Promise<Grid> {
  const table = await tableOf(work);
  if (!table?.doubt) return gridOf(table);
  const { spec } = await edited(work.spec, keyChanges({}, game, await askDoubt(table, table.doubt)));
  return settledGrid({ ...work, spec }, game);
}

/** The deck's list as it is now. */
export async function currentGrid({ work, values }: Loaded, game: string): Promise<Grid> {
  if (!hasList(values, game)) return gridOf(null);
  const isKnown = known?.work.spec === work.spec && known.work.files === work.files;
  return isKnown && known?.spoken === language() ? known.grid : settledGrid(work, game);
}

/** Sets some keys of the list. A file stays a file. */
export function setKeys(deck: OpenDeck, game: string, keys: ListKeys): void {
  const key = { table: game, key: Object.keys(keys)[0] ?? "" };
  void deck.revise(key, ({ values }) => ({ changes: keyChanges(values, game, keys) }));
}

/** Writes into the spec what `change` makes of the list that the deck has by then. */
export function changeGrid(deck: OpenDeck, game: string, change: (grid: Grid) => Grid): void {
  void deck.revise(symbolsKey(game), async (now) =>
    withGrid(now, game, change(await currentGrid(now, game))),
  );
}

/** Takes the list out, whether or not it can be read. */
export function removeList(deck: OpenDeck, game: string): void {
  void deck.revise(symbolsKey(game), (now) => withGrid(now, game, gridOf(null)));
}

/** The revision that writes `changed`, and drops the files that nothing names any more. */
export function withGrid(now: Loaded, game: string, changed: Grid, files: Files = now.work.files): Revision {
  const grid = trimmed(changed);
  const cells = files.size > 0 ? [grid.heading ?? [], ...grid.rows.map(({ cells }) => cells)].flat() : [];
  return {
    changes: listChanges(now.values, game, keysOf(grid)),
    files: onlyNamed(now, game, files, cells.filter(isFile).map(textOf)),
    check: (revised) => Promise.resolve(noteGrid(revised, grid)),
  };
}

/** Those of `files` that the list or any other key names. */
function onlyNamed({ paths }: Loaded, game: string, files: Files, listed: string[]): Files {
  const isSource = ({ table, key }: Key) => table === game && SOURCES.some((name) => name === key);
  const others = paths.filter((named) => !isSource(named)).map(({ path }) => path);
  const named = new Set([...others, ...listed.map(plainPath)]);
  const kept = [...files].filter(([path]) => named.has(path));
  return kept.length === files.size ? files : new Map(kept);
}

/** A deck of nothing but this file, which is read as `keys` say. */
async function alone(game: string, file: File, keys: ListKeys): Promise<Work> {
  const changes = keyChanges({}, game, { ...keys, list: file.name });
  const { spec } = await edited("", [{ table: null, key: "game", value: game }, ...changes]);
  return { ...NO_WORK, path: "list.toml", spec, files: new Map([[file.name, await bytesOf(file)]]) };
}

/** The revision in which a file takes the place of the deck's words. Its rows with pictures stay. */
async function withFile(now: Loaded, game: string, file: File, keys: ListKeys): Promise<Revision> {
  const work = await alone(game, file, keys);
  // This refuses a file that cannot be read.
  const cells = gridOf(await tableOf(work)).rows.flatMap((row) => row.cells);
  const listed = new Set(cells.filter(isFile).map(textOf));
  const had = gridOf(await tableOf(now.work).catch(() => null));
  const rows = had.rows.filter(
    (row) => row.cells.some(isFile) && !row.cells.some((it) => listed.has(textOf(it))),
  );
  if (rows.length > 0) {
    const block = blockOf(await settledGrid(work, game));
    return withGrid(now, game, withBlock({ ...had, rows }, block));
  }
  // The list may name pictures that are there already.
  const kept = onlyNamed(now, game, now.work.files, [...listed]);
  const isReplaced = valueAt(now.values, game, "list") === file.name;
  const list = isReplaced ? file.name : await unusedName(file.name, [...kept.keys()]);
  return {
    changes: listChanges(now.values, game, { ...keys, list }),
    files: new Map([...kept, [list, await bytesOf(file)]]),
  };
}

/** Gives the deck a list in a file. */
export function openList(deck: OpenDeck, game: string, file: File, keys: ListKeys = {}): Promise<void> {
  return deck.revise(symbolsKey(game), (now) => withFile(now, game, file, keys));
}

/** Adds pasted text to the list, or lays it over the cells from `spot`. A deck with no list keeps it as a file. */
export function pasteRows(deck: OpenDeck, game: string, text: string, spot?: Spot): void {
  const file = new File([text], "pasted.txt");
  void deck.revise(symbolsKey(game), async (now) => {
    if (!hasList(now.values, game)) return withFile(now, game, file, {});
    const grid = await currentGrid(now, game);
    // Cells side by side are one more row, and no list of their own.
    const isOneRow = text.includes("\t") && !text.trim().includes("\n");
    const pasted = await alone(game, file, isOneRow ? { separator: "tab", heading: false } : {});
    return withGrid(now, game, withBlock(grid, blockOf(await settledGrid(pasted, game)), spot));
  });
}
