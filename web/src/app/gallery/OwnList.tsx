// Where a user's list comes in: pasted, typed, or from files.

import { useEffect, useId, useState } from "preact/hooks";

import { once } from "../../common/clicks";
import { FileButton } from "../../common/FileButton";
import { t } from "../../common/text";
import { listDecks, shownTitle } from "../catalogue";
import { PICTURES } from "../form/PictureField";
import { warmUp } from "../games/useGlances";
import { LISTS } from "../symbols/taking";
import { pastedText } from "../work/clipboard";
import { type Incoming, looksLikeList } from "../work/incoming";

/** In milliseconds. Someone who stays this long may have come with a list. */
const WARM_UP_AFTER = 400;

/** `onList` hears of nothing if the user wants to start with an empty table. */
export function OwnList({ onList }: { onList: (incoming?: Incoming) => void }) {
  const heading = useId();
  const [typed, setTyped] = useState("");
  const onFiles = (files: File[]) => onList({ files });
  useEffect(() => {
    const timer = setTimeout(warmUp, WARM_UP_AFTER);
    return () => clearTimeout(timer);
  }, []);

  function onPaste(event: ClipboardEvent) {
    const words = pastedText(event.clipboardData);
    if (typed.trim() || !looksLikeList(words)) return;
    event.preventDefault();
    onList({ files: [], words });
  }

  return (
    <section class="own-list" aria-labelledby={heading}>
      <div>
        <h2 id={heading}>{t("own-list")}</h2>
        <p>{t("own-list-help")}</p>
        <p class="facts">
          {listDecks.map((deck) => (
            <span key={deck.name}>{shownTitle(deck)}</span>
          ))}
        </p>
      </div>
      <textarea
        dir="auto"
        aria-label={t("symbols-label")}
        placeholder={[t("own-list-prompt"), t("own-list-example"), "3×4 = 12"].join("\n")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onPaste={onPaste}
      />
      <div class="own-list-buttons">
        <button
          class="button main"
          onClick={once(() => onList(typed.trim() ? { files: [], words: typed } : undefined))}
        >
          {t("show-games")}
        </button>
        <FileButton accept={LISTS} onFiles={onFiles}>
          {t("open-list")}
        </FileButton>
        <FileButton accept={PICTURES} multiple onFiles={onFiles}>
          {t("add-pictures")}
        </FileButton>
      </div>
    </section>
  );
}
