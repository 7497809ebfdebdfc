// The same screens as the small play page has, with the engine's pictures.

import { useState } from "preact/hooks";

import type { Work } from "../../engine/requests";
import type { FindData } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import { Drill } from "../../screens/play/Drill";
import { FindSets } from "../../screens/play/FindSets";
import { MatchDrill } from "../../screens/play/MatchDrill";
import { FaultNotice } from "../parts/FaultNotice";
import { Explained, Workings } from "./Explained";
import { newSeed } from "./game";
import { useExample } from "./HowToPlay";

export function Practice(props: { work: Work }) {
  // A change to the deck in another tab must not end a drill.
  const [work] = useState(props.work);
  const [seed] = useState(newSeed);
  const { last, fault } = useAnswer(work, { ask: "rounds", seed });
  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!last) return null;
  // A screen keeps the rounds that it began with, so another language needs a new screen.
  const { answer: data, spoken } = last;
  if (data.screen === "match") return <MatchDrill key={spoken} data={data} />;
  if (data.screen === "drill") {
    return <Drill key={spoken} data={data} draw={(cards) => <Workings work={work} cards={cards} />} />;
  }
  return data.screen === "find" ? <Finding key={spoken} work={work} data={data} /> : null;
}

function Finding({ work, data }: { work: Work; data: FindData }) {
  const example = useExample(work);
  return (
    <FindSets data={data} example={example} explain={(cards) => <Explained work={work} cards={cards} />} />
  );
}
