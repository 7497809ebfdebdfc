// Says so when the engine takes long, as it does over a large photo.

import { useEffect, useState } from "preact/hooks";

import { t } from "../../common/text";
import { engine } from "../../engine/client";

/** Quicker work gets no notice, which would only flicker. */
const PATIENCE_MS = 600;

export function BusyNotice() {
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
  return <div role="status">{isShown && <p id="busy">{t("drawing")}</p>}</div>;
}
