// Says so when the engine takes long, as it does over a large photo, and while pictures are read.

import { useEffect, useState } from "preact/hooks";

import { t } from "../../common/text";
import { engine } from "../../engine/client";
import { Thumbnail } from "../symbols/Cell";
import type { Reading } from "../work/openDeck";

const MOST_THUMBNAILS = 36;
/** Quicker work gets no notice, which would only flicker. */
const PATIENCE_MS = 600;

export function BusyNotice({ progress }: { progress?: Reading }) {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    engine.onBusy = (isBusy) => {
      clearTimeout(timer);
      if (isBusy) timer = setTimeout(() => setShown(true), PATIENCE_MS);
      else setShown(false);
    };
    return () => {
      engine.onBusy = undefined;
      clearTimeout(timer);
    };
  }, []);
  return (
    <div role="status">
      {progress && (
        <label id="busy">
          {t("reading-pictures", { done: progress.done, total: progress.total })}
          <progress value={progress.done} max={progress.total} />
          <span class="thumbnails">
            {progress.pictures.slice(-MOST_THUMBNAILS).map(([name, bytes]) => (
              <Thumbnail key={bytes} path={name} bytes={bytes} />
            ))}
          </span>
        </label>
      )}
      {isShown && !progress && <p id="busy">{t("drawing")}</p>}
    </div>
  );
}
