// The user's own pictures, font, colours and words.

import { named, t } from "../../common/text";
import type { Summary, Value } from "../../engine/types";
import { FaultNotice } from "../parts/FaultNotice";
import { hasSymbols } from "../symbols/list";
import { setFile } from "../work/deckFiles";
import { readable } from "../work/photos";
import type { Deck } from "../work/useDeck";
import { asText, dotted, type Key, valueAt } from "../work/values";
import { FileField, FONTS } from "./FileField";
import { ANY_TEXT, KeyFault, KeyField, textAt } from "./KeyField";
import { PictureField } from "./PictureField";
import { ShapeAdjustments, ShapeField } from "./ShapeFields";

const BACK_ART: Key = { table: "back", key: "art" };
const FONT: Key = { table: null, key: "font" };

interface Props {
  deck: Deck;
  summary: Summary;
}

export function PictureFields({ deck, summary }: Props) {
  const hasBackArt = hasPictureOnBack(deck);
  if (summary.hasOwnBacks && !hasBackArt) return <FontFields deck={deck} />;
  return (
    <>
      <p class="hint field">
        {summary.shapes.length > 0 ? t("pictures-help-with-shapes") : t("pictures-help")}
      </p>
      {summary.shapes.map((shape) => (
        <ShapeField key={shape} deck={deck} summary={summary} shape={shape} />
      ))}
      <KeyFault deck={deck} target={{ table: summary.game, key: summary.objectsKey }} />
      {!hasSymbols(summary) && <NamesField deck={deck} summary={summary} />}
      {summary.shapes.length > 0 && <ShapeAdjustments deck={deck} summary={summary} />}
      <PictureField
        label={t("setting-back-art")}
        listLabel={t("back-emoji")}
        picture={textAt(deck, BACK_ART)}
        usual={t("no-picture")}
        shapes={[]}
        onPicture={(picture) => deck.open.change([{ ...BACK_ART, value: picture || null }])}
        onFile={(file) => setBackFile(deck, file)}
      >
        <KeyFault deck={deck} target={BACK_ART} />
      </PictureField>
      {hasBackArt && (
        <KeyField
          deck={deck}
          table="back"
          name="fit"
          control={{ kind: "choice", words: ["contain", "cover"], isOptional: false }}
          label={t("back-fit")}
          usual="contain"
        />
      )}
      {hasBackArt && <BackWords deck={deck} usual="" />}
      <FontFields deck={deck} />
    </>
  );
}

/** A field for each font. The key may list several, of which a later one gives the letters that an earlier lacks. */
function FontFields({ deck }: { deck: Deck }) {
  const given = [valueAt(deck.values, null, "font") ?? []].flat().map(asText);
  const fonts = given.length > 0 ? given : [""];
  return (
    <>
      {fonts.map((path, at) => (
        <FileField
          key={at}
          label={at === 0 ? t("setting-font") : `${t("setting-font")} ${at + 1}`}
          accept={FONTS}
          path={path}
          onFile={(file) =>
            setFile(deck.open, FONT, file, (added) => fontKey(fonts.with(at, added)) ?? added)
          }
          onRemove={() => deck.open.change([{ ...FONT, value: fontKey(fonts.toSpliced(at, 1)) }])}
        >
          {at === fonts.length - 1 && <KeyFault deck={deck} target={FONT} />}
        </FileField>
      ))}
    </>
  );
}

function fontKey(fonts: string[]): Value | null {
  return fonts.length > 1 ? fonts : (fonts[0] ?? null);
}

/** Makes a file the deck's font. If the spec lists several, it goes before them. */
export function setFontFile(deck: Deck, file: File): void {
  setFile(deck.open, FONT, file, (path, old) => (Array.isArray(old) ? [path, ...old] : path));
}

/** A photo on the back keeps all its pixels, as it may fill a large card. */
export function setBackFile(deck: Deck, file: File): void {
  setFile(deck.open, BACK_ART, () => readable(file));
}

export function NamesField({ deck, summary }: Props) {
  if (!summary.canShowNames && valueAt(deck.values, "face", "names") !== true) return null;
  return (
    <KeyField
      deck={deck}
      table="face"
      name="names"
      control={{ kind: "switch" }}
      label={t("face-names")}
      usual={false}
    />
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
          label={named(name)}
          usual={color}
        />
      ))}
      <ColorField
        deck={deck}
        target={{ table: "face", key: "background" }}
        label={t("face-background")}
        usual="#ffffff"
      />
      {!summary.hasOwnBacks && (
        <ColorField
          deck={deck}
          target={{ table: "back", key: "color" }}
          label={t("back-color")}
          usual={summary.backColor}
        />
      )}
      <KeyField
        deck={deck}
        table="face"
        name="caption"
        control={ANY_TEXT}
        label={t("face-caption")}
        usual=""
      />
      {!summary.hasOwnBacks && !hasPictureOnBack(deck) && (
        <BackWords deck={deck} usual={summary.printedTitle} />
      )}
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
      label={t("setting-back-title")}
      usual={usual}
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
  const own = textAt(deck, target);
  const fault = deck.faultAt(dotted(target));
  const set = (value: string | null) => deck.open.change([{ ...target, value }]);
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
