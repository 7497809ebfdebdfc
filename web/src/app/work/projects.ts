// The decks that a user works on, as the browser keeps them. docs/page.md has the format.

import { createStore, del, get, set } from "idb-keyval";

import { load, noteRefusal, store } from "../../common/storage";
import { t } from "../../common/text";
import { Fault } from "../../engine/answers";
import { engine } from "../../engine/client";
import type { Choice, Files, Work } from "../../engine/requests";
import { builtInDeck } from "../catalogue";
import { paperChanges } from "./paper";
import { currentPrinter, printerChanges } from "./printers";

/** A deck's id is a built-in deck's name, or `own-` and a number. */
export interface Project extends Work {
  id: string;
}

/** A project but for its files. It is in localStorage, which is written before a reload can come. */
interface Stored extends Choice {
  version: 1;
  path: string;
  spec: string;
}

/** A deck that was opened from a file or a link, for the gallery. */
export interface OwnDeck {
  id: string;
  title: string;
  /** When it was first opened, in milliseconds since 1970. It tells two of one title apart. */
  added?: number;
}

const OWN_DECKS = "deckpress own decks";
/** Each project's files since the page opened. IndexedDB has them too, unless it refused. */
const filesInMemory = new Map<string, Files>();
const fileStore = () => createStore("deckpress", "files");
const keyOf = (id: string) => `deckpress deck ${id}`;

export function ownDecks(): OwnDeck[] {
  return load<OwnDeck[]>(OWN_DECKS) ?? [];
}

export function isChanged(id: string): boolean {
  return load(keyOf(id)) !== undefined;
}

/** The deck as the user left it, or else a fresh one. */
export async function openProject(id: string): Promise<Project> {
  const stored = load<Stored>(keyOf(id));
  if (stored) {
    const { path, spec, cards, where, sample } = stored;
    return { id, path, spec, cards, where, sample, files: await filesOf(id) };
  }
  const fresh = await freshProject(id);
  filesInMemory.set(id, fresh.files);
  return fresh;
}

/** A built-in deck, set up for the user's paper and printer. */
export async function freshProject(id: string): Promise<Project> {
  const deck = builtInDeck(id);
  if (!deck) throw new Fault(t("no-deck-cause"), { remedy: t("no-deck-remedy") });
  const fresh: Project = { id, path: `${id}.toml`, spec: deck.spec, files: new Map() };
  const changes = [...paperChanges(), ...printerChanges(currentPrinter(), "none")];
  const { answer } = await engine.ask(fresh, { ask: "edit", changes });
  return { ...fresh, spec: answer.spec };
}

async function filesOf(id: string): Promise<Files> {
  let files = filesInMemory.get(id);
  try {
    files ??= await get<Files>(id, fileStore());
  } catch {
    noteRefusal();
  }
  files ??= new Map();
  filesInMemory.set(id, files);
  return files;
}

/** Keeps the project. Its files are written only when they have changed. */
export function keepProject({ id, path, spec, cards, where, sample, files }: Project): void {
  store(keyOf(id), { version: 1, path, spec, cards, where, sample } satisfies Stored);
  if (filesInMemory.get(id) !== files) void keepFiles(id, files);
}

export async function keepFiles(id: string, files: Files): Promise<void> {
  filesInMemory.set(id, files);
  try {
    await (files.size > 0 ? set(id, files, fileStore()) : del(id, fileStore()));
  } catch {
    noteRefusal();
  }
}

/** Keeps a deck from a file or a link, and gives its id. The same link twice is the same deck. */
export function addProject(work: Work): string {
  const decks = ownDecks();
  const identity = ({ path, spec, cards, where, sample }: Omit<Stored, "version">) =>
    JSON.stringify([path, spec, cards, where, sample]);
  const twin = decks.find(({ id }) => {
    const stored = load<Stored>(keyOf(id));
    return stored && identity(stored) === identity(work);
  });
  if (twin && work.files.size === 0) return twin.id;
  const id = `own-${crypto.getRandomValues(new Uint32Array(1)).join()}`;
  store(OWN_DECKS, [{ id, title: work.path, added: Date.now() }, ...decks]);
  keepProject({ ...work, id });
  return id;
}

/** Lists a deck of the user's own under its title. */
export function nameProject(id: string, title: string): void {
  const decks = ownDecks();
  if (!decks.some((deck) => deck.id === id && deck.title !== title)) return;
  store(
    OWN_DECKS,
    decks.map((deck) => (deck.id === id ? { ...deck, title } : deck)),
  );
}

export function forgetProject(id: string): void {
  store(keyOf(id), undefined);
  store(
    OWN_DECKS,
    ownDecks().filter((deck) => deck.id !== id),
  );
  void keepFiles(id, new Map());
}
