// A whole game of sets. The referee fills the table after each one.

import { useEffect, useRef, useState } from "preact/hooks";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import { useAnswer } from "../../engine/useAnswer";
import { SharedArt } from "../../screens/Picture";
import { CardTable, lettersOf } from "../../screens/play/CardTable";
import { usePick } from "../../screens/play/pick";
import { WhyNotButton, WhyPlace } from "../../screens/play/Why";
import { FaultNotice } from "../parts/FaultNotice";
import { Explained } from "./Explained";
import { type GameProps, scored } from "./game";
import { result, Teams } from "./Teams";

export function SetGame({ work, game, onChange }: GameProps) {
  const { places, taken, seed, scores } = game;
  const { answer: table, fault, isCurrent } = useAnswer(work, { ask: "table", places, taken, seed });
  /** A set that was found, and waits for its team. */
  const [found, setFound] = useState<string[]>();
  /** How many cards of one set the hints have pointed out. */
  const [hints, setHints] = useState(0);
  const element = useRef<HTMLDivElement>(null);
  const sets = table?.deal.sets ?? [];
  const isOver = isCurrent && sets.length === 0;
  const isLocked = !isCurrent || isOver || found !== undefined;
  const pick = usePick({
    sets,
    setSize: table?.setSize ?? null,
    onSet: (set) => (scores.length > 1 ? setFound(set) : take(set, 0)),
  });

  useEffect(() => {
    if (isOver && !game.isOver) onChange({ ...game, isOver });
  }, [isOver, game, onChange]);

  // The letters pick cards from the start, wherever the focus was.
  const hasTable = table !== undefined;
  useEffect(() => element.current?.focus({ preventScroll: true }), [hasTable]);

  function take(set: string[], team: number | undefined) {
    onChange({
      ...game,
      places: table?.deal.cards.map((card) => (set.includes(card) ? null : card)) ?? [],
      taken: [...taken, ...set],
      scores: scored(scores, team, set.length),
    });
    setFound(undefined);
    setHints(0);
    element.current?.focus();
  }

  function hint() {
    if (!isLocked) setHints(hints + 1);
    element.current?.focus();
  }

  useKeys((key) => key === "?" && hint());

  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!table) return null;
  const hinted = sets[0]?.slice(0, hints) ?? [];

  let message = taken.length > 0 ? t("set-taken") : t("find-a-set");
  if (table.wasStuck) message = t("was-stuck");
  if (hinted.length > 0)
    message = t("hinted", { count: hinted.length, letters: lettersOf(hinted, table.faces) });
  if (pick.cards.length > 0) message = pick.verdict;
  if (found) message = t("whose-set");
  if (isOver) message = result(scores);

  const explained = pick.wantsWhy ? pick.cards : found;
  const help = (
    <>
      <p class="hint">{table.definition}</p>
      <WhyNotButton pick={pick} />
    </>
  );
  return (
    <div class="game whole" aria-busy={!isCurrent}>
      <SharedArt svg={table.art} />
      <div class="table-side">
        <CardTable
          faces={table.faces}
          pick={pick}
          marked={found ?? hinted}
          isLocked={isLocked}
          element={element}
        />
        <p id="message" class={isOver ? "verdict over" : "verdict"} role="status">
          {message}
        </p>
      </div>
      <div class="score-side with-why">
        <Teams scores={scores} stake={found?.length} onTeam={(team) => found && take(found, team)} />
        <div class="row">
          <button id="hint" class="button" onClick={hint}>
            {t("hint")} <kbd>?</kbd>
          </button>
          <button id="unpick" class="button" onClick={pick.clear}>
            {t("clear-pick")} <kbd>Esc</kbd>
          </button>
          <span id="left">{t("cards-left", { count: table.left })}</span>
        </div>
        <WhyPlace otherwise={help}>{explained && <Explained work={work} cards={explained} />}</WhyPlace>
      </div>
    </div>
  );
}
