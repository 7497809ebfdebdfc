// The tab for a game from a list. It is the screen of the small play page.

import { useMemo } from "preact/hooks";

import type { Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { isFromList, ListScreen } from "../../screens/lists/ListScreen";
import { FaultNotice } from "../parts/FaultNotice";
import { LeaveLink } from "./LeaveLink";

export function ListTab({ id, work }: { id: string; work: Work }) {
  // Bingo's calls depend on which cards are printed, so it takes the chosen ones, as its key does.
  const chosen = useMemo(() => ({ ...work, isWhole: false }), [work]);
  const { answer: data, fault } = useAnswer(chosen, { ask: "rounds", seed: 0 });
  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!data || !isFromList(data)) return null;
  return (
    <div class="play-tab">
      <ListScreen data={data} deck={id}>
        <LeaveLink id={id} />
      </ListScreen>
    </div>
  );
}
