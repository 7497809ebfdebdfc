// A whole game of Planet, for one player or for teams.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { useKeys } from "../../common/keys";
import { t } from "../../common/text";
import { UndoButtons } from "../../common/UndoButtons";
import type { PlanetData } from "../../engine/types";
import { View } from "../lists/Frame";
import { Choice, Menu } from "../lists/Menu";
import { Board } from "../play/Board";
import { CardTable, lettersOf } from "../play/CardTable";
import { MOST_TEAMS } from "../play/scores";
import { result, Teams } from "../play/Teams";
import { afterTaking, newPlanetGame, type PlanetGame } from "./planetGame";
import { isComet, kindOf, pairsAmong, setAmong, TABLE_SIZE, takeable } from "./planetRules";
import { PlanetWhy } from "./PlanetWhy";
import { type Steps, useSteps } from "./useSteps";

const TEAM_COUNTS = Array.from({ length: MOST_TEAMS }, (_, index) => index + 1);

export function Planet({ data, deck }: { data: PlanetData; deck: string }) {
  const [steps, start] = useSteps<PlanetGame>(deck, "planet");
  const [showsMenu, setShowsMenu] = useState(false);
  const [teams, setTeams] = useState(steps?.game.teams ?? 1);
  if (steps && !showsMenu) {
    return <Table data={data} {...steps} onMenu={() => setShowsMenu(true)} onNewGame={begin} />;
  }

  function begin() {
    start(newPlanetGame(data.faces.length, teams));
    setShowsMenu(false);
  }

  const isInProgress = steps && takeable(data.values, steps.game.table);
  return (
    <Menu help={t("planet-help")} onResume={isInProgress && (() => setShowsMenu(false))} onStart={begin}>
      <Rules />
      <Choice
        label={t("teams")}
        values={TEAM_COUNTS}
        chosen={teams}
        say={(count) => t("team-count", { count })}
        onChoose={setTeams}
      />
    </Menu>
  );
}

function Rules() {
  return (
    <ul class="side-rules">
      <li>{t("planet-rule-set")}</li>
      <li>{t("planet-rule-planet")}</li>
      <li>{t("planet-rule-comet")}</li>
    </ul>
  );
}

interface Props extends Steps<PlanetGame> {
  data: PlanetData;
  onMenu: () => void;
  onNewGame: () => void;
}

function Table({ data, game, move, undoable, onMenu, onNewGame }: Props) {
  const { values } = data;
  const { table, claim } = game;
  /** All nine, after a wrong call of a comet. */
  const [picked, setPicked] = useState<number[]>([]);
  const [hints, setHints] = useState(0);
  const element = useRef<HTMLDivElement>(null);
  // Undo and another tab change the table too.
  const turn = String([table, claim]);
  useLayoutEffect(() => {
    setPicked([]);
    setHints(0);
  }, [turn]);

  const facesOf = (cards: number[]) => cards.flatMap((card) => data.faces[card] ?? []);
  const numbersOf = (cards: number[]) => facesOf(cards).map((face) => face.number);
  const letters = (cards: number[]) => lettersOf(numbersOf(cards), facesOf(table));
  const onTable = takeable(values, table);
  const found = claim?.flatMap((place) => table[place] ?? []);
  const isLocked = !onTable || found !== undefined;

  function take(cards: number[], team: number | undefined) {
    move(afterTaking(game, cards, team));
    element.current?.focus();
  }

  /** Takes the cards if they may be taken. Otherwise they stay picked, so that one can be changed. */
  function judge(cards: number[]) {
    const set = setAmong(values, cards);
    const allowed = {
      set: set !== undefined,
      planet: !set && pairsAmong(values, cards) !== undefined,
      comet: isComet(values, cards),
    };
    const isTaken = [3, 4, TABLE_SIZE].includes(cards.length) && allowed[kindOf(cards)];
    setPicked(isTaken ? [] : cards);
    if (isTaken && game.teams === 1) take(cards, 0);
    else if (isTaken) move({ ...game, claim: cards.map((card) => table.indexOf(card)) });
  }

  function toggle(number: string) {
    const card = data.faces.findIndex((face) => face.number === number);
    if (picked.length === TABLE_SIZE) judge([card]);
    else if (picked.includes(card)) judge(picked.filter((other) => other !== card));
    else judge(picked.length === 4 ? [card] : [...picked, card]);
  }

  const canCallComet = !isLocked && table.length === TABLE_SIZE;
  const callComet = () => canCallComet && judge(table);
  useKeys((key) => key === "k" && callComet());

  function hint() {
    if (!isLocked) setHints(hints + 1);
    setPicked([]);
    element.current?.focus();
  }

  // The first hint says what there is, and each further one shows a card of it.
  const hinted = onTable && kindOf(onTable) !== "comet" ? onTable.slice(0, Math.max(0, hints - 1)) : [];
  // What was taken stays explained, until the search for the next begins.
  const justTaken = picked.length === 0 && hints === 0 ? game.last : undefined;
  const setInFour = picked.length === 4 ? setAmong(values, picked) : undefined;
  const explained = found ?? setInFour ?? (picked.length >= 4 ? picked : justTaken);

  const said = (cards: number[]) => t("planet-found", { kind: kindOf(cards) });
  let message = justTaken ? `${said(justTaken)} ${t("planet-next")}` : t("planet-search");
  if (onTable && hints > 0) message = t("planet-hint", { kind: kindOf(onTable) });
  if (hinted.length > 0) message += ` ${t("planet-hint-cards", { letters: letters(hinted) })}`;
  if (picked.length === 3) message = t("planet-three");
  if (picked.length === 4) message = t("planet-miss");
  if (picked.length === TABLE_SIZE) message = t("comet-miss");
  if (setInFour) message = t("planet-only-set", { letters: letters(setInFour) });
  if (found) message = `${said(found)} ${t("planet-whose")}`;
  if (!onTable) message = result(game);

  const clear = () => setPicked([]);
  const controls = (
    <Teams game={game} left={game.stock.length} onTeam={(team) => found && take(found, team)} onHint={hint}>
      {onTable ? (
        <>
          <button id="comet" class="button" aria-disabled={!canCallComet} onClick={callComet}>
            {t("planet-call-comet")} <kbd>K</kbd>
          </button>
          <button id="unpick" class="button" onClick={clear}>
            {t("clear-pick")} <kbd>Esc</kbd>
          </button>
        </>
      ) : (
        <button id="new-game" class="button main" onClick={onNewGame}>
          {t("play-again")}
        </button>
      )}
    </Teams>
  );
  return (
    <View name="side-table" status={<UndoButtons {...undoable} />} onMenu={onMenu}>
      <Board
        kind="sets"
        controls={controls}
        message={message}
        tone={onTable ? undefined : "over"}
        why={explained && <PlanetWhy data={data} cards={explained} table={table} />}
        help={<Rules />}
      >
        <CardTable
          faces={facesOf(table)}
          pick={{ cards: numbersOf(picked), isWrong: picked.length >= 4, toggle, clear }}
          marked={numbersOf(found ?? hinted)}
          isLocked={isLocked}
          element={element}
        />
      </Board>
    </View>
  );
}
