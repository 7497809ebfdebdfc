// A whole game in which one card is turned over at a time, and the teams grab for it.

import { t } from "../../common/text";
import { useAnswer } from "../../engine/useAnswer";
import { Board } from "../../screens/play/Board";
import { LETTERS } from "../../screens/play/CardTable";
import { GrabTable } from "../../screens/play/GrabTable";
import { WhyGrab } from "../../screens/play/Why";
import { result, Teams } from "../../screens/play/Teams";
import { FaultNotice } from "../parts/FaultNotice";
import { Workings } from "./Explained";
import { claimText, settled } from "./game";
import type { GameProps } from "./useGame";
import { useHints } from "./useHints";

/** A game is the whole deck, or this many cards of a larger one. */
const MOST_CARDS = 120;

export function GrabGame(props: GameProps) {
  const { work, game, onMove } = props;
  const { answer: data, fault, isCurrent } = useAnswer(work, { ask: "rounds", seed: game.seed });
  const [hints, hint] = useHints(props);
  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!isCurrent || data?.screen !== "drill") return null;

  const [round, ...later] = data.rounds.slice(game.taken.length, MOST_CARDS);
  const grabbed = game.claim?.[0];
  const isRight = grabbed === round?.answer;
  const isAlone = game.teams === 1;
  const showsAnswer = round && (hints > 0 || grabbed !== undefined);

  /** Gives the card to a team, or takes one from it, and turns over the next. */
  function settle(team: number | undefined, points: number) {
    if (round) onMove(settled(game, [round.number], team, points));
  }

  function grab(object: number) {
    if (isAlone && object === round?.answer) settle(0, 1);
    else onMove({ ...game, claim: [object] });
  }

  const why = showsAnswer && (
    <WhyGrab
      round={round}
      objects={data.objects}
      grabbed={grabbed ?? round.answer}
      draw={(cards) => <Workings work={work} cards={cards} />}
    />
  );
  return (
    <Board
      kind="grab"
      art={data.art}
      controls={
        <Teams
          game={game}
          left={later.length}
          onTeam={(team) => settle(team, isRight ? 1 : -1)}
          onHint={hint}
        />
      }
      message={round ? game.claim && claimText(game, isRight) : result(game)}
      tone={round ? undefined : "over"}
      why={why}
      help={round && <p>{t("grab-help")}</p>}
    >
      <GrabTable
        objects={data.objects}
        round={round}
        marks={showsAnswer ? { right: round.answer, wrong: grabbed } : undefined}
        // The digits are the teams' keys.
        keys={isAlone ? undefined : LETTERS}
        isLocked={!round || grabbed !== undefined}
        onGrab={grab}
      />
    </Board>
  );
}
