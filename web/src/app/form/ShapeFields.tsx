// The picture of each shape; and, folded away, its size, its turn and the colour that a card replaces.

import { named, t } from "../../common/text";
import type { Fault, Values } from "../../engine/answers";
import { catalogue } from "../catalogue";
import { FaultNotice } from "../parts/FaultNotice";
import { changeShape, setShapeFile, shapeKey, shapeSettings } from "../work/shapes";
import type { Deck } from "../work/useDeck";
import { asText, dotted } from "../work/values";
import { faultAt, Field } from "./Field";
import { PictureField } from "./PictureField";
import { TextInput } from "./TextInput";

interface Props {
  deck: Deck;
  shape: string;
}

export function ShapeField({ deck, shape }: Props) {
  const picture = asText(shapeSettings(deck.values, shape).picture);
  const fault = faultAt(deck, dotted(shapeKey(shape)));
  return (
    <PictureField
      label={named(shape)}
      listLabel={t("shape-drawn-as", { shape: named(shape) })}
      picture={picture === shape ? "" : picture}
      usual={named(shape)}
      shapes={catalogue.shapes.filter((name) => name !== shape)}
      onPicture={(next) => changeShape(deck, shape, { picture: next, key_color: "" })}
      onFile={(file) => setShapeFile(deck, shape, file)}
    >
      {fault && <ShapeFault deck={deck} shape={shape} fault={fault} />}
    </PictureField>
  );
}

/** What is wrong with a shape. If its picture lacks the key colour, it offers those that it has. */
function ShapeFault({ deck, shape, fault }: Props & { fault: Fault }) {
  // The library's remedy ends in the picture's colours.
  const colors = fault.remedy.split("key_color")[1]?.match(/#[0-9a-f]{6}/g);
  if (!colors) return <FaultNotice fault={fault} />;
  return (
    <div class="notice warning" role="alert">
      {t("which-key-color", { shape: named(shape) })}
      <div class="row swatches">
        {colors.map((color) => (
          <button
            key={color}
            aria-label={color}
            style={{ background: color }}
            onClick={() => changeShape(deck, shape, { key_color: color })}
          />
        ))}
      </div>
    </div>
  );
}

export function ShapeAdjustments({ deck, shapes }: { deck: Deck; shapes: string[] }) {
  return (
    <details class="field adjustments">
      <summary>{t("fold-adjust")}</summary>
      <p class="hint">{t("adjust-help")}</p>
      {shapes.map((shape) => (
        <Adjustment key={shape} deck={deck} shape={shape} />
      ))}
    </details>
  );
}

function Adjustment({ deck, shape }: Props) {
  const settings = shapeSettings(deck.values, shape);
  const change = (changed: Values) => changeShape(deck, shape, changed);
  const color = asText(settings.key_color);
  const picture = asText(settings.picture ?? shape);
  const number = (key: string, label: string, usual: string) => (
    <Field label={label}>
      {(ties) => (
        <TextInput
          {...ties}
          value={asText(settings[key])}
          placeholder={usual}
          onText={(typed) => change({ [key]: asNumber(typed) })}
        />
      )}
    </Field>
  );
  return (
    <div class="adjustment" role="group" aria-label={t("adjust-shape", { shape: named(shape) })}>
      <strong>{named(shape)}</strong>
      {number("scale", t("shape-scale"), "1")}
      {number("rotate", t("shape-rotate"), "0")}
      {!catalogue.shapes.includes(picture) && (
        <div class="color-row">
          <label class="check">
            <input
              type="color"
              value={/^#[0-9a-f]{6}$/i.test(color) ? color : "#ffffff"}
              onChange={(event) => change({ key_color: event.currentTarget.value })}
            />
            {t("key-color")}
          </label>
          {color && (
            <button
              aria-label={t("no-key-color")}
              title={t("no-key-color")}
              onClick={() => change({ key_color: "" })}
            >
              ×
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** A number with a decimal point or comma. Other text stays text, for the library to refuse. */
function asNumber(typed: string): number | string {
  const number = Number(typed.replace(",", "."));
  return typed !== "" && Number.isFinite(number) ? number : typed;
}
