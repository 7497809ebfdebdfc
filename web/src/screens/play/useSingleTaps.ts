// A double click, or a key that is pressed twice, counts once. Its second half would hit whatever came next.

import { useLayoutEffect } from "preact/hooks";

import { isTyping } from "../../common/keys";

const DOUBLE_MS = 450;
/** How far a finger strays between two taps, in pixels. */
const STRAY = 20;

/** A key, or else a click and its place. */
export interface Tap {
  key?: string;
  x: number;
  y: number;
  time: number;
}

export function isDouble(first: Tap, second: Tap): boolean {
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) < STRAY;
  return isNear && first.key === second.key && second.time - first.time < DOUBLE_MS;
}

export function useSingleTaps(): void {
  useLayoutEffect(() => {
    let last: Tap | undefined;

    function sift(event: Event, tap: Tap, isRepeat: boolean) {
      // Undo is meant to be pressed many times.
      const isUndo = !tap.key && event.target instanceof Element && event.target.closest(".undo-buttons");
      if (!isUndo && (isRepeat || (last && isDouble(last, tap)))) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = tap;
      }
    }

    function onClick(event: MouseEvent) {
      // A click that a key made has no count, and a label passes its own on to its field.
      if (event.detail === 0 || event.target instanceof HTMLInputElement) return;
      // The first half of a double click may have opened this screen.
      const isLeftOver = event.detail > 1 && !last;
      sift(event, { x: event.clientX, y: event.clientY, time: performance.now() }, isLeftOver);
    }

    function onKeyDown(event: KeyboardEvent) {
      const { key, ctrlKey, metaKey, repeat } = event;
      if (ctrlKey || metaKey || isTyping(event) || (key.length > 1 && key !== "Enter")) last = undefined;
      else sift(event, { key, x: 0, y: 0, time: performance.now() }, repeat);
    }

    addEventListener("click", onClick, true);
    addEventListener("keydown", onKeyDown, true);
    return () => {
      removeEventListener("click", onClick, true);
      removeEventListener("keydown", onKeyDown, true);
    };
  }, []);
}
