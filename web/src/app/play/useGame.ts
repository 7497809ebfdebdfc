// A deck's game, which the browser keeps and all tabs share.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { type History, recorded, redone, shortened, startedWith, undone } from "../../common/history";
import { useStored } from "../../common/storage";
import type { Files, Work } from "../../engine/requests";
import type { Summary } from "../../engine/types";
import type { Kind } from "../../screens/play/Board";
import { hashesOf, keepFiles, keptFiles } from "../work/keptFiles";
import { gameKey, storeGame } from "../work/projects";
import { migrated, type OldGame } from "./firstRelease";
import { type Game, isSameDeck, newGame, type Source } from "./game";

/** What a screen that plays a whole game gets. */
export interface GameProps {
  work: Work;
  game: Game;
  onMove: (game: Game) => void;
}

type Stored = History<Game> & { version: 2 };

/** In characters. It holds several whole games. */
const ROOM_FOR_STEPS = 100_000;

/** What a stored game calls each screen. */
const KINDS: Record<string, Kind | undefined> = { find: "sets", drill: "grab", match: "match" };

function keep(id: string, history: History<Game>): void {
  storeGame(id, { version: 2, ...shortened(history, ROOM_FOR_STEPS) });
}

export function useGame(id: string, { path, spec, files }: Work, summary: Summary) {
  const [stored] = useStored<Stored | OldGame | undefined>(gameKey(id), () => undefined);
  const kind = KINDS[summary.screen ?? ""] ?? "sets";
  const deck = useMemo(
    () => ({ kind, path, spec, files: hashesOf(files) }) as const,
    [kind, path, spec, files],
  );
  const history = useMemo(() => {
    if (stored?.version === 1) return startedWith(migrated(stored, deck, summary));
    return stored ?? startedWith(newGame({ teams: 1, where: [] }));
  }, [stored, deck, summary]);
  const game = history.now;
  const next: Source = { ...deck, where: game.where };
  const source = game.source ?? next;
  const hasOldDeck = !isSameDeck(source, next);
  const oldFiles = useKeptFiles(hasOldDeck ? source : undefined);

  // A first deal is kept, so that a reload and another tab show it. A game of version 1 gets its deck.
  useLayoutEffect(() => {
    if (!stored) keep(id, history);
    else if (stored.version === 1 && history.now.source) void keepFiles(files).then(() => keep(id, history));
  }, [id, stored, history, files]);

  const change = (changed: Game) => keep(id, recorded(history, changed));

  function move(moved: Game) {
    if (game.source) change(moved);
    else void keepFiles(files).then(() => change({ ...moved, source }));
  }

  return {
    game,
    kind: source.kind,
    nextKind: next.kind,
    /** The game's own deck. Undefined while its files are read. */
    work: useWork(source, hasOldDeck ? oldFiles : files),
    /** What a new game would be dealt from. */
    nextWork: useWork(next, files) as Work,
    hasOldDeck,
    hasOldCards: String(source.where) !== String(next.where),
    change,
    move,
    undoable: {
      canUndo: history.past.length > 0,
      canRedo: history.future.length > 0,
      undo: () => keep(id, undone(history)),
      redo: () => keep(id, redone(history)),
    },
  };
}

/** The same object for as long as the deck is the same, so that the engine is not asked again. */
function useWork({ path, spec, where }: Source, files: Files | undefined): Work | undefined {
  const json = JSON.stringify(where);
  return useMemo(
    () => files && { path, spec, files, where: JSON.parse(json) as string[], isWhole: true },
    [path, spec, files, json],
  );
}

function useKeptFiles(source: Source | undefined): Files | undefined {
  const [read, setRead] = useState<{ json: string; files: Files }>();
  const json = JSON.stringify(source?.files ?? {});
  useEffect(() => {
    let isWanted = true;
    void keptFiles(JSON.parse(json) as Source["files"]).then((files) => isWanted && setRead({ json, files }));
    return () => {
      isWanted = false;
    };
  }, [json]);
  return read?.json === json ? read.files : undefined;
}
