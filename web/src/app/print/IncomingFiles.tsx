// Finds a place in the deck for each picture or font that is dropped on the page or pasted.

import { useState } from "preact/hooks";

import { t } from "../../common/text";
import { BACK_ART, FONT } from "../form/LookFields";
import { Dialog } from "../parts/Dialog";
import { useIncoming } from "../work/incoming";
import { isFont, isSavedDeck } from "../work/opening";
import type { Deck } from "../work/useDeck";
import { baseName, type Key, namedPaths } from "../work/values";

export function IncomingFiles({ deck }: { deck: Deck }) {
  /** The files that wait for the user to say where they go. */
  const [waiting, setWaiting] = useState<File[]>([]);

  useIncoming((files) => {
    if (files.some(isSavedDeck)) return;
    const lacking = namedPaths(deck.values).filter(({ path }) => !deck.project.files.has(path));
    const unplaced = [];
    for (const file of files) {
      const place =
        lacking.find(({ path }) => baseName(path) === file.name) ?? (isFont(file) ? FONT : undefined);
      if (place) deck.setFile(place, file);
      else unplaced.push(file);
    }
    setWaiting([...waiting, ...unplaced]);
  });

  const [file, ...later] = waiting;
  if (!file) return null;
  const shapes = /\.svg$/i.test(file.name) ? (deck.good?.summary.shapes ?? []) : [];
  const place = (key: Key) => () => deck.setFile(key, file);
  return (
    <Dialog
      key={waiting.length}
      title={t("where-does-it-go", { file: file.name })}
      onClose={() => setWaiting(later)}
    >
      <button class="button main" onClick={place(BACK_ART)}>
        {t("on-the-back")}
      </button>
      <div class="row">
        {shapes.map((shape) => (
          <button key={shape} class="button" onClick={place({ table: "shapes", key: shape })}>
            {t("in-place-of", { shape })}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
