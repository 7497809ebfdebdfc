// Memory. Nothing of a card is in the page while it lies face down.

import { useEffect, useMemo, useState } from "preact/hooks";

import { useArrowGrid } from "../../common/keys";
import { t } from "../../common/text";
import type { MemoryData } from "../../engine/types";
import { FittedGrid } from "../play/FittedGrid";
import { amounts } from "./amounts";
import { View } from "./Frame";
import { useKept } from "./kept";
import {
  isOver,
  type MemoryGame,
  type MemoryOptions,
  newMemoryGame,
  pairsWon,
  showsMiss,
  tapped,
} from "./memoryGame";
import { Choice, Menu } from "./Menu";
import { Shown } from "./Shown";

const PAIR_COUNTS = [4, 6, 8, 12, 18];
const USUAL_PAIRS = 8;
const MOST_PAIRS = 30;
const TEAM_COUNTS = [1, 2, 3, 4];
/** Long enough to read two phrases. */
const MISS_MS = 4000;

export function Memory({ data, deck }: { data: MemoryData; deck: string }) {
  const { pairs } = data;
  const partners = pairs.flat().map((card) => [card.number, card.partners]);
  const [game, keep] = useKept<MemoryGame>(deck, ["memory", partners]);
  const [showsMenu, setShowsMenu] = useState(false);
  const [options, setOptions] = useState<MemoryOptions>(
    game?.options ?? { pairs: Math.min(pairs.length, USUAL_PAIRS), teams: 1 },
  );

  function start() {
    keep(newMemoryGame(pairs, options));
    setShowsMenu(false);
  }

  if (game && !showsMenu) {
    return (
      <Table
        key={String(game.cards)}
        data={data}
        game={game}
        onChange={keep}
        onMenu={() => setShowsMenu(true)}
      />
    );
  }
  return (
    <Menu
      help={t("memory-help")}
      onResume={game && !isOver(game) ? () => setShowsMenu(false) : undefined}
      onStart={start}
    >
      <Choice
        label={t("memory-pair-count")}
        values={amounts(PAIR_COUNTS, pairs.length, MOST_PAIRS)}
        chosen={options.pairs}
        onChoose={(pairs) => setOptions({ ...options, pairs })}
      />
      <Choice
        label={t("teams")}
        values={TEAM_COUNTS}
        chosen={options.teams}
        say={(count) => t("team-count", { count })}
        onChoose={(teams) => setOptions({ ...options, teams })}
      />
    </Menu>
  );
}

interface Props {
  data: MemoryData;
  game: MemoryGame;
  onChange: (game: MemoryGame) => void;
  onMenu: () => void;
}

function Table({ data, game, onChange, onMenu }: Props) {
  const { open, owners, turns, options } = game;
  const byNumber = useMemo(() => new Map(data.pairs.flat().map((card) => [card.number, card])), [data]);
  const cards = game.cards.flatMap((number) => byNumber.get(number) ?? []);
  const { grid, cell } = useArrowGrid();
  const shape = data.cardSize[0] / data.cardSize[1];
  const isMiss = showsMiss(game);
  const found = owners.filter((owner) => owner !== null).length / 2;

  useEffect(() => {
    if (!isMiss) return;
    const timer = setTimeout(() => onChange({ ...game, open: [] }), MISS_MS);
    return () => clearTimeout(timer);
  }, [isMiss, game, onChange]);

  return (
    <View
      name="memory-table"
      status={t("memory-progress", { found, all: options.pairs, turns })}
      onMenu={onMenu}
    >
      <div class="memory-cards" {...grid}>
        <FittedGrid id="memory" label={t("table-label")} count={cards.length} shape={shape}>
          {cards.map((card, place) => {
            const owner = owners[place] ?? null;
            const isUp = owner !== null || open.includes(place);
            const state = owner !== null ? "won" : isMiss ? "wrong" : "open";
            const number = place + 1;
            const team = owner !== null && options.teams > 1 ? owner + 1 : undefined;
            const shows = team ? `${card.label}, ${t("team", { number: team })}` : card.label;
            return (
              <button
                key={place}
                class={isUp ? `tile turned ${state}` : "tile face-down"}
                aria-label={isUp ? t("card-label", { number, shows }) : t("memory-face-down", { number })}
                aria-disabled={owner !== null}
                data-first
                {...cell(place)}
                onClick={() => onChange(tapped(game, place, card))}
              >
                {isUp ? <Shown drawn={card} /> : number}
                {owner !== null && <span class="list-badge">{team ?? "✓"}</span>}
              </button>
            );
          })}
        </FittedGrid>
      </div>
      <div class="memory-side">
        {options.teams > 1 && <Scores game={game} />}
        <div id="message" role="status">
          <Message game={game} />
        </div>
        {isOver(game) ? (
          <div class="list-actions">
            <button
              id="go-on"
              class="button main"
              onClick={() => onChange(newMemoryGame(data.pairs, options))}
            >
              {t("play-again")}
            </button>
          </div>
        ) : (
          // On a full table the cards are small, so those of this turn are shown again.
          <div class="memory-turned" style={{ "--shape": shape }} aria-live="polite">
            {[0, 1].map((at) => (
              <div key={at} class="list-room">
                <span class="list-card">
                  <Shown drawn={cards[open[at] ?? -1]} />
                </span>
              </div>
            ))}
          </div>
        )}
      </div>
    </View>
  );
}

function Scores({ game }: { game: MemoryGame }) {
  return (
    <ul class="memory-scores" aria-label={t("scores")}>
      {pairsWon(game).map((score, team) => (
        <li key={team} aria-current={team === game.team && !isOver(game)}>
          {t("team", { number: team + 1 })} <strong>{score}</strong>
        </li>
      ))}
    </ul>
  );
}

function Message({ game }: { game: MemoryGame }) {
  const isAlone = game.options.teams === 1;
  if (isOver(game)) {
    const scores = pairsWon(game);
    const count = Math.max(...scores);
    const winners = scores.flatMap((score, team) => (score === count ? [team + 1] : []));
    return (
      <p class="list-result">
        {isAlone
          ? t("memory-over", { count: game.turns })
          : t("over-teams", { winners: winners.length, teams: winners.join(", "), count })}
      </p>
    );
  }
  const whose = !isAlone && t("memory-whose-turn", { number: game.team + 1 });
  if (game.open.length === 1) return <p>{t("memory-second")}</p>;
  if (game.open.length === 0) return <p>{whose || t("memory-first")}</p>;
  return (
    <p>
      {showsMiss(game) ? (
        <b class="is-wrong">{t("memory-miss")}</b>
      ) : (
        <b class="is-right">{t("memory-hit")}</b>
      )}{" "}
      {whose}
    </p>
  );
}
