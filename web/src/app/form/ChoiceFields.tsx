// Which cards to print: all, those that show something, those of a list, or some at random.

import { t } from "../../common/text";
import type { Summary } from "../../engine/answers";
import type { Deck } from "../work/useDeck";
import { faultAt, Field } from "./Field";
import { Folded } from "./Folded";
import { TextInput } from "./TextInput";
import { WhereFields } from "./WhereFields";

export function CardsFold({ deck, summary }: { deck: Deck; summary: Summary }) {
  const { cards, where, sample } = deck.project;
  return (
    <Folded title={t("fold-cards")} startsOpen={Boolean(cards ?? where ?? sample)}>
      <WhereFields deck={deck} summary={summary} />
      <NumberFields deck={deck} />
    </Folded>
  );
}

function NumberFields({ deck }: { deck: Deck }) {
  const { cards, sample } = deck.project;
  const seed = sample?.[1] ?? 0;

  function setSize(typed: string) {
    deck.choose({ sample: /^\d{1,15}$/.test(typed) ? [Number(typed), seed] : undefined });
  }

  return (
    <>
      <Field label={t("only-cards")} hint={t("only-cards-hint")} fault={faultAt(deck, "cards")}>
        {(ties) => (
          <TextInput
            {...ties}
            value={cards ?? ""}
            placeholder={t("all-cards")}
            onText={(typed) => deck.choose({ cards: typed || undefined })}
          />
        )}
      </Field>
      <Field label={t("sample")} fault={faultAt(deck, "sample")}>
        {(ties) => (
          <div class="file-row">
            <TextInput
              {...ties}
              value={String(sample?.[0] ?? "")}
              placeholder={t("all-cards")}
              limits={{ least: 1 }}
              isLive
              onText={setSize}
            />
            <button
              class="button"
              disabled={!sample}
              onClick={() => sample && deck.choose({ sample: [sample[0], seed + 1] })}
            >
              {t("draw-again")}
            </button>
          </div>
        )}
      </Field>
    </>
  );
}
