// The decks that the browser has: starting, adding, listing and removing them.

import { del, get } from "idb-keyval";

import { type History, startedWith } from "../../common/history";
import { hasRefused, load, store } from "../../common/storage";
import { t } from "../../common/text";
import { edited } from "../../engine/editor";
import { Fault } from "../../engine/fault";
import type { Files, Work } from "../../engine/requests";
import { builtInDeck } from "../catalogue";
import { type Beside, type DeckState, keyOf, storedDeck, storeDeck } from "./deckState";
import { asBeside, type OldDeck, withChoice } from "./firstRelease";
import { keepFiles, releaseFiles, withFileStore } from "./keptFiles";
import { paperChanges } from "./paper";
import { currentPrinter, withoutPrinter } from "./printers";

/** A deck that was opened from a file or a link, for the gallery. */
export interface OwnDeck {
  id: string;
  title: string;
  /** When it was first opened, in milliseconds since 1970. It tells two of one title apart. */
  added?: number;
}

const OWN_DECKS = "deckpress own decks";
/** What was last typed for these is where each new deck starts. */
export const USUAL_PUPILS = "deckpress pupils";
export const USUAL_BOX = "deckpress box";

/** Where words are kept that were typed for this deck, and not used yet. */
export function wordsKey(id: string): string {
  return `deckpress words ${id}`;
}

export function ownDecks(): OwnDeck[] {
  return load<OwnDeck[]>(OWN_DECKS) ?? [];
}

/** Whether the browser has this deck, and it is not as it was built in. */
export function isChanged(id: string): boolean {
  return load(keyOf(id)) !== undefined && !storedDeck(id)?.now.isFresh;
}

function usualBeside(id: string): Beside {
  return {
    ...asBeside("lesson", { pupils: load<string>(USUAL_PUPILS) ?? "" }),
    ...asBeside("box", load(USUAL_BOX)),
    // Version 1 kept this under a key of its own.
    ...asBeside("worksheet", load(`deckpress worksheet ${id}`)),
  };
}

/** A built-in deck, on the user's paper. */
export async function freshState(id: string): Promise<DeckState> {
  const deck = builtInDeck(id);
  if (!deck) throw new Fault(() => [t("no-deck-cause"), t("no-deck-remedy")]);
  const { spec } = await edited(deck.spec, paperChanges());
  return { path: `${id}.toml`, spec, files: {}, isFresh: true, beside: usualBeside(id) };
}

/** Brings a deck that version 1 stored up to date. That wrote the printer's corrections into the spec. */
export async function migrate(id: string): Promise<void> {
  const old = load<OldDeck>(keyOf(id));
  if (old?.version !== 1) return;
  const oldFiles = await withFileStore((files) => get<Files>(id, files));
  const files = await keepFiles(oldFiles ?? new Map());
  const { values } = await edited(old.spec);
  const { spec } = await edited(old.spec, withoutPrinter(values ?? {}, currentPrinter()));
  // Another tab may have been quicker.
  if (storedDeck(id)) return;
  storeDeck(id, startedWith({ path: old.path, spec: withChoice(spec, old), files, beside: usualBeside(id) }));
  if (oldFiles && !hasRefused()) await withFileStore((files) => del(id, files));
}

/** An id for a deck of the user's own. */
export function newId(): string {
  return `own-${crypto.getRandomValues(new Uint32Array(1)).join()}`;
}

/** Keeps a deck from a file, and gives its id. */
export async function addWork({ path, spec, files }: Work, id = newId()): Promise<string> {
  return addDeck({ path, spec, files: await keepFiles(files) }, id);
}

/** Keeps a deck whose files are kept, and gives its id. The same link twice is the same deck. */
export function addDeck(deck: Pick<DeckState, "path" | "spec" | "files">, id = newId()): string {
  const identity = ({ path, spec, files }: typeof deck) => JSON.stringify([path, spec, files]);
  const twin = ownDecks().find(({ id }) => {
    const stored = storedDeck(id);
    return stored && identity(stored.now) === identity(deck);
  });
  if (twin) return twin.id;
  storeDeck(id, startedWith({ ...deck, beside: usualBeside(id) }));
  listDeck(id, deck.path);
  return id;
}

/** Keeps a deck with its steps as one of the user's own, and gives its id. */
export function copyDeck(history: History<DeckState>): string {
  const id = newId();
  storeDeck(id, history);
  listDeck(id, history.now.path);
  return id;
}

/** Lists a deck of the user's own under this title. */
export function listDeck(id: string, title: string): void {
  const decks = ownDecks();
  const listed = decks.find((deck) => deck.id === id);
  if (builtInDeck(id) || !storedDeck(id) || listed?.title === title) return;
  const renamed = decks.map((deck) => (deck === listed ? { ...deck, title } : deck));
  store(OWN_DECKS, listed ? renamed : [{ id, title, added: Date.now() }, ...decks]);
}

export function forgetDeck(id: string): void {
  storeDeck(id, undefined);
  storeGame(id, undefined);
  store(wordsKey(id), undefined);
  store(
    OWN_DECKS,
    ownDecks().filter((deck) => deck.id !== id),
  );
  // Version 1 kept a deck's files under its id.
  void withFileStore((files) => del(id, files));
}

/** Where this deck's game is kept. */
export function gameKey(id: string): string {
  return `deckpress game ${id}`;
}

/** Keeps a game, or with none removes it. A game holds the files of the deck that it was dealt from. */
export function storeGame(id: string, game: object | undefined): void {
  const earlier = load(gameKey(id));
  store(gameKey(id), game);
  releaseFiles(earlier);
}
