// A figure for a slide or a paper: picking its cards, arranging them, and saving or copying it.

import "./figure.css";

import { useState } from "preact/hooks";

import { t, wordingOr } from "../../common/text";
import type { FigureForm } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import { BesideField } from "../form/BesideField";
import { Field } from "../form/Field";
import { Select } from "../form/Select";
import { shapeClass } from "../parts/Fan";
import { FaultNotice } from "../parts/FaultNotice";
import { CardGrid, useCardGrid } from "../print/CardGrid";
import type { Good } from "../work/checked";
import type { Deck } from "../work/useDeck";
import { Arranging } from "./Arranging";
import { besideOf, figureOf, withPick } from "./figureForm";
import { Saving } from "./Saving";

const LABELS = ["", "letters", "numbers"];
/** Whether so many picked cards are enough, for the kinds of figure that may wait for more. */
const CARDS_NEEDED: Record<string, (count: number) => boolean> = {
  "": (count) => count > 0,
  plane: (count) => count === 0 || count >= 3,
};

export function FigureView({ deck, ...good }: { deck: Deck } & Good) {
  const { figureKinds } = good.summary;
  const figure = figureOf(deck.beside, good.summary);
  const change = (changes: Partial<FigureForm>) =>
    deck.open.setBeside(besideOf(deck.beside, good.summary, changes));
  const [current, setCurrent] = useState(0n);
  const grid = useCardGrid(good, 52);
  const help = wordingOr(`figure-help-${figure.kind || "rows"}`, "");
  const kindName = (kind: string) => wordingOr(`figure-kind-${kind || "rows"}`, kind);
  const canDraw = CARDS_NEEDED[figure.kind]?.(figure.cards.length) ?? true;
  return (
    <div class="figure-view" id="figure">
      <div class={`cards-view ${shapeClass(good.summary)}`}>
        {figureKinds.length > 0 && (
          <Field label={t("figure-kind")}>
            {(ties) => (
              <Select
                {...ties}
                value={figure.kind}
                choices={["", ...figureKinds].map((kind) => [kind, kindName(kind)])}
                onValue={(kind) => change({ kind, marked: [], across: "" })}
              />
            )}
          </Field>
        )}
        <p class="hint">
          {help}{" "}
          {figure.cards.length > 0 && (
            <button class="link" onClick={() => change({ cards: [], marked: [] })}>
              {t("figure-clear")}
            </button>
          )}
        </p>
        <CardGrid
          summary={good.summary}
          grid={grid}
          fault={grid.faces.fault}
          label={t("figure-pick")}
          current={current}
          onCurrent={setCurrent}
          picks={{ numbers: figure.cards, onToggle: (card) => change(withPick(figure, card)) }}
        />
      </div>
      <div class="figure-side">
        {canDraw ? (
          <Drawn deck={deck} {...good} figure={figure} onChange={change} />
        ) : (
          <p class="figure-room is-empty">{help}</p>
        )}
      </div>
    </div>
  );
}

interface Props extends Good {
  deck: Deck;
  figure: FigureForm;
  onChange: (changes: Partial<FigureForm>) => void;
}

function Drawn({ deck, work, figure, onChange }: Props) {
  const { answer, fault, faultAt, warnings, isCurrent } = useAnswer(work, { ask: "figure", ...figure });
  return (
    <>
      {fault && (
        <FaultNotice fault={fault} place="preview">
          {faultAt("mark") && (
            <button class="link" onClick={() => onChange({ marked: [] })}>
              {t("figure-unring")}
            </button>
          )}
        </FaultNotice>
      )}
      {answer && !fault && (
        <Arranging shown={answer} isBusy={!isCurrent} figure={figure} onChange={onChange} />
      )}
      <div class="fields">
        <Field label={t("figure-labels")} isHalf>
          {(ties) => (
            <Select
              {...ties}
              value={figure.labels}
              choices={LABELS.map((word) => [word, t(`figure-labels-${word || "none"}`)])}
              onValue={(labels) => onChange({ labels })}
            />
          )}
        </Field>
        {(answer?.isLoose || figure.across) && (
          <BesideField
            deck={deck}
            name="figure.across"
            label={t("option-across")}
            usual={answer?.cards.filter(({ place }) => place[1] === answer.cards[0]?.place[1]).length}
            inputMode="numeric"
            fault={faultAt("across")}
            isHalf
          />
        )}
      </div>
      {!fault && <Saving deck={deck} figure={figure} known={warnings} />}
    </>
  );
}
