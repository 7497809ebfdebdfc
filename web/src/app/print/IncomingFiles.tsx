// Finds a place in the deck for what is dropped on the page or pasted.

import { useEffect, useState } from "preact/hooks";

import { t } from "../../common/text";
import { deckAddress } from "../address";
import { listDeckOf } from "../catalogue";
import { CellChoices } from "../form/features/FeaturesField";
import { isInUse, targetOf } from "../form/features/rows";
import { isProfile, takeProfile } from "../form/FinishFields";
import { TRANSLATIONS } from "../form/LanguageFields";
import { setBackFile, setFontFile } from "../form/LookFields";
import { setShapeFile, shapeName } from "../form/ShapeFields";
import { Dialog } from "../parts/Dialog";
import { holdsSymbols, resumePictures, takeSymbols } from "../symbols/taking";
import { lackingFiles, setFile, supply } from "../work/deckFiles";
import { type Incoming, useIncoming } from "../work/incoming";
import { isFont, isSavedDeck, isWording } from "../work/opening";
import type { Deck } from "../work/useDeck";
import { baseName } from "../work/values";

interface Props {
  deck: Deck;
  /** Hears of a folder that this deck has no use for. */
  onSymbols: (incoming: Incoming) => void;
}

export function IncomingFiles({ deck, onSymbols }: Props) {
  /** The files that wait for the user to say where they go. */
  const [waiting, setWaiting] = useState<File[]>([]);
  const { open, tab } = deck;
  const summary = deck.good?.summary;
  /** The game, if it is one of symbols. */
  const game = listDeckOf(deck.values)?.game;

  useEffect(() => {
    if (game) void resumePictures(open, game);
  }, [open, game]);

  useIncoming((incoming) => {
    const { files, isFolder } = incoming;
    if (files.some(isSavedDeck)) return;
    // On another tab, a list is more likely one of cards than of words.
    const showsList = tab === "print" || tab === "games";
    if (game && holdsSymbols(incoming) && (showsList || isFolder)) {
      if (!showsList) location.hash = deckAddress(open.id);
      takeSymbols(open, game, incoming);
      return;
    }
    const lacking = lackingFiles(open.loaded);
    const unplaced = [];
    for (const file of files) {
      const wanted = lacking.find(({ path }) => baseName(path) === file.name);
      if (wanted) supply(open, wanted, file);
      else if (isFont(file) && !isFolder) setFontFile(deck, file);
      else if (isWording(file) && !isFolder) setFile(open, TRANSLATIONS, file);
      else if (isProfile(file) && !isFolder) takeProfile(deck, file);
      else unplaced.push(file);
    }
    if (!isFolder) setWaiting([...waiting, ...unplaced]);
    else if (unplaced.length === files.length) onSymbols(incoming);
  });

  const [file, ...later] = waiting;
  if (!file) return null;
  const features = summary && targetOf(summary);
  return (
    <Dialog
      key={waiting.length}
      title={t("where-does-it-go", { file: file.name })}
      onClose={() => setWaiting(later)}
    >
      {game && (
        <button class="button main" onClick={() => takeSymbols(open, game, { files: [file] })}>
          {t("among-the-symbols")}
        </button>
      )}
      {!summary?.hasOwnBacks && (
        <button class={game ? "button" : "button main"} onClick={() => setBackFile(deck, file)}>
          {t("on-the-back")}
        </button>
      )}
      {features && isInUse(deck.values, features) && (
        <CellChoices deck={deck} target={features} file={file} />
      )}
      <div class="row">
        {summary?.shapes.map((shape) => (
          <button key={shape} class="button" onClick={() => setShapeFile(deck, shape, file)}>
            {t("in-place-of", { shape: shapeName({ deck, summary, shape }) })}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
