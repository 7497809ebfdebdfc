// The view that a game starts from: how to play, and what to choose.

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

import { t } from "../../common/text";
import { View } from "./Frame";

interface Props {
  help: string;
  /** It is there while a game is in progress. */
  onResume: (() => void) | undefined;
  onStart: () => void;
  /** The choices. */
  children: ComponentChildren;
}

export function Menu({ help, onResume, onStart, children }: Props) {
  const [isAsking, setIsAsking] = useState(false);
  const asksFirst = onResume && !isAsking;
  const startText = isAsking ? t("start-afresh") : t("new-game");
  return (
    <View name="list-menu">
      <div class="panel">
        <p>{help}</p>
        {children}
        {onResume && isAsking && (
          <p class="notice warning" role="alert">
            {t("ends-the-game")}
          </p>
        )}
        <div class="list-actions">
          {onResume && (
            <button id="resume" class="button main" data-first onClick={onResume}>
              {t("resume-game")}
            </button>
          )}
          <button
            id="start"
            class={onResume ? "button" : "button main"}
            data-first
            onClick={asksFirst ? () => setIsAsking(true) : onStart}
          >
            {onResume ? startText : t("start")}
          </button>
        </div>
      </div>
    </View>
  );
}

interface ChoiceProps<T> {
  label: string;
  values: T[];
  chosen: T;
  say?: (value: T) => string;
  onChoose: (value: T) => void;
}

/** One of a few values. With only one, there is nothing to show. */
export function Choice<T>({ label, values, chosen, say = String, onChoose }: ChoiceProps<T>) {
  const name = useId();
  if (values.length < 2) return null;
  return (
    <fieldset class="list-choice">
      <legend>{label}</legend>
      {values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            class="unseen"
            name={name}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {say(value)}
        </label>
      ))}
    </fieldset>
  );
}

interface TickProps {
  label: string;
  isOn: boolean;
  onTick: (isOn: boolean) => void;
}

export function Tick({ label, isOn, onTick }: TickProps) {
  return (
    <label class="list-tick">
      <input type="checkbox" checked={isOn} onChange={() => onTick(!isOn)} />
      {label}
    </label>
  );
}
