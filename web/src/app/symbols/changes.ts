// The changes that a person makes to a deck's symbols, with the files that come and go with them.

import { t } from "../../common/text";
import { Fault, type Summary } from "../../engine/answers";
import type { Files } from "../../engine/requests";
import type { Incoming } from "../work/incoming";
import { bytesOf } from "../work/opening";
import { isPicture, isPicturePath, scaledDown, unreadable } from "../work/photos";
import type { Deck, Now, Revision } from "../work/useDeck";
import { baseName, type Key, namedPaths, pathsIn, stem } from "../work/values";
import { type Forms, fromLines, ownSymbols, sourceChanges, SOURCES, symbolChanges } from "./list";

export const LISTS = ".txt,.csv,.tsv,.xlsx";

/** The pictures' folder in a saved deck. */
const FOLDER = "pictures";
/** More are taken for a whole library of photos that was dropped by mistake. */
const MOST_PICTURES = 500;
/** Each photo takes some 50 MB while it is open. */
const AT_ONCE = 2;

const naturalOrder = new Intl.Collator("en", { numeric: true });

export function symbolsKey(summary: Summary): Key {
  return { table: summary.game, key: "symbols" };
}

export function isList({ name }: File): boolean {
  return LISTS.split(",").some((ending) => name.toLowerCase().endsWith(ending));
}

/** Whether what came can only be meant as symbols: words, a list, a folder or several pictures. */
export function holdsSymbols({ files, folder, words }: Incoming): boolean {
  return (words ?? folder) !== undefined || files.some(isList) || files.filter(isPicture).length > 1;
}

/** Adds what came to the deck's symbols. A list takes their place. */
export function takeSymbols(deck: Deck, summary: Summary, { files, words }: Incoming): void {
  const list = files.some(isPicture) ? undefined : files.find(isList);
  if (words !== undefined) changeSymbols(deck, summary, (symbols) => [...symbols, ...fromLines(words)]);
  else if (list) openList(deck, summary, list);
  else addPictures(deck, summary, files);
}

/** Gives the deck the symbols that `change` makes of those that it has by then. */
export function changeSymbols(deck: Deck, summary: Summary, change: (symbols: Forms[]) => Forms[]): void {
  deck.revise(symbolsKey(summary), (now) =>
    Promise.resolve(withSymbols(now, summary, change(ownSymbols(now.values, summary)))),
  );
}

/** The revision that writes `symbols`, and drops the files that nothing names any more. */
function withSymbols({ values, files }: Now, summary: Summary, symbols: Forms[]): Revision {
  const isSource = ({ table, key }: Key) => table === summary.game && SOURCES.some((name) => name === key);
  const others = namedPaths(values).filter((named) => !isSource(named));
  const named = new Set([...others.map(({ path }) => path), ...pathsIn(symbols)]);
  const kept = [...files].filter(([path]) => named.has(path));
  return {
    changes: symbolChanges(summary.game, symbols),
    files: kept.length === files.size ? files : new Map(kept),
  };
}

function openList(deck: Deck, summary: Summary, list: File): void {
  deck.revise(symbolsKey(summary), async ({ files }) => ({
    changes: sourceChanges(summary.game, "list", list.name),
    // The list may name pictures that are there already.
    files: new Map([...files, [list.name, await bytesOf(list)]]),
    mustWork: true,
  }));
}

/** A picture with the name of one that is there already takes its place. */
function addPictures(deck: Deck, summary: Summary, chosen: File[]): void {
  deck.revise(symbolsKey(summary), async (now) => {
    const { added, failed } = await readPictures(picturesAmong(chosen), now.report);
    let symbols = ownSymbols(now.values, summary);
    for (const path of added.keys()) {
      const isOlder = (form: string) => isPicturePath(form) && stem(form) === stem(path);
      symbols = symbols.flat().some(isOlder)
        ? symbols.map((forms) => forms.map((form) => (isOlder(form) ? path : form)))
        : [...symbols, [path]];
    }
    const revision = withSymbols({ ...now, files: new Map([...now.files, ...added]) }, summary, symbols);
    return { ...revision, leftOut: failed.length > 0 ? unreadable(failed) : undefined };
  });
}

/** The pictures among some files, in natural order. */
function picturesAmong(files: File[]): File[] {
  const pictures = files.filter(isPicture);
  if (pictures.length === 0) throw new Fault(t("no-pictures-cause"), { remedy: t("no-pictures-remedy") });
  if (pictures.length > MOST_PICTURES) {
    const cause = t("too-many-pictures-cause", { count: pictures.length, most: MOST_PICTURES });
    throw new Fault(cause, { remedy: t("too-many-pictures-remedy") });
  }
  return pictures.sort((a, b) => naturalOrder.compare(stem(a.name), stem(b.name)));
}

/** The pictures, scaled down and by their paths in the deck; and those that could not be opened. */
async function readPictures(
  pictures: File[],
  report: Now["report"],
): Promise<{ added: Files; failed: File[] }> {
  const added = new Map<string, Uint8Array<ArrayBuffer>>();
  const failed: File[] = [];
  for (let done = 0; done < pictures.length; done += AT_ONCE) {
    report(done, pictures.length);
    const batch = pictures.slice(done, done + AT_ONCE);
    const scaled = batch.map((picture) => scaledDown(picture).catch(() => void failed.push(picture)));
    for (const file of await Promise.all(scaled)) {
      if (file) added.set(unusedPath(file.name, [...added.keys()]), await bytesOf(file));
    }
  }
  return { added, failed };
}

/** A path for this file. It names the symbol, so a second `cat` becomes `cat 2`. */
function unusedPath(fileName: string, taken: string[]): string {
  // The library reads a backslash as a folder's end, and composes accents that a Mac keeps apart.
  const plain = baseName(fileName).replaceAll("\\", "-").normalize();
  const wanted = stem(plain);
  const names = taken.map((path) => stem(path).toLowerCase());
  let name = wanted;
  for (let number = 2; names.includes(name.toLowerCase()); number++) name = `${wanted} ${number}`;
  return `${FOLDER}/${name}${plain.slice(wanted.length)}`;
}
