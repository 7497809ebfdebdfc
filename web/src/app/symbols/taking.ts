// Pictures, lists and pasted text that come to a deck's list.

import { t } from "../../common/text";
import { unusedName } from "../../engine/editor";
import { Fault } from "../../engine/fault";
import type { ListCell } from "../../engine/types";
import type { Incoming } from "../work/incoming";
import { hashOf } from "../work/keptFiles";
import type { OpenDeck, Reading } from "../work/openDeck";
import { bytesOf } from "../work/opening";
import { isPicture, scaledDown, unreadable } from "../work/photos";
import { plainPath, stem } from "../work/values";
import { readerAhead } from "./ahead";
import { currentGrid, openList, pasteRows, symbolsKey, withGrid } from "./changes";
import { type Grid, isFile, pictureNames, type Spot, textOf, withBlock, withCell } from "./list";
import { keepWaiting, leftWaiting, type Waiting } from "./waiting";

export const LISTS = ".txt,.csv,.tsv,.md,.xlsx,.xlsm,.xls,.ods";

/** More are taken for a whole library of photos that was dropped by mistake. */
const MOST_PICTURES = 500;
/** Each photo takes a core, and some 50 MB, while it is open. */
const AT_ONCE = Math.min(3, navigator.hardwareConcurrency);

const naturalOrder = new Intl.Collator("en", { numeric: true });

type Bytes = Uint8Array<ArrayBuffer>;

function isList({ name }: File): boolean {
  return LISTS.split(",").some((ending) => name.toLowerCase().endsWith(ending));
}

/** Whether what came can only be meant for a list: words, a list, a folder or several pictures. */
export function holdsSymbols({ files, isFolder = false, words }: Incoming): boolean {
  return isFolder || words !== undefined || files.some(isList) || files.filter(isPicture).length > 1;
}

/** Adds what came to the deck's list. A list in a file takes the place of its words. */
export function takeSymbols(deck: OpenDeck, game: string, { files, words }: Incoming): void {
  const list = files.some(isPicture) ? undefined : files.find(isList);
  if (words !== undefined) pasteRows(deck, game, words);
  else if (list) void openList(deck, game, list);
  else addPictures(deck, game, () => keepWaiting(deck.id, picturesAmong(files)));
}

/** Goes on with the pictures that were being read when the page was last closed. */
export async function resumePictures(deck: OpenDeck, game: string): Promise<void> {
  for (const waiting of await leftWaiting(deck.id)) addPictures(deck, game, () => waiting);
}

/** Puts a picture into a cell. A word that was there becomes its name. */
export function setPicture(deck: OpenDeck, game: string, spot: Spot, given: File): void {
  deck.prepare(symbolsKey(game), async () => {
    const file = await scaledDown(given);
    const bytes = await bytesOf(file);
    await deck.revise(symbolsKey(game), async (now) => {
      const grid = await currentGrid(now, game);
      const picture = await newPath(file.name, cellsOf(withCell(grid, spot, () => "")));
      const nameIn = (cell: ListCell) => (typeof cell === "string" ? cell : cell.name);
      const changed = withCell(grid, spot, (cell) => ({ picture, name: nameIn(cell) }));
      return withGrid(now, game, changed, new Map([...now.work.files, [picture, bytes]]));
    });
  });
}

function cellsOf({ rows }: Grid): ListCell[] {
  return rows.flatMap(({ cells }) => cells);
}

/** Where to keep a new picture beside these cells. */
async function newPath(name: string, cells: ListCell[]): Promise<string> {
  // The library composes accents that a Mac keeps apart.
  return `pictures/${await unusedName(name.normalize(), pictureNames(cells))}`;
}

function addPictures(deck: OpenDeck, game: string, take: () => Waiting): void {
  deck.prepare(symbolsKey(game), async (report) => {
    const { pictures, done } = take();
    const readAhead = readerAhead(deck.loaded, game, pictures.length);
    const { read, failed } = await readPictures(pictures, (progress) => {
      report(progress);
      readAhead(progress);
    });
    await deck.revise(symbolsKey(game), async (now) => {
      let grid = await currentGrid(now, game);
      const files = new Map(now.work.files);
      for (const [name, bytes] of read) grid = await withPicture(grid, files, name, bytes);
      return withGrid(now, game, grid, files);
    });
    await done();
    if (failed.length > 0) throw unreadable(failed);
  });
}

/** The grid with a row for a picture, unless it is there. It is the one that a cell lacks, if it has that name. */
async function withPicture(grid: Grid, files: Map<string, Bytes>, name: string, bytes: Bytes): Promise<Grid> {
  const pictures = cellsOf(grid).filter(isFile);
  const paths = pictures.map((cell) => plainPath(textOf(cell)));
  const held = paths.map((path) => files.get(path));
  const lacking = pictures[paths.findIndex((path, at) => !held[at] && stem(path) === stem(name.normalize()))];
  const isThere = held.some((other) => other?.length === bytes.length && hashOf(other) === hashOf(bytes));
  if (isThere && !lacking) return grid;
  const others = pictures.filter((cell) => cell !== lacking);
  const picture = await newPath(name, others);
  files.set(picture, bytes);
  if (!lacking) return withBlock(grid, [[picture]]);
  const supplied = typeof lacking === "string" ? picture : { ...lacking, picture };
  const supply = (cells: ListCell[]) => cells.map((cell) => (cell === lacking ? supplied : cell));
  return { ...grid, rows: grid.rows.map((row) => ({ ...row, cells: supply(row.cells) })) };
}

/** The pictures among some files, in natural order. */
function picturesAmong(files: File[]): File[] {
  const pictures = files.filter(isPicture);
  if (pictures.length === 0) throw new Fault(() => [t("no-pictures-cause"), t("no-pictures-remedy")]);
  if (pictures.length > MOST_PICTURES) {
    const values = { count: pictures.length, most: MOST_PICTURES };
    throw new Fault(() => [t("too-many-pictures-cause", values), t("too-many-pictures-remedy")]);
  }
  return pictures.sort((a, b) => naturalOrder.compare(stem(a.name), stem(b.name)));
}

/** The name and the bytes of each picture, scaled down; and those that could not be opened. */
async function readPictures(pictures: File[], report: (progress: Reading) => void) {
  const read = new Map<File, [string, Bytes]>();
  const waiting = [...pictures];
  let done = 0;
  async function readInTurn() {
    for (let picture = waiting.shift(); picture; picture = waiting.shift()) {
      const file = await scaledDown(picture).catch(() => undefined);
      const bytes = file && (await bytesOf(file).catch(() => undefined));
      if (bytes) {
        read.set(picture, [file.name, bytes]);
        // It is remembered, and would otherwise be worked out for all at the end.
        hashOf(bytes);
      }
      report({ done: ++done, total: pictures.length, pictures: [...read.values()] });
    }
  }
  report({ done, total: pictures.length, pictures: [] });
  await Promise.all(Array.from({ length: AT_ONCE }, readInTurn));
  return {
    read: pictures.map((picture) => read.get(picture)).filter((entry) => entry !== undefined),
    failed: pictures.filter((picture) => !read.has(picture)),
  };
}
