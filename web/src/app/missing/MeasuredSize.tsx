// The size of a bought card, which becomes the deck's.

import { t } from "../../common/text";
import type { Summary } from "../../engine/types";
import { Field } from "../form/Field";
import { KeyFault, textAt } from "../form/KeyField";
import { TextInput } from "../form/TextInput";
import { toTenths } from "../work/typed";
import type { Deck } from "../work/useDeck";
import { asText, dotted, valueAt } from "../work/values";
import { asBeside, measuredIn, sizeOf } from "./measured";

const SIZE = { table: "print", key: "card_size" };

export function MeasuredSize({ deck, summary }: { deck: Deck; summary: Summary }) {
  const { open } = deck;
  const labels =
    summary.isRound || summary.isTriangle
      ? [t("measured-width")]
      : [t("measured-width"), t("measured-height")];
  const sides = summary.cardSize.slice(0, labels.length).map(toTenths);
  const { typed, usual } = measuredIn(deck.beside, textAt(deck, SIZE), sides);

  function set(index: number, text: string) {
    void open.revise(SIZE, ({ values }) => {
      const earlier = measuredIn(
        open.history.now.beside,
        asText(valueAt(values, SIZE.table, SIZE.key)),
        sides,
      );
      const measured = { ...earlier, typed: earlier.typed.with(index, text) };
      return { changes: [{ ...SIZE, value: sizeOf(measured) || null }], beside: asBeside(measured) };
    });
  }

  return (
    <>
      <p class="field">{t("measure-a-card")}</p>
      {labels.map((label, index) => (
        <Field key={label} label={label} isHalf>
          {(ties) => (
            <TextInput
              {...ties}
              value={typed[index] ?? ""}
              placeholder={String(typed.some(Boolean) ? usual[index] : sides[index])}
              inputMode="decimal"
              onValue={(text) => set(index, text)}
            />
          )}
        </Field>
      ))}
      {deck.faultAt(dotted(SIZE)) && (
        <div class="field">
          <KeyFault deck={deck} target={SIZE} />
        </div>
      )}
    </>
  );
}
