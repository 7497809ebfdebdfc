// A deal at a time, in which to find every set.

import { useRef, useState } from "preact/hooks";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import type { FindData } from "../data";
import { Picture, SharedArt } from "../Picture";
import { CardTable, lettersOf } from "./CardTable";
import { LookedUp } from "./LookedUp";
import { useEachInTurn } from "./order";
import { usePick } from "./pick";
import { type Explain, WhyNotButton, WhyPlace } from "./Why";

export function FindSets({ data, explain }: { data: FindData; explain?: Explain }) {
  const [deal, nextDeal] = useEachInTurn(data.deals, data.wholeDeals);
  const [found, setFound] = useState<string[][]>([]);
  /** The set that is pointed out on the table, and what was said of it. */
  const [shown, setShown] = useState<{ set: string[]; text: string }>();
  const table = useRef<HTMLDivElement>(null);
  const facesOf = (cards: string[]) =>
    cards.flatMap((card) => data.faces.filter((face) => face.number === card));
  const faces = facesOf(deal.cards);
  const pick = usePick({
    sets: deal.sets,
    setSize: data.setSize,
    isTaken: (set) => found.includes(set),
    onSet: (set) => take(set, t("a-set")),
  });

  function take(set: string[], text: string) {
    setFound([...found, set]);
    setShown({ set, text: found.length + 1 < deal.sets.length ? text : `${text} ${t("all-found")}` });
  }

  function hint() {
    const set = deal.sets.find((one) => !found.includes(one));
    pick.clear();
    if (set) take(set, t("here-is-one", { letters: lettersOf(set, faces) }));
    table.current?.focus();
  }

  function dealAgain() {
    nextDeal();
    setFound([]);
    setShown(undefined);
    pick.clear();
    table.current?.focus();
  }

  function clear() {
    pick.clear();
    table.current?.focus();
  }

  useKeys((key) => {
    if (key === "?") hint();
    if (key === "n") dealAgain();
  });

  const pointed = pick.cards.length === 0 ? shown : undefined;
  const explained = pick.wantsWhy ? pick.cards : pointed?.set;
  const lookUp: Explain = (cards) => (
    <LookedUp cards={cards} deal={deal} faces={faces} clauses={data.clauses ?? []} />
  );
  const help = (
    <>
      <p class="hint">
        {data.definition} {t("pick-any-order")}
      </p>
      <WhyNotButton pick={pick} />
    </>
  );
  return (
    <div class="game">
      <SharedArt svg={data.art} />
      <div class="game-bar">
        <strong id="progress">{t("sets-found", { found: found.length, all: deal.sets.length })}</strong>
        <button id="unpick" class="button" onClick={clear}>
          {t("clear-pick")} <kbd>Esc</kbd>
        </button>
        <button id="hint" class="button" onClick={hint}>
          {t("show-one")} <kbd>?</kbd>
        </button>
        <button id="next" class="button" onClick={dealAgain}>
          {t("new-deal")} <kbd>N</kbd>
        </button>
      </div>
      <div class="beside">
        <CardTable faces={faces} pick={pick} marked={pointed?.set ?? []} element={table} />
        <WhyPlace otherwise={help}>{explained && (explain ?? lookUp)(explained)}</WhyPlace>
      </div>
      <p id="message" class="verdict" role="status">
        {pick.verdict || pointed?.text}
      </p>
      <div id="found">
        {found.map((set) => (
          <button key={set.join()} class="button" onClick={() => setShown({ set, text: "" })}>
            {facesOf(set).map((face) => (
              <Picture key={face.number} svg={face.picture} />
            ))}
            {lettersOf(set, faces)}
          </button>
        ))}
      </div>
    </div>
  );
}
