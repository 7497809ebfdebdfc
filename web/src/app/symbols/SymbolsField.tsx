// The pictures and words that a deck is made of.

import "./symbols.css";

import { useId, useState } from "preact/hooks";

import { FileButton } from "../../common/FileButton";
import { t } from "../../common/text";
import type { Summary } from "../../engine/answers";
import { faultAt } from "../form/Field";
import { PICTURES } from "../form/PictureField";
import { FaultNotice } from "../parts/FaultNotice";
import type { Deck } from "../work/useDeck";
import { changeSymbols, LISTS, takeSymbols } from "./changes";
import { type Forms, ownSymbols, SOURCES, toLine } from "./list";
import { SymbolTile } from "./SymbolTile";
import { WordsDialog } from "./WordsDialog";

export function SymbolsField({ deck, summary }: { deck: Deck; summary: Summary }) {
  const [isTyping, setTyping] = useState(false);
  const heading = useId();
  const symbols = ownSymbols(deck.values, summary);
  const fault = SOURCES.map((key) => faultAt(deck, `${summary.game}.${key}`)).find(Boolean);
  const take = (files: File[]) => takeSymbols(deck, summary, { files });
  const replace = (next: Forms[]) => changeSymbols(deck, summary, () => next);

  function remove(forms: Forms) {
    changeSymbols(deck, summary, (all) => {
      const last = all.map(toLine).lastIndexOf(toLine(forms));
      return all.filter((_, position) => position !== last);
    });
  }

  function removeAll() {
    if (confirm(t("confirm-built-in", { count: symbols.length }))) replace([]);
  }

  return (
    <div id="symbols" role="group" aria-labelledby={heading}>
      <h2 id={heading}>{t("symbols-heading")}</h2>
      {symbols.length === 0 && <p class="hint">{t("symbols-help")}</p>}
      <div class="sources">
        <FileButton accept={PICTURES} multiple onFiles={take}>
          {t("add-pictures")}
        </FileButton>
        <FileButton isFolder onFiles={take}>
          {t("add-folder")}
        </FileButton>
        <button class="button" onClick={() => setTyping(true)}>
          {symbols.length === 0 ? t("type-words") : t("edit-words")}
        </button>
        <FileButton accept={LISTS} onFiles={take}>
          {t("open-list")}
        </FileButton>
      </div>
      {fault && <FaultNotice fault={fault} />}
      {symbols.length > 0 && (
        <>
          <p id="symbols-count" role="status">
            <strong>{t("symbols-count", { count: symbols.length })}</strong>{" "}
            {deck.good?.work === deck.project && outlook(summary, symbols.length)}
          </p>
          <ul aria-label={t("symbols-label")}>
            {symbols.map((forms, position) => (
              <SymbolTile
                key={position}
                forms={forms}
                files={deck.project.files}
                onRemove={() => remove(forms)}
              />
            ))}
          </ul>
          <button class="link" onClick={removeAll}>
            {t("use-built-in")}
          </button>
        </>
      )}
      {isTyping && <WordsDialog symbols={symbols} onSymbols={replace} onClose={() => setTyping(false)} />}
    </div>
  );
}

/** How many cards the symbols make, and how many more symbols the next size needs. */
function outlook({ deckSize, nextWholeDeck }: Summary, given: number): string {
  const made = t("symbols-make", { count: Number(deckSize) });
  const needed = nextWholeDeck?.symbol_count ?? 0;
  return needed > given ? `${made} ${t("symbols-next", { more: needed - given, needed })}` : made;
}
