// As many matches as one can find in 100 seconds.

import { useState } from "preact/hooks";

import { t } from "../../common/text";
import type { MatchData } from "../../engine/types";
import { Board } from "./Board";
import { isMatch, matchReason, MatchTable, missReason, type Pick } from "./MatchTable";
import { useEachInTurn } from "./order";
import { Opening, timedSide, type Verdict } from "./Timed";
import { useDrill } from "./useDrill";

export function MatchDrill({ data }: { data: MatchData }) {
  const [round, nextRound] = useEachInTurn(data.rounds);
  /** The wrong pick for the cards that are still shown. */
  const [miss, setMiss] = useState<Pick>();
  const [verdict, setVerdict] = useState<Verdict>();
  const run = useDrill();

  function deal() {
    setMiss(undefined);
    setVerdict(undefined);
    nextRound();
  }

  function start() {
    deal();
    run.start();
  }

  function pick(picked: Pick) {
    if (run.hasRunOut()) return;
    if (isMatch(round, picked)) {
      deal();
      // A match that was pointed out wins nothing.
      if (miss) return;
      run.add(1);
      setVerdict({ text: [t("right"), " ", matchReason(data, round)], isRight: true });
    } else if (!miss) {
      run.add(-1);
      setMiss(picked);
      setVerdict({ text: [missReason(data, round, picked), " ", t("pick-to-go-on")], isRight: false });
    }
  }

  const side = timedSide(run, verdict);
  const help = !side.message && (
    <p>
      {t("match-help")} {t("match-drill-help")}
    </p>
  );
  return (
    <Board kind="match" art={data.art} {...side} help={help}>
      {run.isRunning ? (
        <MatchTable data={data} round={round} showsAnswer={miss !== undefined} miss={miss} onPick={pick} />
      ) : (
        <div class="stage">
          <Opening run={run} onStart={start} />
        </div>
      )}
    </Board>
  );
}
