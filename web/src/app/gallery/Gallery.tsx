// The first screen: every deck, with pictures.

import "./gallery.css";

import { useEffect, useState } from "preact/hooks";

import { embedded } from "../../common/embedded";
import { FileButton } from "../../common/FileButton";
import { gzippedText } from "../../common/gzipped";
import { useStorage } from "../../common/storage";
import { amount, language, t, wordingOr } from "../../common/text";
import type { BuiltInDeck } from "../../engine/types";
import { deckAddress } from "../address";
import { catalogue, shownTitle } from "../catalogue";
import { PICTURES } from "../form/PictureField";
import { CAN_BE_INSTALLED } from "../installed";
import { Dialog } from "../parts/Dialog";
import { Fan } from "../parts/Fan";
import { LanguageChooser } from "../parts/LanguageChooser";
import { Logo } from "../parts/Logo";
import type { Incoming } from "../work/incoming";
import { forgetDeck, isChanged, type OwnDeck, ownDecks } from "../work/projects";
import { OwnList } from "./OwnList";

interface Props {
  onFiles: (files: File[]) => void;
  onList: (incoming?: Incoming) => void;
}

export function Gallery({ onFiles, onList }: Props) {
  const [showsLicences, setShowsLicences] = useState(false);
  const sold = catalogue.decks.find((deck) => deck.notInBox);
  useStorage();
  useEffect(() => {
    document.title = t("page-title");
  });
  return (
    <div class="gallery">
      <header>
        <div class="gallery-bar">
          <Logo />
          <LanguageChooser />
          <FileButton
            accept={`.toml,.zip,${PICTURES},.txt,.csv,.tsv,.xlsx,.ttf,.otf,.ttc,.ftl`}
            multiple
            onFiles={onFiles}
          >
            {t("open-deck")}
          </FileButton>
        </div>
        <div class="welcome">
          <div>
            <h1>{t("headline")}</h1>
            <p>{t("welcome")}</p>
          </div>
          {sold && (
            <a class="shortcut" href={deckAddress(sold.name, "missing")}>
              <strong>{t("shortcut-question", { title: shownTitle(sold) })}</strong>
              <span>{t("shortcut-answer", { count: sold.notInBox ?? 0 })}</span>
            </a>
          )}
        </div>
      </header>
      <main>
        <OwnList onList={onList} />
        <OwnDecks />
        <h2 class="unseen">{t("built-in-decks")}</h2>
        <ul class="decks">
          {catalogue.decks.map((deck) => (
            <DeckTile key={deck.name} deck={deck} />
          ))}
        </ul>
      </main>
      <footer class="hint">
        {t("footer")} {CAN_BE_INSTALLED && t("install-hint")}{" "}
        <button class="link" onClick={() => setShowsLicences(true)}>
          {t("licences")}
        </button>
        <p>{t("emoji-credit")}</p>
        <p id="version">deckpress {embedded<string>("release")}</p>
      </footer>
      {showsLicences && (
        <Dialog title={t("licences")} onClose={() => setShowsLicences(false)}>
          <p>{t("credits")}</p>
          <pre lang="en" tabIndex={0}>
            {gzippedText("licences")}
          </pre>
        </Dialog>
      )}
    </div>
  );
}

function DeckTile({ deck }: { deck: BuiltInDeck }) {
  return (
    <li>
      <a class="deck-tile" href={deckAddress(deck.name)}>
        <Fan outline={deck} faces={deck.faces} />
        <h3>{shownTitle(deck)}</h3>
        <p>{wordingOr(`pitch-${deck.name}`, deck.pitch)}</p>
        <p class="facts">
          <span>{t("from-age", { age: deck.age })}</span>
          <span>{t("cards-count", amount(deck.cards))}</span>
          {isChanged(deck.name) && <span class="changed">{t("has-changes")}</span>}
        </p>
      </a>
    </li>
  );
}

/** The decks that were opened from a file or a link. */
function OwnDecks() {
  const decks = ownDecks();
  if (decks.length === 0) return null;

  function forget({ id, title }: OwnDeck) {
    if (confirm(t("confirm-forget", { title }))) forgetDeck(id);
  }

  return (
    <div class="own-decks">
      <h2>{t("own-decks")}</h2>
      <ul class="row">
        {decks.map((deck) => (
          <li key={deck.id}>
            <a href={deckAddress(deck.id)}>{deck.title}</a>
            {deck.added && <span class="hint">{dateAndTime(deck.added)}</span>}
            <button aria-label={t("forget-deck", { title: deck.title })} onClick={() => forget(deck)}>
              ×
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function dateAndTime(milliseconds: number): string {
  // The browser's own variety of the language knows the order of day and month.
  const locale = navigator.language.startsWith(language()) ? undefined : language();
  return new Date(milliseconds).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
