// What the job gives, a cheaper choice, and the buttons that download it.

import { once } from "../../common/clicks";
import { amount, t, wordingOr } from "../../common/text";
import type { Summary } from "../../engine/types";
import { BACK_STYLE } from "../form/FinishFields";
import { useDownload } from "../parts/download";
import { Gives } from "../parts/Gives";
import { PrinterNote } from "../parts/PrinterNote";
import { SheetCount } from "../parts/SheetCount";
import type { Deck } from "../work/useDeck";
import { valueAt } from "../work/values";

/** A deck of more cards than this is seldom wanted whole. */
const MOST_TO_PRINT_WHOLE = 1000;
const USUAL_SAMPLE = 60;

export function DownloadPanel({ deck, summary }: { deck: Deck; summary: Summary }) {
  const download = useDownload(deck, deck.warnings);
  const start = (format: string) => download.of({ ask: "sheetFiles", format });
  const { shop } = summary;
  const isForShop = shop && summary.format !== "pdf";
  return (
    <div class="download">
      <Gives isCurrent={deck.isCurrent} hasFault={Boolean(deck.fault)} warnings={deck.warnings}>
        <SheetCount summary={summary} />
        <Cheaper deck={deck} summary={summary} />
        {summary.couldSaveInk && (
          <button
            id="less-ink"
            class="link"
            onClick={once(() => deck.open.change([{ ...BACK_STYLE, value: "light" }]))}
          >
            {t("cheaper-ink")}
          </button>
        )}
        {!shop && <PrinterNote deck={deck} />}
      </Gives>
      {download.status}
      <div class="download-buttons">
        <button class="button main" onClick={start(isForShop ? summary.format : "pdf")}>
          {isForShop ? t("download-for", { shop: shop.name }) : t("download-pdf")}
        </button>
        {summary.hasKey && (
          <button id="key" class="button" onClick={download.of({ ask: "rulesFile", forTeacher: true })}>
            {t("download-rules-and-key")}
          </button>
        )}
        {!isForShop &&
          ["svg", "png"].map((format) => (
            <button
              key={format}
              class="button"
              aria-label={t(`download-${format}`)}
              title={t(`download-${format}`)}
              onClick={start(format)}
            >
              {format.toUpperCase()}
            </button>
          ))}
      </div>
    </div>
  );
}

function Cheaper({ deck, summary: { saving, cards, isRound } }: { deck: Deck; summary: Summary }) {
  const offer = (table: string, key: string, value: string | number, text: string) => (
    <button id="cheaper" class="link" onClick={once(() => deck.open.change([{ table, key, value }]))}>
      {text}
    </button>
  );
  const isChosen = ["sample", "cards"].some((key) => valueAt(deck.values, "choose", key) !== undefined);
  if (Number(cards) > MOST_TO_PRINT_WHOLE && !isChosen) {
    return offer("choose", "sample", USUAL_SAMPLE, t("cheaper-sample", { count: USUAL_SAMPLE }));
  }
  if (!saving) return null;
  const { key, value } = saving;
  const text = t(`cheaper-${key === "card_size" && isRound ? "round" : key}`, {
    sheets: t("sheets-count", amount(saving.sheets)),
    value: wordingOr(`${key}-is-${value}`, value),
  });
  return offer("print", key, value, text);
}
