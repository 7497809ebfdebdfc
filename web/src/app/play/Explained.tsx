// The engine's explanation of some cards. It comes when it is ready, and no game waits for it.

import { t } from "../../common/text";
import type { Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { FaultNotice } from "../parts/FaultNotice";
import { SvgImage } from "../parts/SvgImage";

interface Props {
  work: Work;
  cards: string[];
}

/** The picture and the words. */
export function Explained({ work, cards }: Props) {
  const { answer, fault, isCurrent } = useAnswer(work, { ask: "why", cards });
  if (fault) return <FaultNotice fault={fault} />;
  if (!answer || !isCurrent) return null;
  // The referee completes cards that can be completed, and then speaks of the whole set.
  const isCompleted = answer.cards.length > cards.length;
  return (
    <figure class="why">
      <SvgImage svg={answer.svg} alt="" />
      <figcaption>
        {isCompleted && t("why-lacks")} <span lang={answer.language}>{answer.reason}</span>
      </figcaption>
    </figure>
  );
}

/** The picture alone, for a round that came with its words. */
export function Workings({ work, cards }: Props) {
  const { answer, isCurrent } = useAnswer(work, { ask: "why", cards });
  return answer && isCurrent ? <SvgImage svg={answer.svg} alt="" /> : null;
}
