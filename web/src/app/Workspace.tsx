// One deck: its tabs, and the buttons that keep and share it.

import { useEffect } from "preact/hooks";

import { t } from "../common/text";
import { deckAddress, type Tab, TABS } from "./address";
import { listDeckOf, shownTitle } from "./catalogue";
import { Pending } from "./form/useDraft";
import { GamesTab } from "./games/GamesTab";
import { KeepMenu } from "./KeepMenu";
import { LessonTab } from "./lesson/LessonTab";
import { MissingTab } from "./missing/MissingTab";
import { BusyNotice } from "./parts/BusyNotice";
import { DeckUndo } from "./parts/DeckUndo";
import { FaultNotice } from "./parts/FaultNotice";
import { LanguageChooser } from "./parts/LanguageChooser";
import { Logo } from "./parts/Logo";
import { PlayTab } from "./play/PlayTab";
import { IncomingFiles } from "./print/IncomingFiles";
import { PrintTab } from "./print/PrintTab";
import { PrinterTab } from "./printer/PrinterTab";
import type { Incoming } from "./work/incoming";
import type { OpenDeck } from "./work/openDeck";
import { type Deck, useDeck } from "./work/useDeck";

interface Props {
  open: OpenDeck;
  tab: Tab;
  /** Hears of a folder that this deck has no use for. */
  onSymbols: (incoming: Incoming) => void;
}

const HAVE_OWN_UNDO: Tab[] = ["play", "missing"];

export function Workspace({ open, tab: wanted, onSymbols }: Props) {
  const listDeck = listDeckOf(open.loaded.values);
  const tab = wanted === "games" && !listDeck ? "print" : wanted;
  const deck = useDeck(open, tab);
  const ownTitle = deck.good ? shownTitle(deck.good.summary) : deck.fault ? deck.state.path : "";
  const title = tab === "games" ? t("symbols-label") : ownTitle;
  const lacks: Partial<Record<Tab, boolean>> = { games: !listDeck, play: deck.good?.summary.screen === null };
  useEffect(() => {
    document.title = t("deck-title", { title });
  });
  return (
    <div class="workspace">
      <header class="top-bar">
        <a href="#" class="home" aria-label={t("home-label")} title={t("all-decks")}>
          <Logo />
        </a>
        <h1>{title}</h1>
        <nav aria-label={t("tabs-label")}>
          {TABS.filter((each) => !lacks[each]).map((each) => (
            <a key={each} href={deckAddress(open.id, each)} aria-current={each === tab ? "page" : undefined}>
              {t(`tab-${each}`)}
            </a>
          ))}
        </nav>
        <KeepMenu deck={deck}>{!HAVE_OWN_UNDO.includes(tab) && <DeckUndo deck={deck} />}</KeepMenu>
        <LanguageChooser />
      </header>
      <main>
        <Pending.Provider value={open.isPending}>
          {tab === "games" && listDeck && <GamesTab deck={deck} current={listDeck} />}
          {tab === "print" && <PrintTab deck={deck} />}
          {tab !== "games" && tab !== "print" && <OtherTab deck={deck} />}
        </Pending.Provider>
        <IncomingFiles deck={deck} onSymbols={onSymbols} />
        <BusyNotice progress={open.progress} />
      </main>
    </div>
  );
}

/** A tab that shows the last version of the deck that worked. */
function OtherTab({ deck }: { deck: Deck }) {
  const { good, open, tab } = deck;
  const fault = open.refusal ?? deck.fault;
  return (
    <>
      {fault && (
        <FaultNotice fault={fault} place="band" isAcross>
          <a class="link" href={deckAddress(open.id)}>
            {t("mend-it")}
          </a>
        </FaultNotice>
      )}
      {good && tab === "lesson" && <LessonTab deck={deck} {...good} />}
      {good?.summary.screen && tab === "play" && <PlayTab deck={deck} id={open.id} {...good} />}
      {good && tab === "missing" && <MissingTab deck={deck} {...good} />}
      {tab === "printer" && <PrinterTab deck={deck} />}
    </>
  );
}
