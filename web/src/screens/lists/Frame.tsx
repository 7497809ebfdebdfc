// What the games from a list have, and Planet and Solitaire: a bar with full screen, and under it one view at a time.

import "../play/play.css";
import "./lists.css";
import "./flash.css";
import "./memory.css";
import "./bingo.css";

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import { SharedArt } from "../Picture";
import { useSingleTaps } from "../play/useSingleTaps";

interface Props {
  art: string;
  lead: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ art, lead, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useSingleTaps();

  function toggleFullScreen() {
    void (document.fullscreenElement ? document.exitFullscreen() : frame.current?.requestFullscreen());
  }

  /** After a click, the space bar belongs to the game, and not to the button that was clicked. */
  function freeKeys({ detail, target }: MouseEvent) {
    if (detail > 0 && target instanceof Element && target.closest(".button")) {
      frame.current?.querySelector<HTMLElement>(".list-view")?.focus();
    }
  }

  return (
    <div class="list-game" ref={frame} onClickCapture={freeKeys}>
      <SharedArt svg={art} />
      <div class="list-lead">{lead}</div>
      {children}
      {document.fullscreenEnabled && (
        <button
          id="full-screen"
          class="button"
          aria-label={t("full-screen")}
          title={t("full-screen")}
          onClick={toggleFullScreen}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M2 7V2h5M13 2h5v5M18 13v5h-5M7 18H2v-5" />
          </svg>
        </button>
      )}
    </div>
  );
}

interface ViewProps {
  /** Its class. */
  name: string;
  /** What the bar says. */
  status?: ComponentChildren;
  onMenu?: () => void;
  /** What each key does. */
  keys?: Record<string, (() => void) | undefined>;
  children: ComponentChildren;
}

/** A view takes the focus when it opens, or gives it to its element that has `data-first`. */
export function View({ name, status, onMenu, keys = {}, children }: ViewProps) {
  const view = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    (view.current?.querySelector<HTMLElement>("[data-first]") ?? view.current)?.focus();
  }, [name]);
  useKeys((key, event) => {
    const isOnControl = event.target instanceof Element && event.target.matches("button, a, input");
    const act = keys[key];
    if (!act || (isOnControl && (key === " " || key === "Enter"))) return;
    event.preventDefault();
    act();
  });
  return (
    <>
      <div class="list-bar">
        {onMenu && (
          <button id="list-menu" class="button" onClick={onMenu}>
            {t("play-menu")}
          </button>
        )}
        <div id="list-status">{status}</div>
      </div>
      <div class={`list-view ${name}`} ref={view} tabIndex={-1}>
        {children}
      </div>
    </>
  );
}
