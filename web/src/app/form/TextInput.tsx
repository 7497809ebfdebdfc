// A field for typing, which the spec's value does not overwrite while one types.

import { useId, useState } from "preact/hooks";

import type { Ties } from "./Field";

interface Props extends Partial<Ties> {
  value: string;
  placeholder?: string;
  "aria-label"?: string;
  /** For a whole number. */
  limits?: { least: number; most?: number };
  /** Values to suggest. */
  examples?: string[];
  /** Reports each key, and not only the finished text. It suits text that is right at every step. */
  isLive?: boolean;
  onText: (text: string) => void;
}

export function TextInput({ value, limits, examples = [], isLive, onText, ...attributes }: Props) {
  const [draft, setDraft] = useState<{ text: string; isSent: boolean }>();
  const list = useId();

  function type(text: string) {
    // A number is empty for a moment as it is typed over.
    const isSent = examples.includes(text) || (Boolean(isLive) && !(limits && text === ""));
    setDraft({ text, isSent });
    if (isSent) onText(text.trim());
  }

  function finish() {
    if (!draft || draft.isSent) return;
    setDraft({ ...draft, isSent: true });
    onText(draft.text.trim());
  }

  function leave() {
    finish();
    setDraft(undefined);
  }

  return (
    <>
      <input
        {...attributes}
        type={limits ? "number" : "text"}
        min={limits?.least}
        max={limits?.most}
        list={examples.length > 0 ? list : undefined}
        value={draft?.text ?? value}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && finish()}
        onBlur={leave}
      />
      {examples.length > 0 && (
        <datalist id={list}>
          {examples.map((example) => (
            <option key={example} value={example} />
          ))}
        </datalist>
      )}
    </>
  );
}
