// A key that names a file of the user's: choose one, or drop one on it.

import type { ComponentChildren } from "preact";

import { FileButton } from "../../common/FileButton";
import { t } from "../../common/text";
import type { Fault } from "../../engine/answers";
import { FaultNotice } from "../parts/FaultNotice";
import type { Deck } from "../work/useDeck";
import { asText, dotted, type Key, valueAt } from "../work/values";
import { faultAt } from "./Field";

export const PICTURES = ".svg,.png,.jpg,.jpeg";
export const FONTS = ".ttf,.otf,.ttc";

interface Props {
  deck: Deck;
  target: Key;
  label: string;
  accept: string;
  /** What stands in the place of a file's name while the key names no file. */
  children?: ComponentChildren;
}

export function FileField({ deck, target, label, accept, children }: Props) {
  const named = asText(valueAt(deck.values, target.table, target.key));
  const hasFile = named.includes(".");
  const fault = faultAt(deck, dotted(target));

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    deck.setFile(target, file);
  }

  return (
    <div class="field" role="group" aria-label={label} onDrop={drop}>
      <div class="file-row">
        <span class="label">{label}</span>
        {hasFile ? (
          <span class="file-name">
            <span title={named}>{named}</span>
            <button
              aria-label={t("remove-file", { file: named })}
              onClick={() => deck.change([{ ...target, value: null }])}
            >
              ×
            </button>
          </span>
        ) : (
          children
        )}
        <FileButton
          accept={accept}
          label={t("choose-file-for", { label })}
          onFiles={([file]) => file && deck.setFile(target, file)}
        >
          {t("choose-file")}
        </FileButton>
      </div>
      {fault && <FileFault deck={deck} target={target} fault={fault} />}
    </div>
  );
}

/** Why a file was refused. For a drawing in several colours, it asks which one takes a card's colour. */
function FileFault({ deck, target, fault }: { deck: Deck; target: Key; fault: Fault }) {
  const file = fault === deck.refusal ? deck.lastFile : undefined;
  // The library's remedy ends in the drawing's colours.
  const colors = fault.remedy.split("key_color")[1]?.match(/#[0-9a-f]{6}/g);
  if (!file || !colors || !fault.cause.includes(file.name)) return <FaultNotice fault={fault} />;
  return (
    <div class="notice warning" role="alert">
      {t("which-key-color", { file: file.name })}
      <div class="row swatches">
        {colors.map((color) => (
          <button
            key={color}
            aria-label={color}
            style={{ background: color }}
            onClick={() => deck.setFile(target, file, [{ table: null, key: "key_color", value: color }])}
          />
        ))}
      </div>
    </div>
  );
}
