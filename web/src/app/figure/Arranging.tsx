// The figure, whose cards can be tapped to ring them, move them or take them out.

import { useState } from "preact/hooks";

import { t } from "../../common/text";
import type { FigureForm, FigurePreview } from "../../engine/types";
import { SvgImage } from "../parts/SvgImage";
import { moved, toggled, withPick } from "./figureForm";

interface Props {
  shown: FigurePreview;
  isBusy: boolean;
  figure: FigureForm;
  onChange: (changes: Partial<FigureForm>) => void;
}

export function Arranging({ shown, isBusy, figure, onChange }: Props) {
  const [tapped, setTapped] = useState<string>();
  const card = shown.cards.find(({ number }) => number === tapped)?.number;
  const [width, height] = shown.size;
  const share = (length: number, whole: number) => `${(100 * length) / whole}%`;
  const mover = (id: string, by: number) =>
    card && (
      <button class="button" onClick={() => onChange({ cards: moved(figure.cards, card, by) })}>
        {t(id)}
      </button>
    );
  return (
    <>
      <div class="figure-room" aria-busy={isBusy}>
        <div role="group" aria-label={t("figure-label")} style={{ "--shape": width / height }}>
          <SvgImage svg={shown.svg} alt="" />
          {shown.cards.map(({ number, label, place: [x, y, across, down] }, at) => (
            <button
              key={at}
              value={number}
              aria-label={t("card-label", { number, shows: label })}
              aria-pressed={number === card}
              style={{
                left: share(x, width),
                top: share(y, height),
                width: share(across, width),
                height: share(down, height),
              }}
              onClick={() => setTapped(number === card ? undefined : number)}
            />
          ))}
        </div>
      </div>
      <div class="figure-tools">
        {!card && shown.cards.length > 0 && (
          <p class="hint">{figure.kind ? t("figure-tap-to-ring") : t("figure-tap")}</p>
        )}
        {card && (
          <button
            class="button"
            aria-pressed={figure.marked.includes(card)}
            onClick={() => onChange({ marked: toggled(figure.marked, card) })}
          >
            {t("figure-ring")}
          </button>
        )}
        {card && !figure.kind && (
          <>
            {mover("figure-earlier", -1)}
            {mover("figure-later", 1)}
            <button class="button" onClick={() => onChange(withPick(figure, card))}>
              {t("figure-remove")}
            </button>
          </>
        )}
      </div>
    </>
  );
}
