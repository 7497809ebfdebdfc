// Cards on a table, to pick by mouse, by touch or by their letters.

import type { RefObject } from "preact";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import type { Face } from "../../engine/types";
import { Picture } from "../Picture";
import { CARD_SHAPE, FittedGrid } from "./FittedGrid";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The numbers of the cards that are picked, and the ways to change them. */
interface Picking {
  cards: string[];
  isWrong: boolean;
  toggle: (card: string) => void;
  clear: () => void;
  /** Asks for a verdict now. */
  insist?: () => void;
}

interface Props {
  faces: Face[];
  pick: Picking;
  /** The numbers of the cards to point out. */
  marked: string[];
  /** True while no card may be picked. */
  isLocked?: boolean;
  element: RefObject<HTMLDivElement>;
}

/** The letters of these cards, on a table of `faces`. */
export function lettersOf(cards: string[], faces: Face[]): string {
  const places = cards.map((card) => faces.findIndex((face) => face.number === card));
  return places.map((place) => LETTERS.charAt(place).toUpperCase()).join(" ");
}

export function CardTable({ faces, pick, marked, isLocked, element }: Props) {
  function toggle(face: Face | undefined) {
    if (!face || isLocked) return;
    pick.toggle(face.number);
    // With the focus on the table, Enter judges the pick and presses no button.
    if (!element.current?.contains(document.activeElement)) element.current?.focus();
  }

  useKeys((key, event) => {
    const isOnControl = event.target instanceof Element && event.target.matches("button, a, input, summary");
    if (key === "Escape") pick.clear();
    else if (key === "Enter" && !isOnControl && !isLocked) pick.insist?.();
    else if (key.length === 1) toggle(faces[LETTERS.indexOf(key)]);
  });

  /** A click gives the focus to the table, and not to its card. */
  function keepFocus(event: MouseEvent) {
    event.preventDefault();
    element.current?.focus();
  }

  return (
    <FittedGrid id="deal" label={t("table-label")} count={faces.length} shape={CARD_SHAPE} element={element}>
      {faces.map((face, place) => {
        const letter = LETTERS.charAt(place);
        const isPicked = pick.cards.includes(face.number);
        const look = isPicked && pick.isWrong ? "wrong" : marked.includes(face.number) ? "right" : "";
        return (
          <button
            key={face.number}
            class={`tile dealt ${look}`}
            value={face.number}
            data-key={letter}
            aria-label={`${letter.toUpperCase()}: ${face.label}`}
            aria-pressed={isPicked}
            onMouseDown={keepFocus}
            onClick={() => toggle(face)}
          >
            <Picture svg={face.picture} />
            <kbd>{letter.toUpperCase()}</kbd>
          </button>
        );
      })}
    </FittedGrid>
  );
}
