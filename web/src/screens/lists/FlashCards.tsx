// Flash cards: say the answer, turn the card over, and say whether you knew it.

import { useRef, useState } from "preact/hooks";

import { t } from "../../common/text";
import type { Drawn, FlashData } from "../../engine/types";
import { amounts } from "./amounts";
import { answered, type FlashGame, type FlashOptions, newFlashGame, nextRound, withRound } from "./flashGame";
import { View } from "./Frame";
import { useKept } from "./kept";
import { Choice, Menu, Tick } from "./Menu";
import { Shown } from "./Shown";

const ROUND_SIZES = [10, 20, 50];
const USUAL_ROUND = 20;
const LONGEST_ROUND = 100;

export function FlashCards({ data, deck }: { data: FlashData; deck: string }) {
  const count = data.cards.length;
  const [game, keep] = useKept<FlashGame>(deck, ["flash", count]);
  const [showsMenu, setShowsMenu] = useState(false);
  const [options, setOptions] = useState<FlashOptions>(
    game?.options ?? { roundSize: Math.min(count, USUAL_ROUND), isShuffled: true, isReversed: false },
  );

  function start() {
    keep(newFlashGame(count, options));
    setShowsMenu(false);
  }

  if (game && !showsMenu) {
    const props = { data, game, onChange: keep, onMenu: () => setShowsMenu(true) };
    return game.pile.length > 0 ? <Pile {...props} /> : <Result {...props} />;
  }
  const isInProgress = game && game.pile.length + game.later.length > 0;
  return (
    <Menu
      help={t("flash-help")}
      onResume={isInProgress ? () => setShowsMenu(false) : undefined}
      onStart={start}
    >
      <Choice
        label={t("flash-round-size")}
        values={amounts(ROUND_SIZES, count, LONGEST_ROUND)}
        chosen={options.roundSize}
        onChoose={(roundSize) => setOptions({ ...options, roundSize })}
      />
      <div class="row">
        <Tick
          label={t("flash-shuffle")}
          isOn={options.isShuffled}
          onTick={(isShuffled) => setOptions({ ...options, isShuffled })}
        />
        <Tick
          label={t("flash-reversed")}
          isOn={options.isReversed}
          onTick={(isReversed) => setOptions({ ...options, isReversed })}
        />
      </div>
    </Menu>
  );
}

interface Props {
  data: FlashData;
  game: FlashGame;
  onChange: (game: FlashGame) => void;
  onMenu: () => void;
}

/** A card's sides, in the order in which they are seen. */
function sidesOf({ data, game }: Props, position: number | undefined): (Drawn | undefined)[] {
  const card = data.cards[position ?? 0];
  return game.options.isReversed ? [card?.back, card] : [card, card?.back];
}

function shapeOf({ cardSize: [width, height] }: FlashData) {
  return { "--shape": width / height };
}

function Pile(props: Props) {
  const { data, game, onChange, onMenu } = props;
  const [turns, setTurns] = useState(0);
  const card = useRef<HTMLButtonElement>(null);
  const known = game.dealt - game.pile.length;
  const side = turns % 2;

  function turn() {
    setTurns(turns + 1);
    card.current?.focus();
  }

  function answer(isKnown: boolean) {
    if (turns === 0) return;
    setTurns(0);
    onChange(answered(game, isKnown));
    card.current?.focus();
  }

  const progress = t("flash-progress", { known, all: game.dealt });
  return (
    <View
      name="flash-pile"
      status={
        <>
          {progress}
          <progress value={known} max={game.dealt} aria-label={progress} />
        </>
      }
      onMenu={onMenu}
      keys={{ " ": turn, Enter: turn, ArrowLeft: () => answer(false), ArrowRight: () => answer(true) }}
    >
      <div class="list-room" style={shapeOf(data)}>
        <button id="flash-card" ref={card} aria-live="polite" data-first onClick={turn}>
          <span key={`${game.pile[0]} ${side}`} class={turns > 0 ? "list-card turned" : "list-card dealt"}>
            <Shown drawn={sidesOf(props, game.pile[0])[side]} />
          </span>
        </button>
      </div>
      <div class="list-actions">
        {turns === 0 ? (
          <button key="turn" id="turn" class="button main" onClick={turn}>
            {t("flash-turn")} <kbd>{t("space-key")}</kbd>
          </button>
        ) : (
          <>
            <button id="again" class="button" onClick={() => answer(false)}>
              {t("flash-again")} <kbd>←</kbd>
            </button>
            <button id="knew" class="button main" onClick={() => answer(true)}>
              {t("flash-knew")} <kbd>→</kbd>
            </button>
          </>
        )}
      </div>
    </View>
  );
}

function Result(props: Props) {
  const { data, game, onChange, onMenu } = props;
  const { dealt, missed, later } = game;
  const isLast = later.length === 0;
  return (
    <View name="flash-result" status={!isLast && t("flash-later", { count: later.length })} onMenu={onMenu}>
      <div id="result" class="list-result" role="status">
        <strong>{isLast ? t("flash-all-done") : t("flash-round-done")}</strong>
        {t("flash-result", { known: dealt - missed.length, all: dealt })}
      </div>
      {missed.length > 0 && (
        <ul class="list-sheet" style={shapeOf(data)} aria-label={t("flash-missed")} tabIndex={0}>
          {missed.map((position) => (
            <li key={position}>
              {sidesOf(props, position).map((side, at) => (
                <span key={at} class="list-card">
                  <Shown drawn={side} />
                </span>
              ))}
            </li>
          ))}
        </ul>
      )}
      <div class="list-actions">
        {missed.length > 0 && (
          <button id="repeat" class="button" onClick={() => onChange(withRound(game, missed))}>
            {t("flash-repeat")}
          </button>
        )}
        <button
          id="go-on"
          class="button main"
          onClick={() => onChange(isLast ? newFlashGame(data.cards.length, game.options) : nextRound(game))}
        >
          {isLast ? t("play-again") : t("flash-next-round")}
        </button>
      </div>
    </View>
  );
}
