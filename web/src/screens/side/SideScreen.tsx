// The screen of another game with a deck's cards.

import "./side.css";

import type { ComponentChildren } from "preact";

import type { ScreenData } from "../../engine/types";
import { Frame } from "../lists/Frame";
import type { Explain } from "../play/Why";
import { Planet } from "./Planet";
import { Solitaire } from "./Solitaire";

type SideData = Extract<ScreenData, { screen: "planet" | "solitaire" }>;

export function isSideGame(data: ScreenData): data is SideData {
  return data.screen === "planet" || data.screen === "solitaire";
}

interface Props {
  data: SideData;
  /** What tells this deck's kept game from another deck's. */
  deck: string;
  explain?: Explain;
  /** What stands first in the bar. */
  children?: ComponentChildren;
}

export function SideScreen({ data, deck, explain, children }: Props) {
  return (
    <Frame art={data.art} lead={children}>
      {data.screen === "planet" && <Planet data={data} deck={deck} />}
      {data.screen === "solitaire" && <Solitaire data={data} deck={deck} explain={explain} />}
    </Frame>
  );
}
