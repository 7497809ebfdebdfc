// A whole game in which one card is turned over at a time, and the teams grab for it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import { useAnswer } from "../../engine/useAnswer";
import { SharedArt } from "../../screens/Picture";
import { GrabTable } from "../../screens/play/GrabTable";
import { WhyGrab, WhyPlace } from "../../screens/play/Why";
import { FaultNotice } from "../parts/FaultNotice";
import { Workings } from "./Explained";
import { type GameProps, scored } from "./game";
import { result, Teams } from "./Teams";

/** A game is the whole deck, or this many cards of a larger one. */
const MOST_CARDS = 120;

export function GrabGame({ work, game, onChange }: GameProps) {
  const { seed, taken, scores } = game;
  const { answer, fault } = useAnswer(work, { ask: "rounds", seed });
  /** The object that was grabbed for the card that is still shown. */
  const [grabbed, setGrabbed] = useState<number>();
  const [isHinted, setIsHinted] = useState(false);
  const nextButton = useRef<HTMLButtonElement>(null);
  const data = answer?.screen === "drill" ? answer : undefined;
  const rounds = data?.rounds.slice(0, MOST_CARDS) ?? [];
  const round = rounds[taken.length];
  const isAlone = scores.length === 1;
  const isRight = grabbed === round?.answer;
  const stake = grabbed === undefined ? undefined : isRight ? 1 : -1;

  useKeys((key) => key === "?" && setIsHinted(true));
  useLayoutEffect(() => nextButton.current?.focus(), [grabbed]);

  /** Gives the card to a team, or takes one from it, and turns over the next. */
  function settle(team: number | undefined, cards: number) {
    if (!round) return;
    const isOver = taken.length + 1 === rounds.length;
    onChange({ ...game, taken: [...taken, round.number], scores: scored(scores, team, cards), isOver });
    setGrabbed(undefined);
    setIsHinted(false);
  }

  function grab(object: number) {
    if (isAlone && object === round?.answer) settle(0, 1);
    else setGrabbed(object);
  }

  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!data) return null;

  let message = round ? "" : result(scores);
  if (round && stake === 1) message = t("whose-card");
  if (round && stake === -1) message = isAlone ? t("wrong") : t("whose-slip");

  const showsAnswer = isHinted || grabbed !== undefined;
  return (
    <div class="game whole">
      <SharedArt svg={data.art} />
      <div class="table-side">
        <GrabTable
          objects={data.objects}
          round={round}
          marks={showsAnswer ? { right: round?.answer, wrong: grabbed } : undefined}
          isLocked={!round || grabbed !== undefined}
          onGrab={grab}
        >
          <WhyPlace>
            {round && showsAnswer && (
              <WhyGrab
                round={round}
                objects={data.objects}
                grabbed={grabbed ?? round.answer}
                draw={(cards) => <Workings work={work} cards={cards} />}
              />
            )}
          </WhyPlace>
        </GrabTable>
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
        <p class="hint">{t("grab-help")}</p>
      </div>
    </div>
  );
}
