// A game in progress with its steps, which the browser keeps.

import { type History, recorded, redone, startedWith, undone } from "../../common/history";
import type { Undoable } from "../../common/UndoButtons";
import { useKept } from "../lists/kept";

export interface Steps<Game> {
  game: Game;
  move: (next: Game) => void;
  undoable: Undoable;
}

/** The game, if one was started, and a function that starts another. */
export function useSteps<Game extends object>(
  deck: string,
  shape: unknown,
): [Steps<Game> | undefined, (game: Game) => void] {
  const [history, keep] = useKept<History<Game>>(deck, shape);
  const steps = history && {
    game: history.now,
    move: (next: Game) => keep(recorded(history, next)),
    undoable: {
      canUndo: history.past.length > 0,
      canRedo: history.future.length > 0,
      undo: () => keep(undone(history)),
      redo: () => keep(redone(history)),
    },
  };
  return [steps, (game) => keep(startedWith(game))];
}
