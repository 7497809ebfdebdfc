// What comes after the sheet: ink on the backs, cutting, and files for a shop.

import { t } from "../../common/text";
import type { Summary } from "../../engine/types";
import { useDownload } from "../parts/download";
import { setFile } from "../work/deckFiles";
import { givenOption } from "../work/laidOver";
import type { Deck } from "../work/useDeck";
import { type Key, valueAt } from "../work/values";
import { FileField } from "./FileField";
import { KeyFault, KeyField, textAt } from "./KeyField";
import { OptionField } from "./OptionField";

export const PROFILES = ".icc,.icm";
const PROFILE: Key = { table: "print", key: "icc" };
export const BACK_STYLE: Key = { table: "back", key: "style" };
/** The print options that these fields have. */
export const FINISHING = ["back_style", "corner_radius", "marks", "preset", "color", "icc", "tts_folder"];

interface Props {
  deck: Deck;
  summary: Summary;
}

/** It shows only while built-in backs are printed. */
export function BackStyleField({ deck, summary }: Props) {
  if (!summary.backStyle || valueAt(deck.values, "back", "art") !== undefined) return null;
  return (
    <KeyField
      deck={deck}
      table={BACK_STYLE.table}
      name={BACK_STYLE.key}
      control={{ kind: "choice", words: ["solid", "light"], isOptional: false }}
      label={t("option-back_style")}
      wordsOf="back_style"
      usual={summary.backStyle}
    />
  );
}

export function CuttingFields({ deck, summary }: Props) {
  const download = useDownload(deck);
  const hasCorners = !summary.isRound && !summary.isTriangle;
  return (
    <>
      <OptionField deck={deck} name="marks" isHalf />
      {(hasCorners || textAt(deck, { table: "print", key: "corner_radius" })) && (
        <OptionField deck={deck} name="corner_radius" isHalf />
      )}
      <div class="field">
        <button class="button" onClick={download.of({ ask: "cutFile" })}>
          {t("download-cut-file")}
        </button>
        <p class="hint">{t("cut-file-help")}</p>
        <button class="button" onClick={download.of({ ask: "cutFileDxf" })}>
          {t("download-cut-file-dxf")}
        </button>
        <p class="hint">{t("cut-file-dxf-help")}</p>
        {download.status}
      </div>
    </>
  );
}

export function ShopFields({ deck, summary }: Props) {
  const hasFolder =
    givenOption(deck, "preset") === "tts" || textAt(deck, { table: "print", key: "tts_folder" });
  const profile = textAt(deck, PROFILE);
  return (
    <>
      {(!summary.isTriangle || givenOption(deck, "preset")) && <OptionField deck={deck} name="preset" />}
      {hasFolder && <OptionField deck={deck} name="tts_folder" />}
      <OptionField deck={deck} name="color" />
      {(summary.color === "cmyk" || profile) && (
        <FileField
          label={t("option-icc")}
          accept={PROFILES}
          path={profile}
          instead={<span class="hint">FOGRA39L Coated</span>}
          onFile={(file) => setFile(deck.open, PROFILE, file)}
          onRemove={() => deck.open.change([{ ...PROFILE, value: null }])}
        >
          <KeyFault deck={deck} target={PROFILE} />
        </FileField>
      )}
    </>
  );
}

export function isProfile(file: File): boolean {
  return /\.ic[cm]$/i.test(file.name);
}

/** Whoever brings a press's profile wants CMYK. */
export function takeProfile(deck: Deck, file: File): void {
  deck.open.change([{ table: "print", key: "color", value: "cmyk" }]);
  setFile(deck.open, PROFILE, file);
}
