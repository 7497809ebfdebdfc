// Playing the deck on a screen: a whole game for teams, or practice.

import "./play-tab.css";

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

import { t } from "../../common/text";
import { UndoButtons } from "../../common/UndoButtons";
import type { Work } from "../../engine/requests";
import type { Summary } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import { isFromList } from "../../screens/lists/ListScreen";
import { TeamCount } from "../../screens/play/Teams";
import { useSingleTaps } from "../../screens/play/useSingleTaps";
import { WhereFields } from "../form/WhereFields";
import { Dialog } from "../parts/Dialog";
import { GameChooser, sideGameOf } from "../parts/GameChooser";
import { Switcher } from "../parts/Switcher";
import type { Deck } from "../work/useDeck";
import { newGame } from "./game";
import { GrabGame } from "./GrabGame";
import { HowToPlay } from "./HowToPlay";
import { LeaveLink } from "./LeaveLink";
import { ListTab } from "./ListTab";
import { MatchGame } from "./MatchGame";
import { Practice } from "./Practice";
import { SetGame } from "./SetGame";
import { SideTab } from "./SideTab";
import { useGame } from "./useGame";

type Mode = "game" | "practice";

const SCREENS = { sets: SetGame, grab: GrabGame, match: MatchGame };

interface Props {
  id: string;
  /** The deck as it is now. */
  work: Work;
  /** Of all its cards. */
  summary: Summary;
}

export function PlayTab({ deck, ...props }: Props & { deck: Deck }) {
  const { summary } = props;
  if (isFromList(summary)) return <ListTab {...props} />;
  const game = sideGameOf({ deck, summary });
  const chooser = <GameChooser deck={deck} summary={summary} />;
  if (!game) return <GameTab {...props}>{chooser}</GameTab>;
  return (
    <SideTab key={game} {...props} game={game}>
      {chooser}
    </SideTab>
  );
}

/** Its children choose another game. */
function GameTab({ id, work: deck, summary, children }: Props & { children: ComponentChildren }) {
  const play = useGame(id, deck, summary);
  const { game, work, nextWork, change } = play;
  const [mode, setMode] = useState<Mode>("game");
  const [opened, setOpened] = useState<"menu" | "cards" | "help">();
  const screen = useRef<HTMLDivElement>(null);
  const close = () => setOpened(undefined);
  useSingleTaps();

  function switchTo(next: Mode) {
    setMode(next);
    close();
  }

  function setTeams(teams: number) {
    change({ ...game, teams });
    close();
  }

  function restart() {
    change(newGame(game));
    close();
  }

  function toggleFullScreen() {
    void (document.fullscreenElement ? document.exitFullscreen() : screen.current?.requestFullscreen());
    close();
  }

  const isGame = mode === "game";
  const shown = isGame ? { work, kind: play.kind } : { work: nextWork, kind: play.nextKind };
  const Whole = SCREENS[play.kind];
  const waiting = play.hasOldCards ? t("takes-new-cards") : play.hasOldDeck && t("keeps-its-deck");
  return (
    <div class="play-tab" ref={screen}>
      <div class="play-bar">
        <LeaveLink id={id} />
        <button
          id="menu"
          class={isGame && waiting ? "button is-on" : "button"}
          aria-expanded={opened === "menu"}
          onClick={() => setOpened(opened === "menu" ? undefined : "menu")}
        >
          {t("play-menu")}
        </button>
        {opened === "menu" && <div class="play-shade" onClick={close} />}
        <div class="play-options">
          {children}
          <Switcher
            label={t("play-modes")}
            views={{ game: t("whole-game"), practice: play.nextKind === "sets" ? t("find-all") : t("drill") }}
            current={mode}
            onSwitch={switchTo}
          />
          {isGame && (
            <>
              <p id="waiting" role="status">
                {waiting}
              </p>
              <TeamCount teams={game.teams} onTeams={setTeams} />
              <button id="new-game" class="button" onClick={restart}>
                {t("new-game")}
              </button>
            </>
          )}
          {(summary.features.length > 0 || game.where.length > 0) && (
            <button
              id="some-cards"
              class={game.where.length > 0 ? "button is-on" : "button"}
              onClick={() => setOpened("cards")}
            >
              {t("option-where")}
            </button>
          )}
          {document.fullscreenEnabled && (
            <button id="full-screen" class="button" onClick={toggleFullScreen}>
              {t("full-screen")}
            </button>
          )}
        </div>
        <button id="how-to-play" class="button" onClick={() => setOpened("help")}>
          {t("how-to-play")}
        </button>
        {isGame && <UndoButtons {...play.undoable} />}
      </div>
      {isGame && work && <Whole key={game.seed} work={work} game={game} onMove={play.move} />}
      {!isGame && <Practice key={String(game.where)} work={nextWork} />}
      {opened === "help" && shown.work && (
        <HowToPlay work={shown.work} kind={shown.kind} hasRules={summary.hasRules} onClose={close} />
      )}
      {opened === "cards" && (
        <Dialog title={t("option-where")} onClose={close}>
          <CardChoice work={nextWork} whole={summary} onWhere={(where) => change({ ...game, where })} />
          {isGame && play.hasOldCards && (
            <>
              <p class="notice">{t("takes-new-cards")}</p>
              <button type="button" class="button main" onClick={restart}>
                {t("new-game")}
              </button>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}

interface ChoiceProps {
  work: Work;
  whole: Summary;
  onWhere: (where: string[]) => void;
}

function CardChoice({ work, whole, onWhere }: ChoiceProps) {
  const { answer, fault } = useAnswer(work, { ask: "summary" });
  return <WhereFields summary={answer ?? whole} where={work.where ?? []} onWhere={onWhere} fault={fault} />;
}
