// The control for one value, made from the library's description of it.

import { t, wordingOr } from "../../common/text";
import type { Fault } from "../../engine/fault";
import type { Control, Value } from "../../engine/types";
import { FaultNotice } from "../parts/FaultNotice";
import { asWhole, inMillimetres, inPercent } from "../work/typed";
import { asText } from "../work/values";
import { Field, type Ties } from "./Field";
import { Select } from "./Select";
import { TextInput } from "./TextInput";
import { useDraft, useListDraft, useOther } from "./useDraft";

export interface ControlLook {
  control: Control;
  label: string;
  hint?: string;
  /** What holds while there is no value. Null means that the game chooses. */
  usual: Value | null;
  isHalf?: boolean;
  isDisabled?: boolean;
}

interface Props extends ControlLook {
  /** The key whose messages name its words. */
  wordsOf: string;
  value: Value | undefined;
  fault: Fault | undefined;
  /** Null takes the value out. */
  onValue: (value: Value | null) => void;
}

/** The choice in a list of sizes that opens a field for any other. */
const OTHER_SIZE = "…";

export function ControlField(props: Props) {
  const { control, label, hint, fault, isHalf } = props;
  if (control.kind === "switch") return <Switch {...props} />;
  return (
    <Field label={label} hint={hint} fault={fault} isHalf={isHalf} isGroup={control.kind === "subset"}>
      {(ties) => input(props, ties)}
    </Field>
  );
}

function input(props: Props, ties: Ties) {
  const { control, value, usual, wordsOf, isDisabled, onValue } = props;
  const text = {
    ...ties,
    disabled: isDisabled,
    value: asText(value),
    placeholder: asText(usual),
    onValue: (typed: string) => onValue(typed || null),
  };
  switch (control.kind) {
    case "count":
      return (
        <TextInput
          {...text}
          shown={asText(value ?? usual)}
          meaning={(typed) => String(asWhole(typed))}
          inputMode="numeric"
          onValue={(typed) => onValue(typed ? asWhole(typed) : null)}
        />
      );
    case "length":
    case "percent":
      return (
        <TextInput
          {...text}
          meaning={control.kind === "length" ? inMillimetres : inPercent}
          // A phone's number pad has no minus.
          inputMode={control.kind === "length" && control.isSigned ? undefined : "decimal"}
        />
      );
    case "choice": {
      const choices = named(wordsOf, control.words);
      return (
        <Select
          {...ties}
          disabled={isDisabled}
          value={asText(value ?? usual)}
          choices={control.isOptional ? [["", t("automatic")], ...choices] : choices}
          onValue={text.onValue}
        />
      );
    }
    case "size":
      return <SizeInput {...props} ties={ties} words={control.words} />;
    case "subset":
      return <Subset {...props} words={control.words} />;
    case "text":
      return <TextInput {...text} examples={control.words} />;
  }
}

/** What the page calls one of a key's words. */
export function valueWord(key: string, word: string): string {
  return wordingOr(`${key}-is-${word}`, word.charAt(0).toUpperCase() + word.slice(1));
}

function named(key: string, words: string[]): [string, string][] {
  return words.map((word) => [word, valueWord(key, word)]);
}

function Switch({ label, value, usual, fault, isDisabled, onValue }: Props) {
  const held = asText(value ?? usual);
  const [draft, setDraft] = useDraft(held);

  function flip(isOn: boolean) {
    setDraft(String(isOn));
    onValue(isOn);
  }

  return (
    <div class="field">
      <label class="check">
        <input
          type="checkbox"
          disabled={isDisabled}
          checked={(draft ?? held) === "true"}
          onChange={(event) => flip(event.currentTarget.checked)}
        />
        {label}
      </label>
      {fault && <FaultNotice fault={fault} />}
    </div>
  );
}

function SizeInput({
  ties,
  words,
  label,
  wordsOf,
  value,
  usual,
  isDisabled,
  onValue,
}: Props & { ties: Ties; words: string[] }) {
  const size = asText(value ?? usual);
  const [wantsOther, setWantsOther] = useOther(size);
  const choices = named(wordsOf, words);
  // A game's own size has no name, and is chosen by giving none.
  const [own, width = "", height = ""] = /^([\d.]+)x([\d.]+)mm$/.exec(asText(usual)) ?? [];
  if (own) choices.unshift([own, t("card-size", { width, height })]);
  const [name] = choices.find(([known]) => known === size.toLowerCase()) ?? [];

  function pick(word: string) {
    setWantsOther(word === OTHER_SIZE);
    if (word !== OTHER_SIZE) onValue(word === own ? null : word);
  }

  function type(typed: string) {
    setWantsOther(true);
    onValue(typed || null);
  }

  return (
    <>
      <Select
        {...ties}
        disabled={isDisabled}
        value={wantsOther || !name ? OTHER_SIZE : name}
        choices={[...choices, [OTHER_SIZE, t("other-size")]]}
        onValue={pick}
      />
      {(wantsOther || !name) && (
        <TextInput
          aria-label={t("other-size-of", { label })}
          disabled={isDisabled}
          value={asText(value)}
          shown={name ? "" : size}
          meaning={inMillimetres}
          placeholder={t("size-example")}
          onValue={type}
        />
      )}
    </>
  );
}

function Subset({ words, wordsOf, value, usual, onValue }: Props & { words: string[] }) {
  const held = [value, usual].find(Array.isArray) ?? [];
  const [chosen, setDraft] = useListDraft(held.map(asText));

  function toggle(toggled: string) {
    const next = words.filter((word) => chosen.includes(word) !== (word === toggled));
    setDraft(next);
    onValue(next);
  }

  return (
    <div class="checks">
      {named(wordsOf, words).map(([word, name]) => (
        <label key={word} class="check">
          <input type="checkbox" checked={chosen.includes(word)} onChange={() => toggle(word)} />
          {name}
        </label>
      ))}
    </div>
  );
}
