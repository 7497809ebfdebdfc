// The same screens as the small play page has, with the engine's pictures.

import { useState } from "preact/hooks";

import type { Answer, Work } from "../../engine/requests";
import type { FindData } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import { fingerprint } from "../../screens/lists/kept";
import { isFromList, ListScreen } from "../../screens/lists/ListScreen";
import { Drill } from "../../screens/play/Drill";
import { FindSets } from "../../screens/play/FindSets";
import { MatchDrill } from "../../screens/play/MatchDrill";
import { isSideGame, SideScreen } from "../../screens/side/SideScreen";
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
  // A screen keeps the rounds that it began with, so another language needs a new screen.
  return last ? <PracticeScreen key={last.spoken} work={work} data={last.answer} /> : null;
}

export function PracticeScreen({ work, data }: { work: Work; data: Answer<"rounds"> }) {
  if (data.screen === "match") return <MatchDrill data={data} />;
  if (data.screen === "drill") {
    return <Drill data={data} draw={(cards) => <Workings work={work} cards={cards} />} />;
  }
  if (isFromList(data)) return <ListScreen data={data} deck={fingerprint(work)} />;
  if (isSideGame(data)) {
    return (
      <SideScreen
        data={data}
        deck={fingerprint(work)}
        explain={(cards) => <Explained work={work} cards={cards} />}
      />
    );
  }
  return data.screen === "find" ? <Finding work={work} data={data} /> : null;
}

function Finding({ work, data }: { work: Work; data: FindData }) {
  const example = useExample(work);
  return (
    <FindSets data={data} example={example} explain={(cards) => <Explained work={work} cards={cards} />} />
  );
}
