// What every game's screen has: the table, and beside or under it the controls and what the referee says.

import "./play.css";
import "./why.css";

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../../common/text";
import { SharedArt } from "../Picture";
import { useSingleTaps } from "./useSingleTaps";

export type Kind = "sets" | "grab" | "match";

/** In pixels. If the text is too long at this size, an example gives up its room. */
const SMALL_TEXT = 12.5;
/** Text that is still too long at this size can be scrolled. */
const SMALLEST_TEXT = 11;

interface Props {
  kind: Kind | "piles";
  /** What its pictures share, unless a frame round it has that. */
  art?: string;
  isBusy?: boolean;
  controls: ComponentChildren;
  message: ComponentChildren;
  tone?: "is-right" | "is-wrong" | "over";
  why?: ComponentChildren;
  /** What stands in the place of `why` while there is none. */
  help: ComponentChildren;
  /** The table. */
  children: ComponentChildren;
}

export function Board({ kind, art, isBusy, controls, message, tone, why, help, children }: Props) {
  const place = useFittedText();
  useSingleTaps();
  return (
    <div class={`game ${kind}`} aria-busy={isBusy}>
      {art && <SharedArt svg={art} />}
      <div class="table-side">{children}</div>
      <div class="score-side">
        <div class="controls">{controls}</div>
        {/* Its room is kept, so that the cards stay put. It is always there, so that a screen reader hears it. */}
        <div class="why-place" ref={place} role="region" aria-label={t("why-label")} tabIndex={0}>
          <p id="message" class={`verdict ${tone ?? ""}`} role="status">
            {message}
          </p>
          {!why && help}
          <div id="why" aria-live="polite">
            {why}
          </div>
        </div>
      </div>
    </div>
  );
}

/** Makes an element's text smaller until all that is in it shows. */
function useFittedText() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const room = element.current;
    if (!room) return;
    const fit = () => fitText(room);
    const resizes = new ResizeObserver(fit);
    const changes = new MutationObserver(fit);
    resizes.observe(room, { box: "border-box" });
    changes.observe(room, { childList: true, characterData: true, subtree: true });
    void document.fonts.ready.then(fit);
    return () => {
      resizes.disconnect();
      changes.disconnect();
    };
  }, []);
  return element;
}

function fitText(room: HTMLElement): void {
  room.toggleAttribute("data-tight", false);
  if (shrinkText(room, SMALL_TEXT)) return;
  room.toggleAttribute("data-tight", true);
  shrinkText(room, SMALLEST_TEXT);
}

/** Says whether the text fits at that size or a larger one. */
function shrinkText(room: HTMLElement, least: number): boolean {
  const fits = () => room.scrollHeight <= room.clientHeight;
  room.style.fontSize = "";
  let size = parseFloat(getComputedStyle(room).fontSize);
  while (!fits() && size > least) {
    size = Math.max(least, size - 0.5);
    room.style.fontSize = `${size}px`;
  }
  return fits();
}
