// The open deck as one tab shows it: with what that tab lays over it, and with what the engine says of that.

import { useEffect, useLayoutEffect, useMemo, useReducer } from "preact/hooks";

import { useStorage } from "../../common/storage";
import { type Fault, faultAt } from "../../engine/fault";
import type { Work } from "../../engine/requests";
import type { Tab } from "../address";
import { listDeckOf } from "../catalogue";
import { type Checked, useChecked } from "./checked";
import type { DeckState } from "./deckState";
import { laidOver, type Settings } from "./laidOver";
import type { OpenDeck } from "./openDeck";
import { currentPrinter } from "./printers";
import { listDeck } from "./projects";

export interface Deck extends Checked, Settings {
  /** Makes every change. */
  open: OpenDeck;
  tab: Tab;
  state: DeckState;
  /** The deck with what this tab lays over it. */
  work: Work;
  /** Whether `good` is the deck as it is now. */
  isCurrent: boolean;
  /** The same as `work`, once every change that was asked for is made. Every download starts from it. */
  settled: () => Promise<Work>;
  /** The fault that lies in one of these keys, or else their warnings. */
  faultAt: (...keys: string[]) => Fault | undefined;
}

export function useDeck(open: OpenDeck, tab: Tab): Deck {
  // The printer is kept apart from the deck.
  useStorage();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    open.onChange = () => redraw();
    return () => (open.onChange = undefined);
  }, [open]);

  const settings = () => ({
    values: open.loaded.values,
    beside: open.history.now.beside,
    usual: listDeckOf(open.loaded.values)?.usual,
  });
  const over = () => laidOver(tab, settings(), currentPrinter());
  const plain = open.loaded.work;
  const overJson = JSON.stringify(over());
  const work = useMemo(() => ({ ...plain, ...(JSON.parse(overJson) as object) }), [plain, overJson]);
  const checked = useChecked(work, listDeckOf(open.loaded.values)?.game);

  const title = checked.good?.summary.title;
  useEffect(() => {
    if (title) listDeck(open.id, title);
  }, [open.id, open.history, title]);

  const faults = [open.refusal, ...checked.faults.filter((fault) => !fault.isOfLackingFile)];
  return {
    ...checked,
    ...settings(),
    open,
    tab,
    state: open.history.now,
    work,
    isCurrent: checked.good?.work === work && !open.isPending && !open.progress,
    settled: () => open.settled().then(() => ({ ...open.loaded.work, ...over() })),
    faultAt: (...keys) => faultAt(keys, faults),
  };
}
