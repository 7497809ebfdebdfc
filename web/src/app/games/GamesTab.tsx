// A list, and beside it every game that is made from one.

import "./games.css";

import { useRef } from "preact/hooks";

import { once } from "../../common/clicks";
import { amount, t, wordingOr } from "../../common/text";
import type { BuiltInDeck, Glance, Summary } from "../../engine/types";
import { deckAddress } from "../address";
import { listDecks, shownTitle } from "../catalogue";
import { Fan } from "../parts/Fan";
import { FaultNotice } from "../parts/FaultNotice";
import { hasList } from "../symbols/list";
import { SymbolsField } from "../symbols/SymbolsField";
import type { Deck } from "../work/useDeck";
import { changeGame } from "./changeGame";
import { useGlances } from "./useGlances";

/** `current` is the built-in deck of the deck's own game. */
export function GamesTab({ deck, current }: { deck: Deck; current: BuiltInDeck }) {
  const { open } = deck;
  const made = useGlances(open);
  const causes = new Set(made.map((one) => one?.fault?.words()[0]));
  /** A fault that every game has is the list's, and is said once. */
  const common =
    causes.size === 1 && deck.fault && causes.has(deck.fault.words()[0]) ? deck.fault : undefined;
  const fault = open.refusal ?? (open.loaded.isReadable ? common : deck.fault);
  const isBusy = open.unstored > 0 || listDecks.some((_, index) => made[index]?.of !== open.loaded);
  const isFilled = hasList(deck.values, current.game);
  // On a phone the games come first, unless the list has needed work since the tab was opened.
  const isListFirst = useRef(false);
  isListFirst.current ||= common !== undefined || (!isFilled && open.unstored === 0);

  async function choose(game: BuiltInDeck) {
    const changed = await changeGame(open, game);
    if (!changed.refusal) location.hash = deckAddress(changed.id);
  }

  return (
    <div class={isListFirst.current ? "games-tab list-first" : "games-tab"}>
      <fieldset class="games-list" disabled={!open.loaded.isReadable}>
        <SymbolsField deck={deck} game={current.game} />
      </fieldset>
      <div class="games-choice">
        <div class="games-top">
          <h2>{t("choose-game")}</h2>
          <p class="hint">{isFilled || open.unstored > 0 ? t("games-help") : t("games-built-in")}</p>
        </div>
        {fault && (
          <FaultNotice fault={fault} place="band">
            <a class="link" href={deckAddress(open.id)}>
              {t("mend-it")}
            </a>
          </FaultNotice>
        )}
        <ul id="games" aria-busy={isBusy}>
          {listDecks.map((game, index) => (
            <GameTile
              key={game.name}
              game={game}
              glance={made[index]?.glance}
              hindrance={common ? t("games-wait") : made[index]?.fault?.text()}
              onChoose={() => void choose(game)}
            />
          ))}
        </ul>
      </div>
    </div>
  );
}

interface TileProps {
  game: BuiltInDeck;
  /** None while it is being drawn. */
  glance: Glance | undefined;
  /** Why it cannot be chosen. */
  hindrance: string | undefined;
  onChoose: () => void;
}

function GameTile({ game, glance, hindrance, onChoose }: TileProps) {
  const inside = (
    <>
      {glance ? (
        <Fan outline={glance.summary} faces={glance.faces} />
      ) : (
        <div class="fan">
          <p>{hindrance ?? t("drawing")}</p>
        </div>
      )}
      <h3>{shownTitle(game)}</h3>
      <p>{wordingOr(`pitch-${game.name}`, game.pitch)}</p>
      {glance && <Figures {...glance.summary} />}
    </>
  );
  return (
    <li>
      {hindrance ? (
        <div class="deck-tile unmade">{inside}</div>
      ) : (
        <button class="deck-tile" onClick={once(onChoose)}>
          {inside}
        </button>
      )}
    </li>
  );
}

function Figures({ cards, sheets, paper, rowsLeftOut }: Summary) {
  return (
    <p class="facts">
      <span>{t("cards-count", amount(cards))}</span>{" "}
      <span>{t(paper ? "sheets-count" : "pages-count", amount(sheets))}</span>{" "}
      {rowsLeftOut ? <span class="changed">{t("games-left-out", { count: rowsLeftOut })}</span> : null}
    </p>
  );
}
