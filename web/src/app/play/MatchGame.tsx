// A whole game in which two cards are shown, and the teams race to name the symbol on both.

import type { ComponentChildren } from "preact";

import { t } from "../../common/text";
import { useAnswer } from "../../engine/useAnswer";
import { Board } from "../../screens/play/Board";
import { isMatch, matchReason, MatchTable, missReason, type Pick } from "../../screens/play/MatchTable";
import { result, Teams } from "../../screens/play/Teams";
import { FaultNotice } from "../parts/FaultNotice";
import { claimText, settled } from "./game";
import type { GameProps } from "./useGame";
import { useHints } from "./useHints";

export function MatchGame(props: GameProps) {
  const { work, game, onMove } = props;
  const { answer: data, fault, isCurrent } = useAnswer(work, { ask: "rounds", seed: game.seed });
  const [hints, hint] = useHints(props);
  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!isCurrent || data?.screen !== "match") return null;

  // The last card has none to match.
  const [round, ...later] = data.rounds.slice(game.taken.length, data.faces.length - 1);
  const [side = 0, symbol = 0] = game.claim ?? [];
  const picked = game.claim && { side, symbol };
  const isRight = Boolean(round && picked && isMatch(round, picked));

  /** Gives the left card to a team, or takes one from it, and turns over the next. */
  function settle(team: number | undefined, points: number) {
    if (round) onMove(settled(game, [round.cards[0]], team, points));
  }

  function pick(one: Pick) {
    if (!round || picked) return;
    if (game.teams === 1 && isMatch(round, one)) settle(0, 1);
    else onMove({ ...game, claim: [one.side, one.symbol] });
  }

  let message: ComponentChildren = round ? "" : result(game);
  if (round && hints > 0) message = matchReason(data, round);
  if (round && picked) message = claimText(game, isRight);

  return (
    <Board
      kind="match"
      art={data.art}
      controls={
        <Teams
          game={game}
          left={later.length}
          onTeam={(team) => settle(team, isRight ? 1 : -1)}
          onHint={hint}
        />
      }
      message={message}
      tone={round ? undefined : "over"}
      why={round && picked && !isRight && <p>{missReason(data, round, picked)}</p>}
      help={!message && <p>{t("match-help")}</p>}
    >
      {round && (
        <MatchTable
          data={data}
          round={round}
          showsAnswer={hints > 0 || picked !== undefined}
          miss={picked}
          onPick={pick}
        />
      )}
    </Board>
  );
}
