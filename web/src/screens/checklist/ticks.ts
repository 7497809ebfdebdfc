// Which cards are ticked: their codes, kept in the browser, with undo.

import { useEffect, useState } from "preact/hooks";

import { load, store } from "../../common/storage";
import type { ChecklistData, ListedCard } from "../data";

export type Codes = ReadonlySet<string>;

/** The first release kept all ticks here, by the deck's name. A built-in deck's still are. */
function keyOfName(data: ChecklistData): string {
  return `deckpress checklist ${data.name}`;
}

/** A spec's ticks are its file's own: `deckpress new set` writes a spec named `set`. */
function keyOf(data: ChecklistData): string {
  if (data.isBuiltIn) return keyOfName(data);
  return `${keyOfName(data)} in ${data.origin.split(/[/\\]/).at(-1)}`;
}

function remembered(data: ChecklistData): Codes {
  const own = load<string[]>(keyOf(data));
  if (own || data.hasBuiltInName) return new Set(own);
  return new Set(load<string[]>(keyOfName(data)));
}

/** The ticks that are remembered, with those of the page's own list the first time that it opens. */
function atFirst(data: ChecklistData, cards: ListedCard[]): Codes {
  const listed = cards.filter((card) => card.isListed);
  const listKey = `${keyOf(data)}: the last list`;
  const list = listed.map((card) => card.number).join();
  if (listed.length === 0 || load(listKey) === list) return remembered(data);
  const codes = new Set([...remembered(data), ...listed.map((card) => card.code)]);
  store(keyOf(data), [...codes]);
  store(listKey, list);
  return codes;
}

export function useTicks(data: ChecklistData, cards: ListedCard[]) {
  // Another checklist of this deck may show other cards, whose ticks stay among these.
  const [codes, setCodes] = useState(() => atFirst(data, cards));
  const [earlier, setEarlier] = useState<Codes[]>([]);

  useEffect(() => {
    const follow = () => setCodes(remembered(data));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [data]);

  function keep(next: Codes) {
    store(keyOf(data), [...next]);
    setCodes(next);
  }

  /** Gives each of these cards a tick or none. */
  function mark(marked: ListedCard[], isOwned: (card: ListedCard) => boolean) {
    const next = new Set(codes);
    for (const card of marked) {
      if (isOwned(card)) next.add(card.code);
      else next.delete(card.code);
    }
    setEarlier([...earlier, codes]);
    keep(next);
  }

  /** Takes back the last change, and gives the cards whose ticks that changes. */
  function undo(): ListedCard[] {
    const last = earlier.at(-1);
    if (!last) return [];
    setEarlier(earlier.slice(0, -1));
    keep(last);
    return cards.filter(({ code }) => last.has(code) !== codes.has(code));
  }

  /** Ticks under the deck's name that may be this spec's, or may be the built-in deck's. */
  const isUntouched = !data.isBuiltIn && data.hasBuiltInName && !load(keyOf(data));
  const unclaimed: Codes = new Set(isUntouched ? load<string[]>(keyOfName(data)) : []);

  return { codes, mark, undo, canUndo: earlier.length > 0, unclaimed };
}
