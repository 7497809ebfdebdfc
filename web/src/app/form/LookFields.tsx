// The user's own pictures, font, colours and words.

import { t } from "../../common/text";
import type { Control, Summary } from "../../engine/answers";
import { catalogue } from "../catalogue";
import { FaultNotice } from "../parts/FaultNotice";
import { backsOf } from "../work/printers";
import type { Deck } from "../work/useDeck";
import { asText, dotted, type Key, valueAt } from "../work/values";
import { faultAt } from "./Field";
import { FileField, FONTS, PICTURES } from "./FileField";
import { KeyField } from "./KeyField";

export const ANY_TEXT: Control = { kind: "text", words: [] };
export const BACK_ART: Key = { table: "back", key: "art" };
export const FONT: Key = { table: null, key: "font" };

interface Props {
  deck: Deck;
  summary: Summary;
}

export function PictureFields({ deck, summary }: Props) {
  const hasBackArt = hasPictureOnBack(deck);
  return (
    <>
      <p class="hint field">
        {summary.shapes.length > 0 ? t("pictures-help-with-shapes") : t("pictures-help")}
      </p>
      {summary.shapes.map((shape) => (
        <FileField
          key={shape}
          deck={deck}
          target={{ table: "shapes", key: shape }}
          label={shape}
          accept=".svg"
        >
          <ShapeSelect deck={deck} shape={shape} />
        </FileField>
      ))}
      <FileField deck={deck} target={BACK_ART} label={t("back-picture")} accept={PICTURES} />
      {hasBackArt && (
        <KeyField
          deck={deck}
          table="back"
          name="fit"
          control={{ kind: "choice", words: ["contain", "cover"] }}
          label={t("back-fit")}
          usual="contain"
        />
      )}
      {hasBackArt && <BackWords deck={deck} usual="" />}
      {hasBackArt && backsOf(deck.values) === "none" && (
        <p class="notice warning field">{t("backs-not-printed")}</p>
      )}
      <FileField deck={deck} target={FONT} label={t("font")} accept={FONTS} />
    </>
  );
}

function ShapeSelect({ deck, shape }: { deck: Deck; shape: string }) {
  const drawnAs = asText(valueAt(deck.values, "shapes", shape) ?? shape);
  const set = (name: string) =>
    deck.change([{ table: "shapes", key: shape, value: name === shape ? null : name }]);
  return (
    <select
      aria-label={t("shape-drawn-as", { shape })}
      value={drawnAs}
      onChange={(event) => set(event.currentTarget.value)}
    >
      {catalogue.shapes.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

export function ColorFields({ deck, summary }: Props) {
  return (
    <>
      {summary.colors.map(({ name, color }) => (
        <ColorField
          key={name}
          deck={deck}
          target={{ table: "colors", key: name }}
          label={name}
          usual={color}
        />
      ))}
      <ColorField
        deck={deck}
        target={{ table: "face", key: "background" }}
        label={t("face-background")}
        usual="#ffffff"
      />
      <ColorField
        deck={deck}
        target={{ table: "back", key: "color" }}
        label={t("back-color")}
        usual={summary.backColor}
      />
      <KeyField
        deck={deck}
        table="face"
        name="caption"
        control={ANY_TEXT}
        label={t("face-caption")}
        usual=""
        isLive
      />
      {!hasPictureOnBack(deck) && <BackWords deck={deck} usual={summary.title} />}
    </>
  );
}

function hasPictureOnBack(deck: Deck): boolean {
  return valueAt(deck.values, "back", "art") !== undefined;
}

/** A back shows the deck's title, unless it has a picture of the user's. */
function BackWords({ deck, usual }: { deck: Deck; usual: string }) {
  return (
    <KeyField
      deck={deck}
      table="back"
      name="title"
      control={ANY_TEXT}
      label={t("back-title")}
      usual={usual}
      isLive
    />
  );
}

function ColorField({
  deck,
  target,
  label,
  usual,
}: {
  deck: Deck;
  target: Key;
  label: string;
  usual: string;
}) {
  const own = asText(valueAt(deck.values, target.table, target.key));
  const fault = faultAt(deck, dotted(target));
  const set = (value: string | null) => deck.change([{ ...target, value }]);
  return (
    <div class={fault ? "field" : "field half"}>
      <div class="color-row">
        <label class="check">
          <input
            type="color"
            value={/^#[0-9a-f]{6}$/i.test(own) ? own : usual}
            onChange={(event) => set(event.currentTarget.value)}
          />
          {label}
        </label>
        {own && (
          <button
            aria-label={t("usual-color", { label })}
            title={t("usual-color", { label })}
            onClick={() => set(null)}
          >
            ×
          </button>
        )}
      </div>
      {fault && <FaultNotice fault={fault} />}
    </div>
  );
}
