// A whole game of Solitaire, and then its best play.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { t } from "../../common/text";
import { UndoButtons } from "../../common/UndoButtons";
import type { Face, SolitaireData } from "../../engine/types";
import { View } from "../lists/Frame";
import { Choice, Menu } from "../lists/Menu";
import { Board } from "../play/Board";
import { shuffled } from "../play/order";
import type { Explain } from "../play/Why";
import { Piles } from "./Piles";
import { isOver, setsLeft, type SolitaireGame } from "./solitaireGame";
import { type Steps, useSteps } from "./useSteps";

/** Long enough to see that three cards are a set. */
const STEP_MS = 3500;
const NO_PICK = [undefined, undefined, undefined];

interface Props {
  data: SolitaireData;
  deck: string;
  explain?: Explain;
}

export function Solitaire({ data, deck, explain }: Props) {
  const [steps, start] = useSteps<SolitaireGame>(deck, ["solitaire", data.deals.at(-1)]);
  const [view, setView] = useState<"game" | "menu" | "best">("game");
  const depths = [...new Set(data.deals.map((deal) => deal.piles[0].length))];
  const [depth, setDepth] = useState(steps?.game.deal.piles[0].length ?? depths[0]);
  const definition = `${data.definition} ${t("pick-any-order")}`;

  function begin() {
    const deals = shuffled(data.deals.filter((deal) => deal.piles[0].length === depth));
    const deal = deals.find((each) => String(each.piles) !== String(steps?.game.deal.piles)) ?? deals[0];
    if (deal) start({ deal, taken: [] });
    setView("game");
  }

  if (!steps || view === "menu") {
    const onResume = steps && !isOver(steps.game) ? () => setView("game") : undefined;
    return (
      <Menu help={t("solitaire-help")} onResume={onResume} onStart={begin}>
        <p>{definition}</p>
        <Choice label={t("solitaire-depth")} values={depths} chosen={depth} onChoose={setDepth} />
      </Menu>
    );
  }
  const { deal } = steps.game;
  const piles = deal.piles.map((pile) =>
    pile.flatMap((card) => data.faces.filter((it) => it.number === card)),
  );
  const shown = { piles, explain, definition, onMenu: () => setView("menu") };
  if (view === "best") return <BestPlay {...shown} best={deal.best} onClose={() => setView("game")} />;
  return (
    <Table {...shown} {...steps}>
      <button id="watch" class="button main" onClick={() => setView("best")}>
        {t("solitaire-watch")}
      </button>
      <button id="same-deal" class="button" onClick={() => steps.move({ deal, taken: [] })}>
        {t("solitaire-same-deal")}
      </button>
      <button id="new-deal" class="button" onClick={begin}>
        {t("new-deal")}
      </button>
    </Table>
  );
}

interface Shown {
  piles: Face[][];
  definition: string;
  explain?: Explain;
  onMenu: () => void;
}

function numbersAt(piles: Face[][], depths: (number | undefined)[]): string[] {
  return piles.flatMap((pile, at) => pile[depths[at] ?? -1]?.number ?? []);
}

/** Its children are the buttons for when the game is over. */
function Table(props: Shown & Steps<SolitaireGame> & { children: ComponentChildren }) {
  const { piles, game, move, explain } = props;
  const [picked, setPicked] = useState<(number | undefined)[]>(NO_PICK);
  const [hints, setHints] = useState(0);
  const turn = JSON.stringify(game);
  useLayoutEffect(() => {
    setPicked(NO_PICK);
    setHints(0);
  }, [turn]);

  const left = setsLeft(game);
  const isDone = isOver(game);
  const isWrong = !picked.includes(undefined);

  function pick(pile: number, depth: number) {
    const next = picked.with(pile, picked[pile] === depth ? undefined : depth);
    const set = left.find((each) => String(each) === String(next));
    if (set) move({ ...game, taken: [...game.taken, set] });
    else setPicked(next);
  }

  function hint() {
    setHints(hints + 1);
    setPicked(NO_PICK);
  }

  const [score, best] = [game.taken.length, game.deal.best.length];
  const isFresh = hints === 0 && picked.every((depth) => depth === undefined);
  const justTaken = isFresh && !isDone ? game.taken.at(-1) : undefined;
  let message = justTaken ? `${t("a-set")} ${t("solitaire-search")}` : t("solitaire-search");
  if (isWrong) message = t("solitaire-miss");
  if (isDone) {
    const ending = score === best ? t("solitaire-perfect") : "";
    message = `${game.gaveUp ? "" : t("solitaire-none-left")} ${t("solitaire-result", { score, best })} ${ending}`;
  }
  const explained = isWrong ? picked : justTaken;
  const controls = isDone ? (
    props.children
  ) : (
    <>
      <strong id="score" class="figure">
        {t("solitaire-score", { count: score })}
      </strong>
      <button id="hint" class="button" onClick={hint}>
        {t("hint")} <kbd>?</kbd>
      </button>
      <button id="give-up" class="button" onClick={() => move({ ...game, gaveUp: true })}>
        {t("solitaire-give-up")}
      </button>
    </>
  );
  const keys = { "?": hint, Escape: () => setPicked(NO_PICK) };
  return (
    <View name="side-table" status={<UndoButtons {...props.undoable} />} onMenu={props.onMenu} keys={keys}>
      <Board
        kind="piles"
        controls={controls}
        message={message}
        tone={isDone ? "over" : undefined}
        why={explained && explain?.(numbersAt(piles, explained))}
        help={!isDone && <p>{`${t("solitaire-cost")} ${props.definition}`}</p>}
      >
        <Piles
          piles={piles}
          taken={game.taken}
          picked={picked}
          marked={isDone ? [] : (left[0]?.slice(0, hints) ?? [])}
          isWrong={isWrong}
          onPick={isDone ? undefined : pick}
        />
      </Board>
    </View>
  );
}

/** The best play, a set at a time. It goes on by itself until a button is pressed. */
function BestPlay({
  piles,
  best,
  explain,
  onMenu,
  onClose,
}: Shown & { best: number[][]; onClose: () => void }) {
  const [step, setStep] = useState(1);
  const [isRunning, setIsRunning] = useState(true);
  useEffect(() => {
    if (!isRunning || step === best.length) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isRunning, step, best.length]);

  function go(by: number) {
    setIsRunning(false);
    setStep(Math.max(1, Math.min(best.length, step + by)));
  }

  const set = best[step - 1] ?? [];
  const controls = (
    <>
      <button id="back" class="button" aria-disabled={step === 1} onClick={() => go(-1)}>
        {t("solitaire-back")}
      </button>
      <button id="next" class="button" aria-disabled={step === best.length} onClick={() => go(1)}>
        {t("solitaire-forward")}
      </button>
      <button id="close-best" class="button" onClick={onClose}>
        {t("solitaire-return")}
      </button>
    </>
  );
  return (
    <View name="side-table best" onMenu={onMenu} keys={{ Escape: onClose }}>
      <Board
        kind="piles"
        controls={controls}
        message={t("solitaire-step", { number: step, all: best.length })}
        why={explain?.(numbersAt(piles, set))}
        help={null}
      >
        <Piles piles={piles} taken={best.slice(0, step)} picked={NO_PICK} marked={set} isWrong={false} />
      </Board>
    </View>
  );
}
