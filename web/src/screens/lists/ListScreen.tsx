// The screen of a game that is made from a list.

import type { ComponentChildren } from "preact";

import type { ScreenData } from "../../engine/types";
import { BingoCaller } from "./BingoCaller";
import { FlashCards } from "./FlashCards";
import { Frame } from "./Frame";
import { Memory } from "./Memory";

const LIST_SCREENS = ["flash", "memory", "bingo"] as const;

type ListData = Extract<ScreenData, { screen: (typeof LIST_SCREENS)[number] }>;

export function isFromList<T extends { screen: string | null }>(
  data: T,
): data is T & Pick<ListData, "screen"> {
  return LIST_SCREENS.some((screen) => screen === data.screen);
}

interface Props {
  data: ListData;
  /** What tells this deck's kept game from another deck's. */
  deck: string;
  /** What stands first in the bar. */
  children?: ComponentChildren;
}

export function ListScreen({ data, deck, children }: Props) {
  return (
    <Frame art={data.art} lead={children}>
      {data.screen === "flash" && <FlashCards key={data.cards.length} data={data} deck={deck} />}
      {data.screen === "memory" && <Memory key={data.pairs.length} data={data} deck={deck} />}
      {data.screen === "bingo" && <BingoCaller data={data} deck={deck} />}
    </Frame>
  );
}
