// Which game is played with a deck's cards, if they play several. The tabs Lesson and Play share the choice.

import { t, wordingOr } from "../../common/text";
import type { Work } from "../../engine/requests";
import type { Summary } from "../../engine/types";
import { shownTitle } from "../catalogue";
import { Select } from "../form/Select";
import type { Deck } from "../work/useDeck";

interface Props {
  deck: Deck;
  summary: Summary;
}

/** The word of the other game that is chosen. Undefined for the deck's own. */
export function sideGameOf({ deck, summary }: Props): string | undefined {
  return summary.sideGames.find((word) => word === deck.beside.game);
}

/** Lays the game that is `shown` over the deck of a download. */
export function playing(shown: Work): (work: Work) => Work {
  return (work) => ({ ...work, game: shown.game });
}

export function GameChooser({ deck, summary, id }: Props & { id?: string }) {
  if (summary.sideGames.length === 0) return null;
  const others = summary.sideGames.map((word): [string, string] => [word, wordingOr(`title-${word}`, word)]);
  return (
    <Select
      id={id ?? "which-game"}
      aria-label={t("which-game")}
      value={sideGameOf({ deck, summary }) ?? ""}
      choices={[["", shownTitle(summary)], ...others]}
      onValue={(game) => deck.open.setBeside({ game, "worksheet.kind": "" })}
    />
  );
}
