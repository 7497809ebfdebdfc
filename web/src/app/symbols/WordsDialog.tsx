// The symbols as text to type or paste: one on each line.

import { useState } from "preact/hooks";

import { t } from "../../common/text";
import { Field } from "../form/Field";
import { Dialog } from "../parts/Dialog";
import { type Forms, fromLines, toLine } from "./list";

interface Props {
  symbols: Forms[];
  onSymbols: (symbols: Forms[]) => void;
  onClose: () => void;
}

export function WordsDialog({ symbols, onSymbols, onClose }: Props) {
  const [text, setText] = useState(symbols.map((forms) => `${toLine(forms)}\n`).join(""));
  const typed = fromLines(text);
  return (
    <Dialog title={t("words-title")} onClose={onClose}>
      <Field label={t("words-label")} hint={t("words-hint")}>
        {(ties) => (
          <textarea
            {...ties}
            class="words"
            rows={10}
            value={text}
            placeholder={t("words-example").replaceAll(", ", "\n")}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <p role="status">{t("symbols-count", { count: typed.length })}</p>
      <button class="button main" disabled={typed.length === 0} onClick={() => onSymbols(typed)}>
        {t("use-words")}
      </button>
    </Dialog>
  );
}
