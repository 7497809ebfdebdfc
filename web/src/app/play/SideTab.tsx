// The tab for another game with the deck's cards. It is the screen of the small play page.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

import type { Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { isSideGame, SideScreen } from "../../screens/side/SideScreen";
import { FaultNotice } from "../parts/FaultNotice";
import { Explained } from "./Explained";
import { LeaveLink } from "./LeaveLink";

interface Props {
  id: string;
  work: Work;
  /** Its word. */
  game: string;
  /** What chooses the game. */
  children: ComponentChildren;
}

export function SideTab({ id, work: deck, game, children }: Props) {
  const work = useMemo(() => ({ ...deck, game }), [deck, game]);
  const { answer: data, fault } = useAnswer(work, { ask: "rounds", seed: 0 });
  if (fault) {
    return (
      <FaultNotice fault={fault} isAcross>
        {children}
      </FaultNotice>
    );
  }
  if (!data || !isSideGame(data)) return null;
  return (
    <div class="play-tab">
      <SideScreen data={data} deck={id} explain={(cards) => <Explained work={work} cards={cards} />}>
        <LeaveLink id={id} />
        {children}
      </SideScreen>
    </div>
  );
}
