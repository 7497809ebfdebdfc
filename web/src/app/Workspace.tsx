// One deck: its tabs, and the buttons that keep and share it.

import { useEffect } from "preact/hooks";

import { t } from "../common/text";
import { deckAddress, type Tab, TABS } from "./address";
import { shownTitle } from "./catalogue";
import { KeepMenu } from "./KeepMenu";
import { LessonTab } from "./lesson/LessonTab";
import { MissingTab } from "./missing/MissingTab";
import { BusyNotice } from "./parts/BusyNotice";
import { FaultNotice } from "./parts/FaultNotice";
import { LanguageChooser } from "./parts/LanguageChooser";
import { Logo } from "./parts/Logo";
import { PlayTab } from "./play/PlayTab";
import { IncomingFiles } from "./print/IncomingFiles";
import { PrintTab } from "./print/PrintTab";
import { PrinterTab } from "./printer/PrinterTab";
import type { Incoming } from "./work/incoming";
import type { Project } from "./work/projects";
import { type Deck, useDeck } from "./work/useDeck";

interface Props {
  opened: Project;
  tab: Tab;
  /** Hears that the deck's changes were thrown away. */
  onRestart: () => void;
  /** Hears of a folder that this deck has no use for. */
  onSymbols: (incoming: Incoming) => void;
}

export function Workspace({ opened, tab, onRestart, onSymbols }: Props) {
  const deck = useDeck(opened);
  const title = deck.good ? shownTitle(deck.good.summary) : deck.fault ? opened.path : "";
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
          {TABS.map((each) => (
            <a
              key={each}
              href={deckAddress(opened.id, each)}
              aria-current={each === tab ? "page" : undefined}
            >
              {t(`tab-${each}`)}
            </a>
          ))}
        </nav>
        <KeepMenu deck={deck} onRestart={onRestart} />
        <LanguageChooser />
      </header>
      <main>
        {tab === "print" ? <PrintTab deck={deck} /> : <OtherTab deck={deck} tab={tab} />}
        <IncomingFiles deck={deck} tab={tab} onSymbols={onSymbols} />
        <BusyNotice progress={deck.progress} />
      </main>
    </div>
  );
}

/** A tab that shows the last version of the deck that worked. */
function OtherTab({ deck, tab }: { deck: Deck; tab: Exclude<Tab, "print"> }) {
  const { good, project } = deck;
  const fault = deck.refusal ?? deck.fault;
  return (
    <>
      {fault && (
        <FaultNotice fault={fault} isAcross>
          <a class="link" href={deckAddress(project.id)}>
            {t("mend-it")}
          </a>
        </FaultNotice>
      )}
      {good && tab === "lesson" && <LessonTab deck={deck} {...good} />}
      {good && tab === "play" && <PlayTab deck={deck} {...good} />}
      {good && tab === "missing" && <MissingTab deck={deck} work={good.work} />}
      {tab === "printer" && <PrinterTab deck={deck} />}
    </>
  );
}
