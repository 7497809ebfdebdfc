// The buttons that save a figure, or copy it as a picture.

import { useEffect, useState } from "preact/hooks";

import { t } from "../../common/text";
import { engine } from "../../engine/client";
import type { Fault } from "../../engine/fault";
import type { FigureForm } from "../../engine/types";
import { useDownload } from "../parts/download";
import type { Deck } from "../work/useDeck";

const FORMATS = ["png", "svg", "pdf"];

export function Saving({ deck, figure, known }: { deck: Deck; figure: FigureForm; known: Fault[] }) {
  const download = useDownload(deck, known);
  const [wasCopied, setWasCopied] = useState<boolean>();
  useEffect(() => setWasCopied(undefined), [deck.state]);

  async function picture(): Promise<Blob> {
    const { files } = await engine.ask(await deck.settled(), { ask: "figureFile", figure, format: "png" });
    return new Blob([...files.values()], { type: "image/png" });
  }

  async function copy() {
    try {
      // Safari copies only during the click, so it gets the promise of the picture.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": picture() })]);
      setWasCopied(true);
    } catch {
      setWasCopied(false);
    }
  }

  return (
    <>
      <div class="figure-tools">
        <button class="button main" onClick={() => void copy()}>
          {t("figure-copy")}
        </button>
        {FORMATS.map((format) => (
          <button key={format} class="button" onClick={download.of({ ask: "figureFile", figure, format })}>
            {t("figure-save", { format: format.toUpperCase() })}
          </button>
        ))}
      </div>
      <div aria-live="polite">
        {wasCopied && <p class="notice good">{t("figure-copied")}</p>}
        {wasCopied === false && <p class="notice warning">{t("figure-not-copied")}</p>}
      </div>
      {download.status}
    </>
  );
}
