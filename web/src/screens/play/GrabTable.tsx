// One card and the objects to grab, by mouse, by touch or by their keys.

import "./play.css";

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import type { Drawn, Round } from "../data";
import { Picture } from "../Picture";
import { FittedGrid } from "./FittedGrid";

const KEYS = "1234567890qwertyuiopasdfghjklzxcvbnm";
/** A second tap on the same object within this time belongs to the first. */
const DOUBLE_TAP_MS = 450;

interface Props {
  objects: Drawn[];
  /** The card that is turned over, if one is. */
  round: Round | undefined;
  /** The objects to point out, by position. */
  marks?: { right?: number; wrong?: number };
  /** True while no object may be grabbed. */
  isLocked: boolean;
  onGrab: (object: number) => void;
  /** What stands beside the card, or in its place. */
  children?: ComponentChildren;
}

export function GrabTable({ objects, round, marks, isLocked, onGrab, children }: Props) {
  const lastTap = useRef({ object: -1, time: 0 });

  function grab(object: number) {
    const time = performance.now();
    const isRepeat = object === lastTap.current.object && time - lastTap.current.time < DOUBLE_TAP_MS;
    if (isLocked || isRepeat) return;
    lastTap.current = { object, time };
    onGrab(object);
  }

  useKeys((key) => {
    const object = key.length === 1 ? KEYS.indexOf(key) : -1;
    if (objects[object]) grab(object);
  });

  return (
    <>
      <div class="stage">
        {round && (
          <div
            key={round.number}
            id="shown"
            class="tile dealt"
            role="img"
            aria-label={round.label}
            aria-live="polite"
            data-number={round.number}
          >
            <Picture svg={round.picture} />
          </div>
        )}
        {children}
      </div>
      <FittedGrid id="items" label={t("objects-label")} count={objects.length} shape={1}>
        {objects.map((object, index) => (
          <button
            key={index}
            class={`tile ${index === marks?.right ? "right" : index === marks?.wrong ? "wrong" : ""}`}
            value={index}
            data-key={KEYS.charAt(index)}
            aria-label={`${KEYS.charAt(index).toUpperCase()}: ${object.label}`}
            onClick={() => grab(index)}
          >
            <Picture svg={object.picture} />
            <kbd>{KEYS.charAt(index).toUpperCase()}</kbd>
          </button>
        ))}
      </FittedGrid>
    </>
  );
}
