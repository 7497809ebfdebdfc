// Which corrections a job's sheets have.

import { t } from "../../common/text";
import { isCorrectedByHand } from "../work/laidOver";
import { backsOf, CORRECTIONS, currentPrinter, withoutCorrections } from "../work/printers";
import type { Deck } from "../work/useDeck";

export function PrinterNote({ deck }: { deck: Deck }) {
  if (isCorrectedByHand(deck)) {
    const none = Object.fromEntries(CORRECTIONS.map((key) => [key, ""]));
    return (
      <p class="hint">
        {t("corrected-by-hand")}{" "}
        <button class="link" onClick={() => deck.open.change(withoutCorrections(), none)}>
          {t("take-corrections-out")}
        </button>
      </p>
    );
  }
  const printer = currentPrinter();
  if (!printer) return null;
  const backs = backsOf(deck.values, deck.usual?.backs);
  const values = { printer: printer.name };
  const isOtherEdge = backs.endsWith("-edge") && backs !== printer.backs;
  return <p class="hint">{isOtherEdge ? t("measured-other-edge", values) : t("corrected-for", values)}</p>;
}
