// A list to pick one value from.

import type { Ties } from "./Field";
import { useDraft } from "./useDraft";

interface Props extends Partial<Ties> {
  value: string;
  /** Each value, and what it is called. */
  choices: [string, string][];
  "aria-label"?: string;
  disabled?: boolean;
  onValue: (value: string) => void;
}

export function Select({ value, choices, onValue, ...attributes }: Props) {
  const [draft, setDraft] = useDraft(value);
  // The text may spell a value in another way, or have one that is not known.
  const isOther = value !== "" && !choices.some(([known]) => known === value);

  function pick(picked: string) {
    setDraft(picked);
    onValue(picked);
  }

  return (
    <select {...attributes} value={draft ?? value} onChange={(event) => pick(event.currentTarget.value)}>
      {choices.map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name}
        </option>
      ))}
      {isOther && <option value={value}>{value}</option>}
    </select>
  );
}
