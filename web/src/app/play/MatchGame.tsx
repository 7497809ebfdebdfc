// A whole game in which two cards are shown, and the teams race to name the symbol on both.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import { useAnswer } from "../../engine/useAnswer";
import { SharedArt } from "../../screens/Picture";
import { isMatch, matchReason, MatchTable, missReason, type Pick } from "../../screens/play/MatchTable";
import { FaultNotice } from "../parts/FaultNotice";
import { type GameProps, scored } from "./game";
import { result, Teams } from "./Teams";

export function MatchGame({ work, game, onChange }: GameProps) {
  const { seed, taken, scores } = game;
  const { answer, fault } = useAnswer(work, { ask: "rounds", seed });
  /** The symbol that was picked on the cards that are still shown. */
  const [picked, setPicked] = useState<Pick>();
  const [isHinted, setIsHinted] = useState(false);
  const nextButton = useRef<HTMLButtonElement>(null);
  const data = answer?.screen === "match" ? answer : undefined;
  // The last card has none to match.
  const rounds = data?.rounds.slice(0, data.faces.length - 1) ?? [];
  const round = rounds[taken.length];
  const isAlone = scores.length === 1;
  const stake = round && picked && (isMatch(round, picked) ? 1 : -1);

  useKeys((key) => key === "?" && setIsHinted(true));
  useLayoutEffect(() => nextButton.current?.focus(), [picked]);

  /** Gives the left card to a team, or takes one from it, and turns over the next. */
  function settle(team: number | undefined, cards: number) {
    if (!round) return;
    const isOver = taken.length + 1 === rounds.length;
    onChange({ ...game, taken: [...taken, round.cards[0]], scores: scored(scores, team, cards), isOver });
    setPicked(undefined);
    setIsHinted(false);
  }

  function pick(symbol: Pick) {
    if (!round || picked) return;
    if (isAlone && isMatch(round, symbol)) settle(0, 1);
    else setPicked(symbol);
  }

  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!data) return null;

  let message = round ? "" : result(scores);
  if (round && isHinted) message = matchReason(data, round);
  if (stake === 1) message = t("whose-card");
  if (round && picked && stake === -1) {
    message = `${isAlone ? t("wrong") : t("whose-slip")} ${missReason(data, round, picked)}`;
  }

  return (
    <div class="game whole matching">
      <SharedArt svg={data.art} />
      <div class="table-side">
        {round && (
          <MatchTable
            data={data}
            round={round}
            showsAnswer={isHinted || picked !== undefined}
            miss={picked}
            onPick={pick}
          />
        )}
        <p id="message" class={round ? "verdict" : "verdict over"} role="status">
          {message}
        </p>
      </div>
      <div class="score-side">
        <Teams
          scores={scores}
          stake={isAlone ? undefined : stake}
          onTeam={(team) => settle(team, stake ?? 0)}
        />
        <div class="row">
          {isAlone && stake ? (
            <button id="next" class="button" ref={nextButton} onClick={() => settle(0, stake)}>
              {t("next-card")}
            </button>
          ) : (
            <button id="hint" class="button" onClick={() => setIsHinted(true)}>
              {t("hint")} <kbd>?</kbd>
            </button>
          )}
          <span id="left">{t("cards-left", { count: Math.max(0, rounds.length - taken.length - 1) })}</span>
        </div>
        <p class="hint">{t("match-help")}</p>
      </div>
    </div>
  );
}
