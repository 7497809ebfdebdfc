// A whole game of sets. The referee fills the table after each one.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../../common/text";
import { useAnswer } from "../../engine/useAnswer";
import { Board } from "../../screens/play/Board";
import { CardTable, lettersOf } from "../../screens/play/CardTable";
import { usePick } from "../../screens/play/pick";
import { result, Teams } from "../../screens/play/Teams";
import { WhyNotButton } from "../../screens/play/Why";
import { FaultNotice } from "../parts/FaultNotice";
import { Explained } from "./Explained";
import { lastSet, settled } from "./game";
import { useExample } from "./HowToPlay";
import type { GameProps } from "./useGame";
import { useHints } from "./useHints";

export function SetGame(props: GameProps) {
  const { work, game, onMove } = props;
  const { places, taken, seed, claim } = game;
  const { answer: table, fault, isCurrent } = useAnswer(work, { ask: "table", places, taken, seed });
  const example = useExample(work);
  const [hints, addHint] = useHints(props);
  const element = useRef<HTMLDivElement>(null);
  const { cards = [], sets = [] } = table?.deal ?? {};
  /** A set that was found, and waits for its team. */
  const found = isCurrent ? claim?.flatMap((place) => cards[place] ?? []) : undefined;
  const isOver = isCurrent && sets.length === 0;
  const isLocked = !isCurrent || isOver || found !== undefined;
  const pick = usePick({ sets, setSize: table?.setSize ?? null, onSet });

  // Undo and another tab change the table too.
  const { clear } = pick;
  const isClaimed = claim !== undefined;
  useLayoutEffect(clear, [clear, work, taken.length, isClaimed]);

  // The letters pick cards from the start, wherever the focus was.
  const hasTable = table !== undefined;
  useEffect(() => element.current?.focus({ preventScroll: true }), [hasTable]);

  function onSet(set: string[]) {
    if (game.teams === 1) take(set, 0);
    else onMove({ ...game, claim: set.map((card) => cards.indexOf(card)) });
  }

  function take(set: string[], team: number | undefined) {
    const places = cards.map((card) => (set.includes(card) ? null : card));
    onMove({ ...settled(game, set, team, set.length), places });
    element.current?.focus();
  }

  function hint() {
    if (!isLocked) addHint();
    clear();
    element.current?.focus();
  }

  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!table) return null;
  const hinted = sets[0]?.slice(0, hints) ?? [];

  // A set stays explained after it has left the table, until the search for the next begins.
  const justTaken = pick.cards.length === 0 && hints === 0 ? lastSet(game) : undefined;
  const explained = pick.wantsWhy ? pick.cards : (found ?? justTaken);

  let message = justTaken ? t("set-taken") : t("find-a-set");
  if (table.wasStuck) message = justTaken ? `${t("a-set")} ${t("was-stuck")}` : t("was-stuck");
  if (hinted.length > 0)
    message = t("hinted", { count: hinted.length, letters: lettersOf(hinted, table.faces) });
  if (pick.verdict) message = pick.verdict;
  if (found) message = game.teams === 1 ? t("a-set") : t("whose-set");
  if (isOver) message = result(game);

  const controls = (
    <Teams game={game} left={table.left} onTeam={(team) => found && take(found, team)} onHint={hint}>
      <button id="unpick" class="button" onClick={clear}>
        {t("clear-pick")} <kbd>Esc</kbd>
      </button>
    </Teams>
  );
  const help = (
    <>
      <WhyNotButton pick={pick} />
      <p>{table.definition}</p>
      {!pick.isWrong && example}
    </>
  );
  return (
    <Board
      kind="sets"
      art={table.art}
      isBusy={!isCurrent}
      controls={controls}
      message={message}
      tone={isOver ? "over" : undefined}
      why={explained && <Explained work={work} cards={explained} />}
      help={help}
    >
      <CardTable
        faces={table.faces}
        pick={pick}
        marked={found ?? hinted}
        isLocked={isLocked}
        element={element}
      />
    </Board>
  );
}
