// A deck that is open. Each change is a step of its stored history, which every tab of the browser follows.

import { type History, recorded, redone, startedWith, undone } from "../../common/history";
import { onStored } from "../../common/storage";
import { spellOfTyping } from "../../common/typing";
import { NO_WORK } from "../../engine/client";
import { edited } from "../../engine/editor";
import { Fault } from "../../engine/fault";
import type { Files, Work } from "../../engine/requests";
import type { Change, NamedPath, Values } from "../../engine/types";
import { currentTab } from "../address";
import { type Beside, besideWith, type DeckState, storedDeck, storeDeck } from "./deckState";
import { type Hashes, keepFiles, keptFiles } from "./keptFiles";
import { freshState, migrate } from "./projects";
import { dotted, type Key } from "./values";

/** The deck with its files read and its text parsed. */
export interface Loaded {
  work: Work;
  hashes: Hashes;
  /** Those of the last text that was valid TOML. */
  values: Values;
  /** The names in each table within a table, such as `set.values`, in the order of the text. */
  orders: Record<string, string[] | undefined>;
  paths: NamedPath[];
  /** Whether the text is valid TOML now, so that the form can change it. */
  isReadable: boolean;
}

/** One step: changes to the spec, with the files that the deck then has. */
export interface Revision {
  changes: Change[];
  /** A spec that takes the place of the deck's, before those changes. */
  text?: Pick<Work, "path" | "spec">;
  files?: Files;
  beside?: Beside;
  /** Refuses the revised work, by throwing. */
  check?: (revised: Work) => Promise<unknown>;
}

/** How many of the pictures that were added are read. */
export interface Reading {
  done: number;
  total: number;
  /** The name and the bytes of each so far, in the order in which they were read. */
  pictures: [string, Uint8Array<ArrayBuffer>][];
}

/** Where a change was asked for. Keys that are typed into one field in a row are one step. */
interface Origin {
  tab: string;
  control: string;
  spell: symbol | undefined;
}

const opened = new Map<string, OpenDeck>();

/** The deck as the user left it, or else a fresh one. */
export async function openDeck(id: string): Promise<OpenDeck> {
  await migrate(id);
  const first = storedDeck(id) ?? startedWith(await freshState(id));
  const deck = opened.get(id) ?? new OpenDeck(id, first);
  opened.set(id, deck);
  deck.follow(first);
  await deck.caughtUp();
  return deck;
}

/** Whether any deck has a change that is not stored yet. */
export function hasUnstoredWork(): boolean {
  return [...opened.values()].some((deck) => deck.unstored > 0);
}

export class OpenDeck {
  loaded: Loaded = { work: NO_WORK, hashes: {}, values: {}, orders: {}, paths: [], isReadable: true };
  /** Why the last change was not made. Its `key` is that of the control that asked for it. */
  refusal: Fault | undefined;
  /** How far it has come with pictures that were added. */
  progress: Reading | undefined;
  /** How many changes are on their way. */
  unstored = 0;
  /** Hears that anything here has changed. */
  onChange: (() => void) | undefined;

  /** Changes wait for the engine, so each must start from the result of the one before. */
  private queue = Promise.resolve();
  private queued = 0;
  /** Slow work that ends in a change. */
  private preparing = Promise.resolve();
  private typed: { origin: Origin; before: History<DeckState>; after: History<DeckState> } | undefined;

  constructor(
    readonly id: string,
    public history: History<DeckState>,
  ) {
    onStored(() => this.follow(storedDeck(id) ?? this.history));
  }

  /** Whether `loaded` lags behind what the user has asked for. */
  get isPending(): boolean {
    return this.queued > 0;
  }

  /** Takes over the history that this tab or another has stored. */
  follow(history: History<DeckState>): void {
    if (history === this.history) return;
    this.history = history;
    this.refusal = undefined;
    if (!this.isLoaded()) void this.caughtUp();
    this.onChange?.();
  }

  /** Settles when `loaded` has every change that was asked for so far. */
  caughtUp(): Promise<void> {
    return this.inTurn(undefined, () => undefined);
  }

  /** The same, with any pictures that are still being read. */
  async settled(): Promise<void> {
    await this.preparing;
    await this.caughtUp();
  }

  /** Changes at once what needs no engine. */
  set(changed: Partial<DeckState>): void {
    const isFresh = changed.spec === undefined && this.history.now.isFresh;
    this.commit({ ...changed, isFresh }, originAt(Object.keys(changed).join()));
  }

  setBeside(changed: Beside): void {
    this.set({ beside: besideWith(this.history.now.beside, changed) });
  }

  change(changes: Change[], beside?: Beside): void {
    void this.revise(changes[0], () => ({ changes, beside }));
  }

  /** Makes the revision that `make` gives once all earlier changes are made. Faults show at `key`. */
  revise(key: Key | undefined, make: (now: Loaded) => Revision | Promise<Revision>): Promise<void> {
    const origin = originAt(key ? dotted(key) : "");
    return this.storing(
      this.inTurn(key, async () => {
        // Another tab may change the deck meanwhile.
        while (!(await this.tryToRevise(make, origin))) await this.load();
      }),
    );
  }

  /** Does slow work that ends in `revise`, while other changes go on. Faults show at `key`. */
  prepare(key: Key, work: (report: (progress: Reading) => void) => Promise<void>): void {
    const show = (progress: OpenDeck["progress"]) => {
      this.progress = progress;
      this.onChange?.();
    };
    const prepared = this.preparing.then(() => work(show));
    const ended = prepared.catch((error: unknown) => this.refuse(key, error)).then(() => show(undefined));
    this.preparing = this.storing(ended);
  }

  /** Takes a step back or forward, and gives the tab at which that step was made. */
  async travel(way: "undo" | "redo"): Promise<string | undefined> {
    let tab: string | undefined;
    // Pictures that are still being read are the last change.
    if (this.progress) await this.preparing;
    await this.inTurn(undefined, () => {
      const { past, future } = this.history;
      tab = (way === "undo" ? past : future).at(-1)?.place;
      if (tab !== undefined) storeDeck(this.id, (way === "undo" ? undone : redone)(this.history));
    });
    return tab;
  }

  /** Puts a built-in deck back as it was. Its ticks stay. */
  reset(): void {
    const origin = originAt("reset");
    void this.inTurn(undefined, async () => {
      this.commit(await freshState(this.id), origin);
    });
  }

  private async tryToRevise(make: (now: Loaded) => Revision | Promise<Revision>, origin: Origin) {
    const { work, hashes: oldHashes } = this.loaded;
    const { changes, text = work, files = work.files, beside = {}, check } = await make(this.loaded);
    const { spec, values, orders, paths } = await edited(text.spec, changes);
    const revised = { path: text.path, spec, files };
    await check?.(revised);
    const hashes = files === work.files ? oldHashes : await keepFiles(files);
    if (!this.isLoaded()) return false;
    const { now } = this.history;
    const isSame = spec === work.spec && files === work.files;
    if (!isSame)
      this.loaded = {
        work: revised,
        hashes,
        values: values ?? {},
        orders,
        paths,
        isReadable: values !== null,
      };
    this.commit(
      {
        path: text.path,
        spec,
        files: hashes,
        isFresh: isSame && now.isFresh,
        beside: besideWith(now.beside, beside),
      },
      origin,
    );
    return true;
  }

  private commit(changed: Partial<DeckState>, origin: Origin): void {
    const { typed, history } = this;
    const isSameSpell =
      origin.spell && typed?.origin.spell === origin.spell && typed.origin.control === origin.control;
    const before = isSameSpell && typed.after === history ? typed.before : history;
    const state = { ...history.now, ...changed };
    const next = recorded(before, { ...state, isFresh: state.isFresh || undefined }, origin.tab);
    this.refusal = undefined;
    if (next === history) return;
    storeDeck(this.id, next);
    this.typed = { origin, before: { ...before, future: [] }, after: this.history };
  }

  private isLoaded(): boolean {
    const { spec, files } = this.history.now;
    return spec === this.loaded.work.spec && isSameJson(files, this.loaded.hashes);
  }

  private async load(): Promise<void> {
    while (this.loaded.work === NO_WORK || !this.isLoaded()) {
      const { path, spec, files: hashes } = this.history.now;
      const earlier = this.loaded;
      const files = isSameJson(hashes, earlier.hashes) ? earlier.work.files : await keptFiles(hashes);
      const work = { path, spec, files };
      const { values, orders, paths } = await edited(spec);
      const read = values ? { values, orders } : { values: earlier.values, orders: earlier.orders };
      this.loaded = { work, hashes, ...read, paths, isReadable: values !== null };
    }
  }

  private inTurn(key: Key | undefined, step: () => void | Promise<void>): Promise<void> {
    this.queued++;
    this.onChange?.();
    this.queue = this.queue
      .then(() => this.load())
      .then(step)
      .catch((error: unknown) => this.refuse(key, error))
      .then(() => {
        this.queued--;
        this.onChange?.();
      });
    return this.queue;
  }

  private storing(change: Promise<void>): Promise<void> {
    this.unstored++;
    return change.finally(() => {
      this.unstored--;
      this.onChange?.();
    });
  }

  private refuse(key: Key | undefined, error: unknown): void {
    this.refusal = Fault.from(error);
    this.refusal.about.key = key ? dotted(key) : null;
  }
}

function originAt(control: string): Origin {
  return { tab: currentTab(), control, spell: spellOfTyping() };
}

function isSameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
