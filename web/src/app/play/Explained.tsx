// The engine's explanation of some cards. It comes when it is ready, and no game waits for it.

import { useState } from "preact/hooks";

import { t } from "../../common/text";
import type { Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { Dialog } from "../parts/Dialog";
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
  const isCompleted = answer.cards.length === cards.length + 1;
  return (
    <figure class="why">
      <Diagram svg={answer.svg} />
      <figcaption>
        {isCompleted && t("why-lacks")} <span lang={answer.language}>{answer.reason}</span>
      </figcaption>
    </figure>
  );
}

/** The picture alone, for a round that came with its words. */
export function Workings({ work, cards }: Props) {
  const { answer, isCurrent } = useAnswer(work, { ask: "why", cards });
  return answer && isCurrent ? <Diagram svg={answer.svg} /> : null;
}

/** A phone shows it small, so a tap opens it large. */
function Diagram({ svg }: { svg: string }) {
  const [isLarge, setIsLarge] = useState(false);
  return (
    <div class="diagram">
      <span onClick={() => setIsLarge(true)}>
        <SvgImage svg={svg} alt="" />
      </span>
      {isLarge && (
        <Dialog title={t("why-label")} onClose={() => setIsLarge(false)}>
          <SvgImage svg={svg} alt="" />
        </Dialog>
      )}
    </div>
  );
}
